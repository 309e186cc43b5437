#!/bin/sh
# Usage: test_window.sh FOLDER_OF_THE_PROGRAMS
# Drives the viewer on a display of its own with real key and mouse events. Every line that it
# prints must make the bytes that it saved, and the window must show them.
set -eu

PATH=$1:$PATH
work=$(mktemp -d)
viewer=
server=
trap 'echo "$viewer $server" | xargs -r kill 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY
export SDL_VIDEODRIVER=x11 SDL_FRAMEBUFFER_ACCELERATION=0
# X11 and D-Bus keep what they allocate.
export ASAN_OPTIONS=detect_leaks=0

fail() {
    echo "FAILED: $*" >&2
    cat messages >&2
    exit 1
}

eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.05
    done
    fail "still not true: $*"
}

has_lines() { [ "$(wc -l <"$1")" -ge "$2" ]; }
titled() { window=$(xdotool search --name "$1"); }
line_has() { case $line in *"$1"*) ;; *) fail "no '$1' in: $line" ;; esac }
line_lacks() { case $line in *"$1"*) fail "'$1' in: $line" ;; esac }
value_of() { printf '%s\n' "$line" | sed -n "s/.* --$1 \([^ ]*\).*/\1/p"; }

drag() {
    xdotool mousemove --window "$window" 150 120 mousedown "$1" \
        mousemove_relative -- "$2" 0 mousemove_relative -- 0 "$3" mouseup "$1"
}

# Presses a key that saves, and runs the printed line. Leaves it in $line, and its file in $saved.
save() {
    saves=$((saves + 1))
    xdotool key "$1"
    eventually has_lines printed "$saves"
    line=$(tail -n 1 printed)
    saved=$(eval "set -- $line"; while [ "$1" != -o ]; do shift; done; printf %s "$2")
    mv "$saved" by-viewer
    sh -c "$line" || fail "cannot run: $line"
    cmp by-viewer "$saved" || fail "other bytes from: $line"
}

# Saves a PNG, which must differ from the one before.
save_changed() {
    save p
    ! cmp -s "$saved" earlier.png || fail "nothing changed: $line"
    cp "$saved" earlier.png
}

rgb_of() { ffmpeg -nostdin -v error "$@" -frames:v 1 -f rawvideo -pix_fmt rgb24 - | cksum; }
window_shows_saved() {
    [ "$(rgb_of -f x11grab -draw_mouse 0 -window_id "$window" -i "$DISPLAY")" = \
        "$(rgb_of -i "file:$saved")" ]
}

open_viewer() {
    saves=0
    burin view "$model" --model-up z --size 320x240 --quiet "$@" >printed 2>messages &
    viewer=$!
    eventually titled 'shaded, zbuffer, [0-9.]+ frames a second'
    xdotool mousemove --window "$window" 150 120 windowfocus --sync "$window"
}

close_viewer() {
    xdotool key q
    wait "$viewer" || fail "the viewer's status was $?"
    viewer=
    [ ! -s messages ] || fail "the viewer complained"
}

# Two steps, under a name that needs quoting.
model="it's a \$tep; really.obj"
for y in 0 2; do
    printf "v %s $y %s\n" 0 0 3 0 3 1 1 1 1 2 0 2
done >"$model"
printf 'f %s\n' '1 2 3 4 5 6' '12 11 10 9 8 7' '1 7 8 2' '2 8 9 3' '3 9 10 4' '4 10 11 5' \
    '5 11 12 6' '6 12 7 1' >>"$model"

status=0
SDL_VIDEODRIVER=dummy burin view "$model" 2>messages || status=$?
{ [ $status -eq 1 ] && grep -q 'no display' messages; } || fail "no display: status $status"
burin view "$model" -o x.png 2>messages || status=$?
[ $status -eq 2 ] || fail "-o: status $status"

Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 640x480x24 3>display 2>/dev/null &
server=$!
eventually test -s display
DISPLAY=:$(cat display)
export DISPLAY
open_viewer --color '#c08040'
save_changed
line_lacks --eye
cp "$saved" first.png

drag 1 40 15
save_changed
eye=$(value_of eye) span=$(value_of ortho)
drag 1 -70 0
save_changed
awk "BEGIN { exit (${eye##*,} - $(value_of eye | sed 's/.*,//')) ^ 2 > 1e-5 }" ||
    fail "a level orbit changed the height"
[ "$(value_of ortho)" = "$span" ] || fail "an orbit zoomed"
target=$(value_of target)
drag 2 20 10
save_changed
[ "$(value_of target)" != "$target" ] || fail "a pan left the target"
xdotool click 4
save_changed
awk "BEGIN { exit !($(value_of ortho) < $span) }" || fail "the wheel did not zoom in"
eye=$(value_of eye)
drag 3 120 -20
save_changed
line_has '--light '
[ "$(value_of eye)" = "$eye" ] || fail "dragging the light moved the eye"
eventually window_shows_saved

xdotool key l
eventually titled 'from the light'
save_changed
xdotool key l
save_changed
[ "$(value_of eye)" = "$eye" ] || fail "the eye did not come back from the light"

xdotool key e o m m
save_changed
line_has '--edges on'
line_has '--method cull'
line_has --fov
save s
line_lacks --edges
grep -q '<svg' "$saved" || fail "$saved is no SVG"

# Every style, and back to the first.
for style in $(burin styles | sed -n 's/^\([a-z]*\):.*/\1/p' | tail -n +2) shaded; do
    xdotool key t
    save_changed
    line_has "--style $style"
    save s
done

xdotool key r
save p
cmp "$saved" first.png || fail "R did not start again"
xdotool windowsize --sync "$window" 400 200
save_changed
line_has '--size 400x200'
eventually window_shows_saved

close_viewer

# The side that a section takes away changes as the eye goes round.
open_viewer --section y=50% --light-at 5,-4,6
save_changed
eventually window_shows_saved
drag 1 160 0
save_changed
eventually window_shows_saved
close_viewer

# One sample a pixel is also how a draft is drawn, whose framing differs.
open_viewer --aa 1 --ground
save_changed
eventually window_shows_saved
close_viewer
