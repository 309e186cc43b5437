#!/bin/sh
# The latest commit, fetched into another project: the core with no other package, and then files
# without Assimp. It is not optimised, to keep this short.
set -eu
. tests/install/common.sh

configure_user user -DGIT_URL="file://$source" -DGIT_TAG="$(git -C "$source" rev-parse HEAD)" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-ffast-math -DBURIN_WERROR=ON \
    -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
quietly cmake --build user
check_cube user/cube

configure_user user -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=OFF -DBURIN_IO=ON -DBURIN_ASSIMP=OFF \
    -DBURIN_DRACO=OFF -DBURIN_SOLIDS=OFF
quietly cmake --build user
check_thumbnail user/thumbnail
expect 'lacks Assimp' sh -c "! user/thumbnail /usr/share/assimp/models/Collada/duck.dae model.png"

# Under the other project's -ffast-math, burin would not see that this corner is no number.
printf 'v 0 0 0\nv 1 0 0\nv 0 nan 0\nf 1 2 3\n' >nan.obj
expect 'NaN or infinite' sh -c '! user/thumbnail nan.obj nan.png'
