# shellcheck shell=bash disable=SC2154 # bench/run sets $bench and $work.
# Meshes, timing and table rows, for every section.

ENOUGH_MICROSECONDS=4000000

# Prints the path of a shape with that many triangles, which is made once.
mesh() {
    local path=$work/$1-$2.stl
    [ -e "$path" ] || "$BUILD/bench/bench_mesh" "$1" "$2" "$path"
    echo "$path"
}

triangles_of() { echo $((($(wc -c <"$1") - 84) / 50)); }

is_installed() {
    command -v "$1" >/dev/null && return
    echo "Skipped: ${1##*/} is not installed."
    return 1
}

# The first $1 processors that this process may use, as taskset wants them.
processors() {
    awk -v wanted="$1" '/^Cpus_allowed_list/ {
        for (i = 1; i <= split($2, ranges, ","); i++) {
            ends = split(ranges[i], range, "-")
            for (n = range[1]; n <= range[ends] && found < wanted; n++)
                printf "%s%d", found++ ? "," : "", n
        }
    }' /proc/self/status
}

# attempt THREADS COMMAND...: runs it on that many processors, with its output in $work/output.
attempt() {
    local threads=$1
    shift
    # With 0 threads of its own, llvmpipe draws on the caller's.
    LP_NUM_THREADS=$((threads > 1 ? threads : 0)) taskset -c "${cpu_lists[threads]}" \
        timeout "${LIMIT:-300}" "$@" >"$work/output" 2>&1 && return
    echo "bench/run: failed with status $? (124 is out of time): $*" >&2
    tail -n 5 "$work/output" >&2
    touch "$work/failed"
    return 1
}

# measure THREADS COMMAND...: sets $milliseconds and $peak_bytes from the fastest of its runs, and
# keeps that run's output in $work/best. Both are empty if it failed. Slow commands run once.
# shellcheck disable=SC2034 # The callers read them.
measure() {
    local threads=$1 best=0 spent=0 round taken
    shift
    milliseconds='' peak_bytes=''
    : >"$work/best"
    for ((round = 0; round < ${ROUNDS:-5} && spent < ENOUGH_MICROSECONDS; round++)); do
        attempt "$threads" time -f %M -o "$work/peak" "$bench/stopwatch.sh" "$work/taken" "$@" ||
            return 0
        taken=$(<"$work/taken")
        spent=$((spent + taken))
        ((best == 0 || taken < best)) || continue
        best=$taken peak_bytes=$(($(<"$work/peak") * 1024))
        milliseconds=$(quotient "$taken" 1000 $((taken < 100000)))
        mv "$work/output" "$work/best"
    done
}

# measure_burin THREADS MODEL FORMAT FLAG...
measure_burin() { measure "$1" "$BUILD/burin" draw "$2" -o "$work/burin.$3" "${@:4}"; }

# quotient A B [DECIMALS]: empty if either is.
quotient() {
    awk -v a="$1" -v b="$2" -v format="%.${3:-1}f" \
        'BEGIN { if (a != "" && b > 0) printf format, a / b }'
}

# verdict VALUE '>='|'<=' TARGET
verdict() {
    awk -v value="$1" -v relation="$2" -v target="$3" 'BEGIN {
        is_met = value != "" && (relation == ">=" ? value >= target : value <= target)
        print (relation == ">=" ? "≥ " : "≤ ") target (is_met ? "" : ", **missed**")
    }'
}

row() {
    local cell
    for cell; do printf '| %s ' "${cell:-no result}"; done
    echo '|'
}

# table TITLE COLUMN...
table() {
    printf '\n### %s\n\n' "$1"
    shift
    row "$@"
    row "${@/*/---}"
}

cpu_lists=()
for count in 1 2 "$(nproc)"; do cpu_lists[count]=$(processors "$count"); done
