#!/bin/sh
# Usage: functions.sh INCLUDE_FOLDER
# Prints the names of the public functions, the inline ones too.
set -eu
cc -E -P "$1/burin_io.h" | grep -o 'burin_[a-z0-9_]*(' | tr -d '(' | sort -u
