# shellcheck shell=bash disable=SC2154 # bench/run sets $bench and $work.
# The Python package beside the same frames from C, and beside pyrender on OSMesa.

section_python() {
    local models=("${given_models[@]}") model threads
    ((${#models[@]})) || models=("$(mesh knot 15000)" "$(mesh knot 300000)")
    printf '\n## From Python\n\n'
    echo '| Model | Threads | From C, ms | From Python, ms | Longer by | Times as fast as pyrender |'
    echo '| --- | ---: | ---: | ---: | ---: | ---: |'
    for model in "${models[@]}"; do
        for threads in "${!cpu_lists[@]}"; do
            PYTHONPATH=$BUILD/python attempt "$threads" "${PYTHON:-/usr/bin/python3}" \
                "$bench/python.py" "$BUILD/bench/bench_job" "$model" "$threads" &&
                echo "| ${model##*/} $(tail -n 1 "$work/output")"
        done
    done
}
