#!/bin/sh
# Builds the wheel from a git URL, with Python 3.10 from conda-forge. Runs the package's tests on
# it there, with trimesh; and, for root, draws with it in a Debian that has only Python and NumPy.
set -eu
. tests/install/common.sh
cache=${XDG_CACHE_HOME:-$HOME/.cache}/burin
python=$cache/python/bin/python

[ -x "$python" ] || quietly micromamba create --yes --prefix "$cache/python" --override-channels \
    --channel conda-forge python=3.10 pip scikit-build-core numpy pytest trimesh pillow

# What is not committed yet is tested too.
mkdir repository
git -C "$source" ls-files -z --cached --others --exclude-standard |
    tar -C "$source" --null --files-from - --ignore-failed-read -c | tar -C repository -x
git -C repository init --quiet
git -C repository add --all
git -C repository -c user.name=test -c user.email=test@localhost commit --quiet -m test
quietly "$python" -m pip wheel --no-build-isolation --no-deps --no-index "git+file://$work/repository"
quietly "$python" -m pip install --no-deps --no-index --target site burin-*-cp310-abi3-*.whl

for library in site/burin/libs/*.so*; do
    name=${library##*/libburin-}
    [ -s "site/burin/libs/licenses/lib${name%%.*}.txt" ] || fail "$library has no licence"
done
[ -s site/burin/libs/licenses/fonts.txt ] || fail 'the fonts have no licence'
PYTHONPATH=site BURIN_COMMAND=$source/build/burin quietly "$python" -B -m pytest -p no:cacheprovider \
    "$source/python/tests"
cp "$source/tests/install/use_wheel.py" .
MYPYPATH=site quietly mypy --strict --cache-dir=/dev/null use_wheel.py

if [ "$(id -u)" -ne 0 ]; then
    echo "Skipped: a fresh Debian needs root."
    exit
fi
if [ ! -d "$cache/debian" ]; then
    rm -rf "$cache/debian.new"
    # shellcheck disable=SC1091 # It is the system's.
    quietly debootstrap --variant=minbase --include=python3,python3-numpy \
        "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$cache/debian.new"
    mv "$cache/debian.new" "$cache/debian"
fi
cp -a "$cache/debian" root
cp -R site bearing.obj bearing.mtl use_wheel.py root/
quietly chroot root env PYTHONPATH=/site /usr/bin/python3 use_wheel.py
for format in svg pdf png; do
    quietly "$source/build/burin" draw bearing.obj -o "its.$format" --style patent
    cmp "its.$format" "root/bearing.$format" || fail "the wheel's $format is not the command's"
done
