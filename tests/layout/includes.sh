#!/bin/sh
# Usage: includes.sh FOLDER...
# Fails, and names the files, if includes in those folders run in a circle of any length. A .c file
# and its header count as one.
set -eu

# An include is looked for beside its file, in each of the folders, and then from here.
edges=$(find "$@" -name '*.[ch]' -o -name '*.cpp' | sort | awk -v folders="$*" '
    function stem(path) { sub(/\.[a-z]+$/, "", path); return path }
    function resolve(file, name,    path, i) {
        path = file
        sub(/[^\/]*$/, name, path)
        while (sub(/[^\/.]+\/\.\.\//, "", path)) {}
        for (i = 1; i <= root_count && !(path in known); i++)
            path = roots[i] "/" name
        return path in known ? path : name
    }
    { known[$0]; files[NR] = $0 }
    END {
        root_count = split(folders, roots, " ")
        for (n = 1; n <= NR; n++) {
            while ((getline line < files[n]) > 0)
                if (line ~ /^# *include *"/ && split(line, words, "\""))
                    print stem(files[n]), stem(resolve(files[n], words[2]))
            close(files[n])
        }
    }')
[ -n "$edges" ] || {
    echo "no includes found in $*" >&2
    exit 1
}
echo "$edges" | tsort >/dev/null
