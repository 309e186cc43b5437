# shellcheck shell=bash disable=SC2154 # bench/run and measure.sh set the rest.
# The sections that put burin beside other programs.

PICTURE_WIDTH=1024
PICTURE_HEIGHT=768
# In triangles. It takes most of a minute on a million.
MOST_FOR_OPEN_CASCADE=300000

# against_peers TITLE RACE: calls RACE with $model and $threads set to each model, on one thread
# and on all.
against_peers() {
    table "$1" Model Threads Work 'burin, ms' Peer 'Peer, ms' 'Times as fast' Target
    local models=() model threads
    for model in "${given_models[@]}"; do
        models+=("$(mktemp -d -p "$work")/$(basename "$model" | tr -c '[:alnum:].\n-' _).stl")
        "$BUILD/bench/bench_mesh" "$model" "${models[-1]}"
    done
    ((${#models[@]})) || models=("$(mesh knot 15000)" "$(mesh knot "$MILLION")")
    for model in "${models[@]}"; do
        for threads in $(printf '%s\n' 1 "$(nproc)" | uniq); do "$2"; done
    done
}

# compare WORK OUR_MILLISECONDS PEER THEIR_MILLISECONDS TARGET
compare() {
    local name ratio
    name=$(basename "$model" .stl)
    ratio=$(quotient "$4" "$2")
    row "$name" "$threads" "$1" "$2" "$3" "$4" "$ratio" "$(verdict "$ratio" '>=' "$5")"
    [ -z "$ratio" ] ||
        printf '%s\t%s\t%d\t%s\t%s\n' "$1, against $3" "$name" "$threads" "$ratio" "$5" \
            >>"$work/ratios"
}

measure_line_art() {
    measure "$threads" blender --background --factory-startup --threads "$threads" \
        --python-exit-code 1 --python "$bench/peers/line_art.py" -- "$model" "$work/blender.svg"
}

# The peers draw plain lines alone. burin's richer drawings need only keep up with the faster.
race_lines() {
    local plain fastest fastest_name=''
    measure_burin "$threads" "$model" svg --exact --hatch none
    plain=$milliseconds
    if $has_line_art; then
        measure_line_art
        compare_lines 'Line Art'
    fi
    if $has_open_cascade && (($(triangles_of "$model") <= MOST_FOR_OPEN_CASCADE)); then
        measure "$threads" "$BUILD/bench/bench_open_cascade" "$model" "$work/open_cascade.svg"
        compare_lines OpenCASCADE
    fi
    [ -n "$fastest_name" ] || return 0
    measure_burin "$threads" "$model" svg
    compare 'Lines and hatching' "$milliseconds" "$fastest_name" "$fastest" 1
    measure_burin "$threads" "$model" svg --fill shadow
    compare 'Lines and filled shadows' "$milliseconds" "$fastest_name" "$fastest" 1
}

# compare_lines PEER: adds the row of the peer just measured, and keeps the fastest so far.
compare_lines() {
    compare Lines "$plain" "$1" "$milliseconds" 5
    [ -n "$milliseconds" ] || return 0
    if [ -z "$fastest_name" ] || ((${milliseconds%.*} < ${fastest%.*})); then
        fastest=$milliseconds fastest_name=$1
    fi
}

section_lines() {
    local has_line_art=true has_open_cascade=true
    is_installed blender || has_line_art=false
    is_installed "$BUILD/bench/bench_open_cascade" || has_open_cascade=false
    $has_line_art || $has_open_cascade || return 0
    against_peers 'File to SVG' race_lines
}

measure_f3d() {
    measure "$threads" f3d --dry-run --up +Z --camera-azimuth-angle 45 --camera-elevation-angle 35 \
        --resolution "$PICTURE_WIDTH,$PICTURE_HEIGHT" --output "$work/f3d.png" "$model"
}

measure_openscad() {
    echo "import(\"$model\");" >"$work/model.scad"
    measure "$threads" openscad --imgsize "$PICTURE_WIDTH,$PICTURE_HEIGHT" --viewall --autocenter \
        -o "$work/openscad.png" "$work/model.scad"
}

# The peers draw no shadows, and one sample a pixel. burin's default picture need only keep up.
race_picture() {
    local size=(--size "${PICTURE_WIDTH}x$PICTURE_HEIGHT") plain default peer
    measure_burin "$threads" "$model" png "${size[@]}" --shadows off --aa 1 --edges off
    plain=$milliseconds
    measure_burin "$threads" "$model" png "${size[@]}"
    default=$milliseconds
    for peer in "${viewers[@]}"; do
        "measure_${peer,,}"
        compare 'Plain PNG' "$plain" "$peer" "$milliseconds" 5
        compare 'Default PNG' "$default" "$peer" "$milliseconds" 1
    done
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
    local viewers=() peer
    is_installed Xvfb || return 0
    for peer in f3d OpenSCAD; do
        if is_installed "${peer,,}"; then viewers+=("$peer"); fi
    done
    ((${#viewers[@]})) || return 0
    [ -n "${display_server-}" ] || start_display
    against_peers 'File to PNG' race_picture
}

# race_orbit WORK on|off
race_orbit() {
    local ours='' theirs='' target=3
    # A knot has only roughly the triangles that were asked for.
    (($(triangles_of "$model") < MILLION * 99 / 100)) || target=6
    if attempt "$threads" "$BUILD/bench/bench_llvmpipe" "$model" "$2"; then
        read -r ours theirs < <(tail -n 1 "$work/output")
    fi
    compare "$1" "$ours" llvmpipe "$theirs" "$target"
}

race_frames() {
    race_orbit 'A frame' off
    race_orbit 'A frame with shadows' on
}

section_frames() {
    is_installed "$BUILD/bench/bench_llvmpipe" || return 0
    against_peers 'Frames of 1920 x 1080' race_frames
}
