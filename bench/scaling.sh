# shellcheck shell=bash disable=SC2154 # bench/run and measure.sh set the rest.
# The sections that put burin beside itself: on more triangles, and on more threads.

MOST_GROWTH=12
MOST_BYTES_A_TRIANGLE=120
LEAST_SPEED_UP=1.7
# Of burin's default picture, 1200 x 900.
FRAME_BYTES=$((1200 * 900 * 4))

# round_of_sizes SMALL LARGE FORMAT FLAG...
round_of_sizes() {
    timed_burin small "$(nproc)" "$1" "${@:3}"
    timed_burin large "$(nproc)" "$2" "${@:3}"
}

# grow SHAPE TRIANGLES FORMAT [FLAG...]: times a tenth as many and that many, and sets $cells.
grow() {
    local small large growth
    alternate round_of_sizes "$(mesh "$1" $(($2 / 10)))" "$(mesh "$1" "$2")" "${@:3}"
    small=${milliseconds[small]-} large=${milliseconds[large]-}
    growth=$(quotient "$large" "$small")
    cells=("${3^^}" "$small" "$large" "$growth" "$(verdict "$growth" '<=' "$MOST_GROWTH")")
}

section_scale() {
    local format bytes triangles=$((50 * MILLION))
    table 'Fifty million triangles' Output 'Five million, ms' 'Fifty million, ms' Ratio Target \
        'Peak bytes a triangle' Target
    for format in svg png; do
        ROUNDS=${ROUNDS:-3} grow knot "$triangles" "$format"
        bytes=$(quotient "${peak_bytes[large]-}" "$triangles" 0)
        row "${cells[@]}" "$bytes" "$(verdict "$bytes" '<=' "$MOST_BYTES_A_TRIANGLE")"
    done
}

# hard_shape SHAPE TRIANGLES DESCRIPTION
hard_shape() {
    local format
    for format in svg png; do
        grow "$1" "$2" "$format"
        row "$3" "${cells[@]}"
    done
}

# hard_drawing SHAPE TRIANGLES DESCRIPTION [FLAG...]
hard_drawing() {
    grow "$1" "$2" svg --hatch none "${@:4}"
    row "$3" "${cells[@]}"
}

section_shapes() {
    table 'Hard shapes' Shape Output 'A tenth as many, ms' 'All, ms' Ratio Target
    hard_shape fan 100000 '100,000 slivers round one point'
    hard_shape copies 10000 '10,000 copies of one face'
    hard_shape sheets 2000 '1,000 stacked sheets'
    hard_shape speck 100000 '100,000 triangles in a speck on a floor'
    hard_drawing plates 24000 '2,000 plates from the side' --view right
    hard_drawing plates 24000 '2,000 plates on a sheet' --style technical --sheet third-angle
    hard_drawing cylinder 40000 'A cylinder of 10,000 sides from the front' --view front
    hard_drawing cylinder 40000 'That cylinder, cut' --section x=47%
    hard_drawing rods 48000 'A slanting bundle of 3,969 rods, cut' --section x=47%
    hard_drawing cards 20000 '10,000 cards in one plane'
    hard_drawing hair 4000 '4,000 strands of hair with filled shadows' --fill shadow
}

# copy_milliseconds FILE BLOCK_BYTES [OPERAND...]: by dd's own clock, which leaves out its start.
copy_milliseconds() {
    dd if="$1" of=/dev/null bs="$2" "${@:3}" 2>&1 | awk '/copied/ { print 1000 * $(NF - 3) }'
}

# On a shared machine, two threads cannot gain more than this.
report_free_cores() {
    attempt 2 time -f %P bash -c 'for _ in 1 2; do timeout 1 yes >/dev/null & done; wait'
    printf '\nTwo busy processes got %s of one core; an idle machine gives 200%%.\n' \
        "$(<"$work/output")"
}

# round_of_threads MODEL FORMAT
round_of_threads() {
    timed_burin 1 1 "$@" --stats
    timed_burin 2 2 "$@" --stats
}

section_threads() {
    if (($(nproc) < 2)); then
        echo 'Skipped: threads needs two processors.'
        return
    fi
    local model format speed_up file_limit frame_limit frames=100
    model=$(mesh knot "$MILLION")
    table 'Two threads, on a million triangles' Output 'One, ms' 'Two, ms' 'Times as fast' Target
    for format in svg png; do
        ROUNDS=${ROUNDS:-11} alternate round_of_threads "$model" "$format"
        mv "$work/runs/1.output" "$work/$format-1"
        mv "$work/runs/2.output" "$work/$format-2"
        speed_up=$(quotient "${milliseconds[1]}" "${milliseconds[2]}" 2)
        row "${format^^}" "${milliseconds[1]}" "${milliseconds[2]}" "$speed_up" \
            "$(verdict "$speed_up" '>=' "$LEAST_SPEED_UP")"
    done
    report_free_cores
    file_limit=$(copy_milliseconds "$model" 1M)
    frame_limit=$(copy_milliseconds /dev/zero "$FRAME_BYTES" count="$frames")
    frame_limit=$(quotient "$frame_limit" "$frames" 3)
    for format in svg png; do
        table "Stages to ${format^^}" Stage 'One thread, ms' 'Two, ms' 'Serial share' \
            'Times the limit'
        awk -v format="$format" -v file_limit="$file_limit" -v frame_limit="$frame_limit" \
            -f "$bench/stages.awk" "$work/$format-1" "$work/$format-2"
    done
    printf '\nReading the file once takes %.1f ms, and filling the frame once %.2f ms.\n' \
        "$file_limit" "$frame_limit"
}
