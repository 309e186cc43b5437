#!/bin/sh
set -eu
check=$(cd "$(dirname "$0")" && pwd)/includes.sh
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
mkdir -p src/part
touch src/part/a.h
echo '#include "part/a.h"' >src/part/a.c
echo '#include "a.h"' >src/part/b.h
echo '#include "../part/b.h"' >src/part/c.h
"$check" src

echo '#include "part/c.h"' >>src/part/a.c
if "$check" src 2>report; then
    echo "the circle a, c, b was not found" >&2
    exit 1
fi
grep -q src/part/b report
