#!/bin/sh
# The command with every optional part left out, with every library linked, and with all loaded on
# demand. One unoptimised build is configured three times, to keep this short.
set -eu
. tests/install/common.sh

features='PNG JPEG WEBP STB GIF PDF GZIP 3MF DRACO MESHOPT ASSIMP SOLIDS UNISTRING FONTS'
loadable='libz\.|libpng|libjpeg|libwebp|libstb|libgif|libhpdf|libzip|libexpat|libassimp|libmeshoptimizer'
usual=$source/build/burin

# Usage: build_with ON|OFF LOADED
build_with() {
    state=$1
    set -- -DBURIN_LOAD_ON_DEMAND="$2"
    for feature in $features; do set -- "$@" "-DBURIN_$feature=$state"; done
    quietly cmake -G Ninja -S "$source" -B build -DCMAKE_BUILD_TYPE=None -DBURIN_WERROR=ON \
        -DBURIN_VIEWER=OFF "$@"
    quietly cmake --build build --target burin-command burin-io-shared
    objdump --private-headers build/burin build/libburin-io.so | grep NEEDED | sort -u >linked
}

# Usage: same_as_usual MODEL EXTENSION [FLAG...]
same_as_usual() {
    model=$1 extension=$2
    shift 2
    quietly "$usual" draw "$model" --size 64x48 -o "usual.$extension" "$@"
    quietly build/burin draw "$model" --size 64x48 -o "built.$extension" "$@"
    cmp "usual.$extension" "built.$extension" || fail "$model to $extension differs"
}

# Usage: refused PACKAGE MODEL OUTPUT
refused() {
    expect "install $1" sh -c "! build/burin draw '$2' --size 64x48 -o $3"
    [ ! -e "$3" ] || fail "$3 was written"
}

all_works() {
    for extension in png jpg webp gif pdf; do same_as_usual named.obj "$extension"; done
    same_as_usual named.obj pdf --title Bracket --size 800x600
    for model in named.obj.gz "$threemf" "$collada" "$draco" "$solid" png.obj jpg.obj webp.obj; do
        same_as_usual "$model" rgba
    done
}

triangle='v 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0.5 0.5\nf 1/1 2/1 3/1\n'
printf 'o caf\303\251 \360\237\231\202 <&>\n%b' "$triangle" >named.obj
gzip --keep named.obj
collada=/usr/share/assimp/models/Collada/duck.dae
draco=/usr/share/assimp/models/glTF2/draco/2CylinderEngine.gltf
threemf=/usr/share/assimp/models/3MF/box.3mf
for codec in png jpg webp; do
    quietly "$usual" draw named.obj --size 8x8 --background red -o "texture.$codec"
    printf 'newmtl painted\nmap_Kd texture.%s\n' $codec >$codec.mtl
    printf 'mtllib %s.mtl\nusemtl painted\n%b' $codec "$triangle" >$codec.obj
done

build_with OFF ''
! grep -E "$loadable|libunistring" linked || fail 'a library that is left out is linked'
same_as_usual named.obj rgba
same_as_usual named.obj svg --layer-by object
same_as_usual named.obj dxf --layer-by object
refused libpng named.obj refused.png
refused libjpeg named.obj refused.jpg
refused libwebp named.obj refused.webp
refused giflib named.obj refused.gif
refused libharu named.obj refused.pdf
refused zlib named.obj.gz refused.svg
refused libzip "$threemf" refused.svg
refused Assimp "$collada" refused.svg
refused OpenCASCADE "$solid" refused.svg
refused libdraco "$draco" refused.svg
expect 'without fonts' build/burin draw named.obj --title Bracket --paper A4 -o titled.svg
grep -q '>Bracket<' titled.svg || fail 'the title is not in the SVG'
expect 'texture.png.*install libpng' build/burin draw png.obj --size 8x8 -o plain.rgba

build_with ON ''
[ "$(grep -c -E "$loadable" linked)" = 11 ] || fail "not all are linked: $(cat linked)"
all_works

build_with ON all
! grep -E "$loadable" linked || fail 'a library to be loaded is linked'
all_works
