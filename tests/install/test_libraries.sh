#!/bin/sh
# The installed headers and libraries, through pkg-config and through CMake.
set -eu
. tests/install/common.sh
install_to prefix
PKG_CONFIG_PATH=$(dirname "$(find "$PWD/prefix" -name burin.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir burin)

for header in $(cd prefix/include && find . -name '*.h'); do
    echo "#include <$header>" >alone.c
    for compiler in 'cc -std=c99' 'c++ -x c++ -std=c++11'; do
        quietly sh -c "$compiler -Iprefix/include -Wall -Wextra -pedantic -Werror -c alone.c"
    done
done

# The libraries show what the headers declare but do not define, and nothing else.
symbols() { nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
"$source/tests/interface/functions.sh" prefix/include | grep -v '_defaults$' >declared
symbols "$libraries/libburin.a" "$libraries/libburin-io.a" >static
symbols --dynamic "$libraries/libburin.so" "$libraries/libburin-io.so" >shared
quietly diff declared static
quietly diff declared shared
expect 'SONAME.*\[libburin\.so\.1\]' readelf --dynamic "$libraries/libburin.so"
! grep NEEDED log | grep -v -e '\[lib[cm]\.so' -e '\[libpthread' -e '\[ld-linux' ||
    fail "the core needs more than libc, libm and threads"

# Usage: build_with COMPILER SOURCE PROGRAM PKG_CONFIG_OPTION...
build_with() {
    line="$1 '$2' -o $3"
    shift 3
    quietly sh -c "$line $(pkg-config --cflags --libs "$@")"
}
build_with cc "$source/examples/cube.c" cube burin
check_cube ./cube
build_with 'cc -static' "$source/examples/cube.c" cube-static --static burin
check_cube ./cube-static
build_with 'c++ -x c++' "$source/examples/thumbnail.c" thumbnail burin-io
check_thumbnail ./thumbnail
check_solid ./thumbnail

configure_user user -DCMAKE_PREFIX_PATH="$PWD/prefix"
quietly cmake --build user
check_cube user/cube
check_thumbnail user/thumbnail
check_solid user/thumbnail
check_solid user/thumbnail-static
rm "$libraries"/*.so*
check_cube user/cube-static
check_thumbnail user/thumbnail-static
expect 'need the package burin-solids' sh -c "! user/thumbnail-static '$solid' none.png"
quietly cmp user/thumbnail.png user/thumbnail-static.png
