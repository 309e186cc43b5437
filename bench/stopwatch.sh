#!/usr/bin/env bash
# Usage: stopwatch.sh FILE COMMAND...
# Writes the command's microseconds to FILE. Run innermost, it leaves out the programs that wrap it.
start=${EPOCHREALTIME/./}
"${@:2}" || exit
end=${EPOCHREALTIME/./}
echo $((end - start)) >"$1"
