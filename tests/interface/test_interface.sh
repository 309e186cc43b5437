#!/bin/sh
# Usage: test_interface.sh BUILD_FOLDER
# Holds the public interface against recorded.txt, and then shows that each kind of break is seen.
set -eu
build=$1 here=$(dirname "$0")
include=$here/../../include
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$here/describe.sh" "$build" "$include" >"$work/present"
awk -f "$here/compare.awk" "$here/recorded.txt" "$work/present"
# What is not recorded could be broken unseen later.
if grep -qvxFf "$here/recorded.txt" "$work/present"; then
    echo "FAILED: record these additions with scripts/record-interface" >&2
    exit 1
fi

# Usage: judge VERDICT CHANGE, of the list in `changed`.
judge() {
    verdict=BROKEN
    awk -f "$here/compare.awk" "$work/present" "$work/changed" >"$work/log" && verdict=added
    [ "$verdict" = "$1" ] && grep -q "^$1" "$work/log" && return
    echo "FAILED: $2 should count as $1, but gave: $(cat "$work/log")" >&2
    exit 1
}

# Usage: with_headers VERDICT SED_SCRIPT
with_headers() {
    cp -R "$include" "$work"
    sed -i "$2" "$work"/include/burin/*.h
    "$here/describe.sh" "$build" "$work/include" >"$work/changed"
    judge "$@"
}

with_list() {
    sed "$2" "$work/present" >"$work/changed"
    judge "$@"
}

with_headers BROKEN 's/double latitude, longitude/double longitude, latitude/'
with_headers BROKEN 's/burin_projection projection;/&int in_padding;/'
with_headers BROKEN 's/double x, y, z;/double x, y, z, w;/'
with_headers BROKEN 's/BURIN_LOOK_INK,/BURIN_LOOK_CHALK, &/'
with_headers BROKEN 's/double degrees)/float degrees)/'
with_headers BROKEN 's/BURIN_MAX_SIDE 65536/BURIN_MAX_SIDE 32768/'
with_headers added 's/} burin_sun;/double later; &/; s/} burin_look;/, BURIN_LOOK_CHALK &/'
with_list BROKEN '/^symbol burin_draw /d'
with_list BROKEN '/^flag draw --ground/d'
with_list BROKEN '/^choice --style patent/d'
with_list BROKEN 's/^default burin_image_options quality 90$/default burin_image_options quality 80/'
with_list added '1i flag draw --later'
