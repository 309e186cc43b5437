# shellcheck shell=bash disable=SC2154 # bench/run sets $bench and $work.
# Meshes, timing and table rows, for every section.

declare -A milliseconds peak_bytes

# Prints the path of a shape with that many triangles, which is made once.
mesh() {
    local path=$work/$1-$2.stl
    [ -e "$path" ] || "$BUILD/bench/bench_mesh" "$1" "$2" "$path"
    echo "$path"
}

# Prints the path of a copy of a model as binary STL, which every peer reads.
as_stl() {
    local path
    path=$(mktemp -d -p "$work")/$(basename "${1%.*}" | tr -c '[:alnum:].\n-' _).stl
    "$BUILD/bench/bench_mesh" "$1" "$path"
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

# timed NAME THREADS COMMAND...: adds one run to those of NAME, and keeps its output.
timed() {
    local runs=$work/runs/$1 output
    [ ! -e "$runs.failed" ] || return 0
    if attempt "$2" time -f %M -o "$work/peak" "$bench/stopwatch.sh" "$work/taken" "${@:3}"; then
        output=$(mktemp -p "$work/runs")
        mv "$work/output" "$output"
        echo "$(<"$work/taken") $(<"$work/peak") $output" >>"$runs.times"
    else
        touch "$runs.failed"
    fi
}

# timed_burin NAME THREADS MODEL FORMAT FLAG...
timed_burin() { timed "$1" "$2" "$BUILD/burin" draw "$3" -o "$work/burin.$4" "${@:5}"; }

# alternate ROUND ARGUMENT...: ROUND calls `timed` once for each rival. It is repeated, so that a
# machine's drift slows them all alike. Each name's median run gives its $milliseconds, its
# $peak_bytes and $work/runs/NAME.output; a name that failed has none.
# shellcheck disable=SC2034 # The callers read them.
alternate() {
    local round runs name taken kilobytes output
    rm -rf "$work/runs"
    mkdir "$work/runs"
    milliseconds=() peak_bytes=()
    for ((round = 0; round < ${ROUNDS:-5}; round++)); do "$@"; done
    for runs in "$work"/runs/*.times; do
        [[ -e $runs && ! -e ${runs%.times}.failed ]] || continue
        name=$(basename "$runs" .times)
        read -r taken kilobytes output < <(sort -n "$runs" | sed -n "$((round / 2 + 1))p")
        milliseconds[$name]=$(quotient "$taken" 1000 $((taken < 100000)))
        peak_bytes[$name]=$((kilobytes * 1024))
        mv "$output" "$work/runs/$name.output"
    done
}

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
