#!/bin/sh
# Usage: test_reference.sh BUILD_FOLDER
# Holds each look to its reference picture, and then shows that a change of look is seen.
set -eu
build=$1 here=$(dirname "$0")
drawn=$build/tests/pictures/drawn compare=$build/tests/pictures/compare-pictures
rm -rf "$drawn"
mkdir -p "$drawn"

"$here/draw.sh" "$build" "$drawn"
status=0
for picture in "$drawn"/*.png; do
    "$compare" "$here/reference/${picture##*/}" "$picture" || status=1
done
if [ $status != 0 ]; then
    echo "FAILED: look at $drawn. If the change is meant, run scripts/record-pictures." >&2
    exit 1
fi

# Usage: judge STATUS NAME FLAG..., of the bearing with those flags against that reference.
judge() {
    wanted=$1 name=$2 status=0
    shift 2
    "$build/burin" draw "$build/examples/bearing.obj" --size 320x240 -o "$drawn/changed.png" "$@"
    "$compare" "$here/reference/$name.png" "$drawn/changed.png" || status=$?
    [ $status = "$wanted" ] && return
    echo "FAILED: $* against $name gave $status, not $wanted" >&2
    exit 1
}

judge 1 ink --look ink --hatch-angle 60
judge 1 shaded-section --edges off --section z=0
judge 1 shaded-section --edges on --section z=0 --background f8f8f8
judge 1 patent-section --style patent --section z=0 --pen-width visible=3
judge 0 shaded-section --edges on --section z=0.001
