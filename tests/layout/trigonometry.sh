#!/bin/sh
# Usage: trigonometry.sh FOLDER...
# Fails, and names the lines, if code there takes a tangent or an angle from the C library, whose
# last bit differs between machines. base/angles.h has both.
grep -r -n -E --include='*.[ch]' '^([^/]|/[^*])*\<(tan|asin|acos|atan|atan2)f?\(' "$@"
[ $? -eq 1 ]
