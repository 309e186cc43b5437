#!/bin/sh
# Usage: draw.sh BUILD_FOLDER OUTPUT_FOLDER
# Draws the pictures that reference/ holds.
set -eu
build=$1 folder=$2

# Usage: draw NAME MODEL FLAG...
draw() {
    name=$1 model=$2
    shift 2
    "$build/burin" draw "$build/examples/$model.obj" -o "$folder/$name.png" "$@"
}

draw shaded villa --size 320x240 --ground --perspective --view 30,20
draw shaded-section bearing --size 320x240 --edges on --section z=0
draw ink bearing --size 320x240 --look ink
draw classic bearing --size 256x192 --style classic
draw drawing villa --size 400x300 --look drawing --ground
draw sheet bearing --dpi 50 --style technical --sheet third-angle
draw patent-section bearing --size 320x240 --style patent --section z=0
draw engraving villa --size 320x240 --style engraving --two-point --view 30,8
draw poster villa --size 320x240 --style poster --view 30,20
