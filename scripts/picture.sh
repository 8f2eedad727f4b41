#!/usr/bin/env bash
# Makes docs/picture.png from the built game in a real xterm: a game under way, and its review.
# On Debian it needs: xvfb xauth xterm xdotool imagemagick fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" != --inside ]; then
  exec xvfb-run -a -s '-screen 0 1200x900x24' bash scripts/picture.sh --inside
fi

work=$(mktemp -d)
LC_ALL=C.UTF-8 XDG_STATE_HOME=$work xterm -tn xterm-256color -geometry 80x24+0+0 -b 12 \
  -fa 'DejaVu Sans Mono' -fs 11 -bg '#14161b' -fg '#e4e4e4' \
  -e env -u NO_COLOR node dist/memory.js --size 4x4 --seed picture &
xterm=$!
trap 'kill $xterm; wait; rm -rf "$work"' EXIT
window=$(xdotool search --sync --onlyvisible --pid $xterm)
xdotool mousemove 2 2 sleep 1

pick() {
  for card in "$@"; do
    xdotool type "$card"
    xdotool key Return sleep 0.5
  done
}

pick 1 2 3 4 5 6 8 2 9 5 7 10 11 6 12 4
xdotool key Left sleep 0.3
import -window "$window" "$work/play.png"
pick 3 12 13 4 14 10 15 1 16 7
xdotool key v n sleep 0.3
import -window "$window" "$work/review.png"
convert "$work/play.png" -background none -gravity east -splice 12x0 "$work/review.png" +append \
  -strip docs/picture.png
