#!/bin/bash
# Usage: test_batch_faults.sh FOLDER_OF_BURIN [MODELS]
# Batches that meet crashes, hangs, signals and each other.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
count=${2:-1000}
scratch=$(mktemp -d)
trap 'kill -KILL $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -E
cd "$scratch"

tetrahedron() { printf 'v 0 0 0\nv %s 0 0\nv 0 9 0\nv 0 0 9\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n' "$1"; }

await() {
    for _ in {1..6000}; do
        "$@" && return
        sleep 0.01
    done
    echo "never came to pass: $*" >&2
    return 1
}

status_is() {
    local status=0
    "${@:2}" || status=$?
    [ "$status" = "$1" ]
}

has_pictures() { [ "$(find "$1" -name .burin -prune -o -name '*.png' -print 2>/dev/null | wc -l)" -ge "$2" ]; }
has_ended() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }

# Sets $worker once the batch $1 is drawing its model number $3 into the folder $2.
has_worker() { [ -e "$2/.burin/work-0/$3/messages" ] && worker=$(pgrep -P "$1"); }

# Every tenth model is damaged, in one of three ways.
mkdir -p models/{0..6}
for ((i = 0; i < count; i++)); do
    case $((i % 30)) in
    0) ;;
    10) printf 'v 0 0 0\nf 1 2 3\n' ;;
    20) printf 'glTF\2\0\0\0 cut short' ;;
    *) tetrahedron $((1 + i % 97)) ;;
    esac >"models/$((i % 7))/$i.obj"
done
damaged=$(((count + 9) / 10))
draw=(burin batch models --size 48x36 --quiet)

echo 'Damaged models are named, and the rest are drawn.'
status_is 1 "${draw[@]}" -o unbroken 2>said
[ "$(grep -c '^burin: models/./[0-9]*0.obj' said)" = $damaged ]
[ "$(grep -c '"status": "failed"' unbroken/report.jsonl)" = $damaged ]
[ "$(find unbroken -name '*.png' | wc -l)" = $((count - damaged)) ]
[ "$(grep -c '<figure' unbroken/contact-sheet.html)" = $((count - damaged)) ]

echo 'A run that is killed halfway and run again leaves the same.'
# A pipe that nobody writes to keeps the first run from ending before it is killed.
mkfifo a-pipe.obj
"${draw[@]}" a-pipe.obj --base models --threads 4 -o killed 2>/dev/null &
await has_pictures killed $((count / 2))
workers=$(pgrep -P $!)
kill -KILL $!
status_is 137 wait $! 2>/dev/null
for worker in $workers; do await has_ended "$worker"; done
status_is 1 "${draw[@]}" -o killed --no-quiet 2>said
[ "$(sed -n 's/.* drawn, \([0-9]*\) up to date.*/\1/p' said)" -ge $((count / 2 - 1)) ]
diff -r unbroken killed

echo 'So do four shards at once.'
status_is 4 env PARALLEL_HOME="$scratch" parallel -j4 "${draw[@]}" -o shards --shard {}/4 ::: 1 2 3 4 2>said
[ "$(grep -c '^burin: ' said)" = $damaged ]
diff -r unbroken shards

tetrahedron 5 | tee first.obj >third.obj
mkfifo stuck.obj
few=(burin batch first.obj stuck.obj third.obj --size 48x36 --threads 1)

echo 'A model that hangs costs that model alone.'
status_is 1 "${few[@]}" -o hung --max-seconds 2 2>said
grep -q '^burin: stuck.obj: gave up after 2 s' said
grep -q '2 drawn, 0 up to date, 1 failed' said

echo 'So does one that crashes.'
"${few[@]}" -o crashed 2>said &
await has_worker $! crashed 2
kill -ABRT "$worker"
status_is 1 wait $!
grep -q '"error": "stuck.obj: drawing it crashed' crashed/report.jsonl
grep -q '2 drawn, 0 up to date, 1 failed' said

echo 'So does one that needs too much memory.'
head -c 300M /dev/zero | gzip -1 >swollen.stl.gz
status_is 1 burin batch first.obj swollen.stl.gz -o starved --size 48x36 --threads 1 --max-memory 100M 2>said
grep -qi '^burin: swollen.stl.gz: .*\(memory\|allocate\)' said
grep -q '1 drawn, 0 up to date, 1 failed' said

echo 'Ctrl-C leaves no worker, no draft, and no blame on the model in hand.'
set -m
env --default-signal=INT "${few[@]}" -o stopped 2>said &
set +m
await has_worker $! stopped 2
kill -INT -- -$!
await has_ended $!
has_ended "$worker"
[ ! -s said ]
[ "$(find stopped -type f ! -name locks | wc -l)" = 2 ]
[ ! -e stopped/.burin/work-0 ]

echo 'A pipe or a dead link in a folder fails at once, and a failure keeps the earlier picture.'
mkdir odd
cp first.obj odd
burin batch odd -o kept --size 48x36 --quiet
: >odd/first.obj
mkfifo odd/pipe.stl
ln -s nowhere odd/dead.stl
status_is 1 burin batch odd -o kept --size 48x36 2>said
grep -q '^burin: odd/pipe.stl: this is not a regular file' said
grep -q '0 drawn, 0 up to date, 3 failed' said
cmp kept/first.obj.png hung/first.obj.png
