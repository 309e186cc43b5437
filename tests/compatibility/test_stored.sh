#!/bin/sh
# Usage: test_stored.sh BURIN
# Release 1.0 wrote stored-1/: a camera, and a batch's folder with its records set apart, in which
# FOLDER stands for where it lay. Today's command must open both whole.
set -eu
burin=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$(dirname "$0")/stored-1/." "$scratch"
cd -P "$scratch"

"$burin" draw models/a.obj -o again.svg --camera camera.json --exact --hatch none
for number in 56.942 45.6 24.942 43.2; do
    grep '<path' batch/a.obj.svg | grep -q -F "$number"
    grep '<path' again.svg | grep -q -F "$number"
done

mkdir -p batch/.burin/records
for record in records/*; do sed "s|FOLDER|$PWD|g" "$record" >"batch/.burin/$record"; done
cp -R batch before
rm batch/report.jsonl batch/contact-sheet.html
"$burin" batch models/a.obj --base models -o batch --format svg --size 32x24

grep -q 'width="32"' batch/a.obj.svg
cmp before/b.obj.svg batch/b.obj.svg
diff before/report.jsonl batch/report.jsonl
grep -q b.obj.svg batch/contact-sheet.html
[ "$(ls before/.burin/records)" = "$(ls batch/.burin/records)" ]
