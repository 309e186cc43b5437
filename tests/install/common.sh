# shellcheck shell=sh
# Sourced from the project's root by each test here, which then runs in an empty folder.
source=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
cp "$source/build/examples/bearing.obj" "$source/build/examples/bearing.mtl" .
solid=$source/tests/install/ball.step

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() { "$@" >log 2>&1 || fail "$*: $(tail -n 30 log)"; }

# Usage: expect PATTERN COMMAND...
expect() {
    pattern=$1
    shift
    quietly "$@"
    grep -q -e "$pattern" log || fail "$* gave no \"$pattern\", but: $(cat log)"
}

install_to() { quietly cmake --install "$source/build" --prefix "$1"; }

# Usage: configure_user FOLDER CMAKE_OPTION...
configure_user() {
    folder=$1
    shift
    quietly cmake -G Ninja -S "$source/tests/install/user" -B "$folder" "$@"
}

check_cube() { expect '^[1-9][0-9]* hatch lines' "$1"; }

check_solid() { quietly "$1" "$solid" "$1-solid.png"; }

check_thumbnail() {
    quietly "$1" bearing.obj "$1.png"
    expect 'PNG image data, 256 x 256' file "$1.png"
}
