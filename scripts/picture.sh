#!/usr/bin/env bash
# Makes docs/picture.gif from the built game in a real xterm: the home screen, a climb and its end.
# On Debian it needs: xvfb xauth xterm xdotool imagemagick gifsicle fonts-dejavu-core fonts-noto-color-emoji
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" != --inside ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  xvfb-run -a -s "-screen 0 1000x640x24 -nocursor -fbdir $work" bash scripts/picture.sh --inside "$work"
  exit
fi

work=$2
LC_ALL=C.UTF-8 XDG_STATE_HOME=$work xterm -tn xterm-256color -geometry 80x24+0+0 -b 12 -bw 0 \
  -fa 'DejaVu Sans Mono:pixelsize=15' -xrm 'XTerm*scaleHeight: 0.95' -bg '#14161b' -fg '#e4e4e4' \
  -e env -u NO_COLOR node dist/memory.js --seed picture &
xterm=$!
trap 'kill $xterm; wait' EXIT
window=$(xdotool search --sync --onlyvisible --pid $xterm)
eval "$(xdotool getwindowgeometry --shell "$window")"
xdotool mousemove 2 2 sleep 1

# Xvfb keeps its screen in a file, so a frame is a copy of that.
film() {
  for ((frame = 1000; ; frame++)); do
    [ -e "$work/done" ] && return
    cp "$work/Xvfb_screen0" "$work/$frame.xwd"
    sleep 0.045
  done
}

pick() {
  for card in "$@"; do xdotool type --delay 1 "$card"$'\r' && sleep 0.33; done
}

film &
filming=$!
xdotool sleep 1.5 key u sleep 0.9
pick 1 2 3 1 4 2 && sleep 1.2
pick 1 2 3 4 5 1 6 2 && sleep 1.2
pick 1 2 3 4 5 3 6 2 7 4 8 1 && sleep 1.2
pick 1 2 3 4 5 6 7 5 8 9 10 8
for lapse in '11 2' '12 6' '9 1'; do pick $lapse && sleep 1.3; done
sleep 5
touch "$work/done"
wait $filming

mogrify -format gif -crop "${WIDTH}x${HEIGHT}+0+0" +repage +dither "$work"/*.xwd
gifsicle --no-warnings -O3 --colors 128 --delay 5 --loopcount "$work"/*.gif >docs/picture.gif
