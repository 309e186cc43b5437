#!/bin/sh
# The Debian packages: what they depend on, and where they put things.
set -eu
. tests/install/common.sh
quietly cpack --config "$source/build/CPackConfig.cmake" -B "$PWD"

for package in burin_*.deb libburin1_*.deb; do
    expect 'libzip.*libassimp.*libc6' dpkg-deb --field "$package" Depends
    ! grep -i -E 'occt|sdl|libx[1c]|libe?gl|wayland' log || fail "$package needs a display library"
done
expect 'burin (= .*libsdl2' dpkg-deb --field burin-view_*.deb Depends
expect 'libocct-data-exchange' dpkg-deb --field burin-solids_*.deb Depends

for package in *.deb; do
    dpkg-deb --extract "$package" root
done
quietly root/usr/bin/burin draw bearing.obj -o bearing.svg
quietly root/usr/bin/burin draw "$solid" -o solid.svg
quietly ls root/usr/share/zsh/vendor-completions/_burin root/usr/share/man/man1/burin.1.gz
expect '^Exec=/usr/bin/burin ' cat root/usr/share/thumbnailers/burin.thumbnailer
expect '^libdir=/usr/lib' find root -name burin.pc -exec cat {} +
! grep rpath log || fail "a system library needs no run path"
