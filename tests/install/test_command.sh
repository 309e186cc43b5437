#!/bin/sh
# The installed command, with its thumbnailer entry, man page and completions.
set -eu
. tests/install/common.sh
install_to 'a prefix'
share=$PWD/'a prefix/share'
PATH=$PWD/'a prefix/bin':$PATH

# A file manager cuts the line into words as a shell does, and then fills in the fields.
line=$(sed -n 's/^Exec=//p' "$share/thumbnailers/burin.thumbnailer")
quietly sh -c "$(echo "$line" | sed 's/%i/bearing.obj/; s/%o/thumbnail/; s/%s/128/g')"
expect 'PNG image data, 128 x 128, 8-bit/color RGBA' file thumbnail

quietly burin draw "$solid" -o solid.svg

quietly mandoc -T lint -W error "$share/man/man1/burin.1"
mandoc -T ascii "$share/man/man1/burin.1" | sed 's/.\x08//g' >manual
for flag in $(burin help flags | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'); do
    grep -q -E -e "^ +(-., )?$flag( |\$)" manual || fail "the man page lacks $flag"
done

# Each types a line and a tab into a real shell, through zsh's terminal module, and prints the
# line that results.
type_into() { zsh -f "$source/tests/install/type_tab.zsh" "$@"; }
in_bash() { type_into 'bash --norc' ". '$share/bash-completion/completions/burin'" "$1"; }
in_zsh() {
    type_into 'zsh -f' "fpath+='$share/zsh/site-functions'; autoload compinit; compinit -uD" "$1"
}
in_fish() {
    fish --no-config -c "source '$share/fish/vendor_completions.d/burin.fish'; complete -C '$1'"
}

mkdir assets
for shell in in_bash in_zsh in_fish; do
    expect batch $shell 'burin ba'
    expect --hatch-angle $shell 'burin draw a.stl --hatch-an'
    expect patent $shell 'burin draw a.stl --style pat'
    expect patent $shell 'burin draw a.stl --style=pat'
    expect patent $shell 'burin styles pat'
    expect bearing.obj $shell 'burin draw bearing.o'
    expect bearing.obj $shell 'burin draw a.stl -o bearing.o'
    expect assets $shell 'burin info a.stl --asset-root as'
    $shell 'burin info --hatch-an' >offered
    ! grep hatch-angle offered || fail "$shell offers a flag that info does not take"
done
