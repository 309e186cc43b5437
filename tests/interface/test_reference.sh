#!/bin/sh
# The API's reference names every public function, and no other.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# One sentence there covers the functions behind the defaults.
tests/interface/functions.sh include | grep -v '_init$' >"$work/declared"
grep '^| .burin_' docs/api.md | grep -o 'burin_[a-z0-9_]*' | sort -u | diff "$work/declared" -
