#!/bin/sh
# Usage: describe.sh BUILD_FOLDER INCLUDE_FOLDER
# Prints the public interface, one fact a line. Types are as the debugger reads them from the
# compiled headers, so comments, spacing and the names of parameters play no part.
set -eu
export LC_ALL=C
build=$1 include=$2 here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

symbols() {
    for library in "$build/libburin.so" "$build/libburin-io.so"; do
        soname=$(objdump --private-headers "$library" | awk '$1 == "SONAME" { print $2 }')
        nm --dynamic --defined-only "$library" | awk -v name="$soname" '{ print "symbol", $3, name }'
    done
}

# Those that stand for a number. The version's are meant to change.
macros() {
    cc -dM -E "$include/burin_io.h" | grep -v BURIN_VERSION |
        sed -n -E 's/^#define (BURIN_[A-Z0-9_]+) ([0-9U].*)/macro \1 \2/p'
}

ask() { gdb -nx -batch "$work/probe.o" "$@"; }

types() {
    functions=$("$here/functions.sh" "$include")
    for name in $functions; do
        echo "__typeof__($name) *to_$name;"
    done | cc -g -fno-eliminate-unused-debug-types -include "$include/burin_io.h" -x c -c - \
        -o "$work/probe.o"
    {
        for name in $functions; do
            printf 'echo function %s\\n\nwhatis *to_%s\n' "$name" "$name"
        done
        for name in $(ask -ex 'info types ^burin_' | sed -n 's/.* \(burin_[a-z0-9_]*\);$/\1/p'); do
            printf 'echo type %s\\n\nptype /o %s\n' "$name" "$name"
        done
    } >"$work/questions"
    ask -x "$work/questions" | awk -f "$here/types.awk"
}

keys_of() { grep -o '"[a-z_]*":' | tr -d '":' | sort -u | sed "s/^/key $1 /"; }

# What scripts read from the command, and the spellings that it takes but does not list.
outputs() (
    burin=$(realpath "$build/burin")
    cd "$work"
    mkdir models
    printf 'v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n' >models/good.obj
    echo 'f 1 2 3' >models/bad.obj
    "$burin" info models/good.obj --json | keys_of info
    "$burin" draw models/good.obj -o good.svg --save-camera camera.json
    keys_of camera <camera.json
    "$burin" batch models -o drawn --size 8x8 2>/dev/null || keys_of report <drawn/report.jsonl
    for spelling in --format=jpg --format=plt --format=nc --view=iso --view=isometric; do
        if "$burin" draw models/good.obj -o - --format svg "$spelling" >/dev/null 2>&1; then
            echo "spelling $spelling"
        fi
    done
)

symbols
macros
types
outputs
"$build/tests/interface/list-defaults"
"$build/tests/interface/list-flags"
python3 "$here/list_python.py" "$here/../../python/burin"
