# shellcheck shell=bash disable=SC2154 # bench/run and measure.sh set the rest.
# The sections that put burin beside other programs.

PICTURE_WIDTH=1024
PICTURE_HEIGHT=768
# In triangles. It takes most of a minute on a million.
MOST_FOR_OPEN_CASCADE=300000
# How many times as fast as its peer burin should be: on a usual model, and on a million triangles.
declare -A TARGETS=([Lines]='7 15' ['Default drawing']='4 10' ['Filled shadows']='1 1'
    ['Plain PNG']='8 8' ['Default PNG']='4 3' ['A frame']='4 8' ['A frame with shadows']='5 10')

# against_peers TITLE RACE: calls RACE with $model and $threads set to each model, on one thread
# and on all.
against_peers() {
    table "$1" Model Threads Work 'burin, ms' Peer 'Peer, ms' 'Times as fast' Target
    local models=() model threads
    for model in "${given_models[@]}"; do models+=("$(as_stl "$model")"); done
    ((${#models[@]})) || models=("$(as_stl "$BUILD/examples/cover.obj")"
        "$(as_stl "$BUILD/examples/villa.obj")" "$(mesh knot 15000)" "$(mesh knot "$MILLION")")
    for model in "${models[@]}"; do
        for threads in $(printf '%s\n' 1 "$(nproc)" | uniq); do "$2"; done
    done
}

# compare WORK OUR_MILLISECONDS PEER THEIR_MILLISECONDS
compare() {
    local name ratio target=${TARGETS[$1]% *}
    # A knot has only roughly the triangles that were asked for.
    (($(triangles_of "$model") < MILLION * 99 / 100)) || target=${TARGETS[$1]#* }
    name=$(basename "$model" .stl)
    ratio=$(quotient "$4" "$2")
    row "$name" "$threads" "$1" "$2" "$3" "$4" "$ratio" "$(verdict "$ratio" '>=' "$target")"
    [ -z "$ratio" ] ||
        printf '%s\t%s\t%d\t%s\t%s\n' "$1, against $3" "$name" "$threads" "$ratio" "$target" \
            >>"$work/ratios"
}

# compare_with_fastest WORK PEER...: by the names that were timed.
compare_with_fastest() {
    local peer
    peer=$(for peer in "${@:2}"; do
        [ -z "${milliseconds[$peer]-}" ] || echo "${milliseconds[$peer]} $peer"
    done | sort -n | sed -n '1s/^[^ ]* //p')
    [ -z "$peer" ] || compare "$1" "${milliseconds[$1]-}" "$peer" "${milliseconds[$peer]}"
}

round_of_lines() {
    timed_burin Lines "$threads" "$model" svg --exact --hatch none
    timed_burin 'Default drawing' "$threads" "$model" svg
    timed_burin 'Filled shadows' "$threads" "$model" svg --fill shadow
    if $has_line_art; then
        timed 'Line Art' "$threads" blender --background --factory-startup --threads "$threads" \
            --python-exit-code 1 --python "$bench/peers/line_art.py" -- "$model" "$work/blender.svg"
    fi
    if $has_open_cascade && (($(triangles_of "$model") <= MOST_FOR_OPEN_CASCADE)); then
        timed OpenCASCADE "$threads" "$BUILD/bench/bench_open_cascade" "$model" "$work/cascade.svg"
    fi
}

# The peers draw plain lines alone.
race_lines() {
    local drawing
    alternate round_of_lines
    for drawing in Lines 'Default drawing' 'Filled shadows'; do
        compare_with_fastest "$drawing" 'Line Art' OpenCASCADE
    done
}

section_lines() {
    local has_line_art=true has_open_cascade=true
    is_installed blender || has_line_art=false
    is_installed "$BUILD/bench/bench_open_cascade" || has_open_cascade=false
    $has_line_art || $has_open_cascade || return 0
    against_peers 'File to SVG' race_lines
}

# timed_f3d NAME FLAG...
timed_f3d() {
    timed "$1" "$threads" f3d --dry-run --up +Z --camera-azimuth-angle 45 \
        --camera-elevation-angle 35 --resolution "$PICTURE_WIDTH,$PICTURE_HEIGHT" \
        --output "$work/f3d.png" "${@:2}" "$model"
}

round_of_pictures() {
    local size=(--size "${PICTURE_WIDTH}x$PICTURE_HEIGHT")
    timed_burin 'Plain PNG' "$threads" "$model" png "${size[@]}" --shadows off --aa 1
    timed_burin 'Default PNG' "$threads" "$model" png "${size[@]}"
    if $has_f3d; then
        timed_f3d f3d
        timed_f3d 'f3d with ambient occlusion' -q -a # the long names vary by version
    fi
    if $has_openscad; then
        timed OpenSCAD "$threads" openscad --imgsize "$PICTURE_WIDTH,$PICTURE_HEIGHT" --viewall \
            --autocenter -o "$work/openscad.png" "$work/model.scad"
    fi
}

race_picture() {
    echo "import(\"$model\");" >"$work/model.scad"
    alternate round_of_pictures
    compare_with_fastest 'Plain PNG' f3d OpenSCAD
    compare_with_fastest 'Default PNG' 'f3d with ambient occlusion'
}

# The server is up before any timing starts, so the peers do not pay for it.
start_display() {
    local number
    mkfifo "$work/display"
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x1024x24 3>"$work/display" 2>/dev/null &
    # shellcheck disable=SC2034 # bench/run ends it.
    display_server=$!
    read -r number <"$work/display"
    export DISPLAY=:$number
}

section_picture() {
    local has_f3d=true has_openscad=true
    is_installed Xvfb || return 0
    is_installed f3d || has_f3d=false
    is_installed openscad || has_openscad=false
    $has_f3d || $has_openscad || return 0
    [ -n "${display_server-}" ] || start_display
    against_peers 'File to PNG' race_picture
}

# race_orbit WORK on|off
race_orbit() {
    local ours='' theirs=''
    if attempt "$threads" "$BUILD/bench/bench_llvmpipe" "$model" "$2"; then
        read -r ours theirs < <(tail -n 1 "$work/output")
    fi
    compare "$1" "$ours" llvmpipe "$theirs"
}

race_frames() {
    race_orbit 'A frame' off
    race_orbit 'A frame with shadows' on
}

section_frames() {
    is_installed "$BUILD/bench/bench_llvmpipe" || return 0
    against_peers 'Frames of 1920 x 1080' race_frames
}
