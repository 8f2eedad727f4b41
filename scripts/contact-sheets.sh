#!/usr/bin/env bash
# Photographs every screen of the built game in a real xterm, into one sheet for each window and background.
#   contact-sheets.sh FOLDER [PATTERN]     SIZES and SHADES narrow the sheets, and PATTERN the shots.
# On Debian it needs: xvfb xauth xterm xdotool imagemagick fonts-dejavu-core fonts-noto-color-emoji
set -euo pipefail
out=$(realpath -m "${1:?Name a folder for the sheets, outside the repository.}")
only=${2:-.}
cd "$(dirname "$0")/.."
[ -n "${INSIDE_XVFB:-}" ] || INSIDE_XVFB=1 exec xvfb-run -a -s '-screen 0 1700x1100x24 -nocursor' bash scripts/contact-sheets.sh "$out" "$only"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
export LC_ALL=C.UTF-8

# A player with a few games, a lesson and an unfinished game behind them.
printf 'English,German,French\ndog,der Hund,le chien\ncat,die Katze,le chat\nbird,der Vogel,un oiseau\n' >"$work/pets.csv"
past() { printf '%b' "$1" | XDG_STATE_HOME=$work/regular node dist/memory.js --screen-reader "${@:2}" >/dev/null 2>&1 || true; }
every_pair=$(for a in {1..16}; do for ((b = a + 1; b <= 16; b++)); do echo "$a $b"; done; done)
for flags in '--size 16' '--size 16' '--size 6' '--size 12 --vs easy' '--size 12 --vs hard'; do
  # shellcheck disable=SC2086
  past "$every_pair\n$every_pair\n" $flags
done
past '1 4\n2 5\n3 6\n' --deal ABCABC --names Bo,Ada
past '0\n1\n' learn capitals
past '1\n' --size 24

# And one who has played for six weeks.
mkdir -p "$work/veteran/memory-tui"
npx esbuild --bundle --platform=node --log-level=error <<JS | node >"$work/veteran/memory-tui/history.jsonl"
import { sixWeeks } from './__tests__/six-weeks';
import { writeRecord } from './src/storage/format';
for (const record of sixWeeks('$(date +%F)')) console.log(writeRecord(record));
JS

# And one with a good memory and a bad habit.
mkdir -p "$work/habit/memory-tui"
npx esbuild --bundle --platform=node --log-level=error <<JS | node >"$work/habit/memory-tui/history.jsonl"
import { recordsBy, simulatedPlayer } from './__tests__/simulated';
import { writeRecord } from './src/storage/format';
for (const record of recordsBy(simulatedPlayer(40, { knownFirst: 0.7 }), 20, 24)) console.log(writeRecord(record));
JS

# shot NAME PLAYER FLAGS [KEYS]...   Each of the keys is typed in one go, with printf's escapes.
shot() {
  [[ $1 =~ $only ]] || return 0
  rm -rf "$work/state"
  if [ -d "$work/$2" ]; then cp -r "$work/$2" "$work/state"; fi
  # shellcheck disable=SC2086
  XDG_STATE_HOME=$work/state xterm -tn xterm-256color -geometry "$size+0+0" -b 6 -bw 0 -bg "$paper" -fg "$ink" \
    -fa "DejaVu Sans Mono:pixelsize=$font" -e env -u NO_COLOR ${SHOT_ENV:-} node dist/memory.js --no-animation $3 &
  local xterm=$! window keys
  window=$(timeout 10 xdotool search --sync --onlyvisible --pid $xterm)
  xdotool mousemove 2 2 sleep 0.7
  for keys in "${@:4}"; do xdotool type --delay 2 "$(printf '%b' "$keys")" && sleep 0.4; done
  sleep 0.2
  import -window "$window" "$work/shot-$((++shots)).png"
  kill $xterm
  wait $xterm || true
}

turn() { printf '%s\\r' "$@"; }
sixteen='--deal DABCEHDECFGHABFG'
won=$(turn 1 2 3 4 5 6 7 1 2 6 8 5 9 4 10 11 12 6 13 3 13 2 14 3 15 10 16 11)
three_boards=$(turn 1 3 2 4 1 5 2 3 4 6 1 7 2 6 3 5 4 8)
lapse=$(turn 3 4 1 2 5 7 6 9)

for size in ${SIZES:-80x24 200x60}; do
  for shade in ${SHADES:-dark light}; do
    if [ "$shade" = dark ]; then paper='#14161b' ink='#e4e4e4'; else paper=white ink='#202020'; fi
    if [ "${size%x*}" -gt 120 ]; then font=13; else font=15; fi
    shots=100
    shot home-first new ''
    shot home-regular regular '' 'jl'
    shot home-veteran veteran ''
    shot players regular '' p 'nAda\r' ' k' 'vGran\r'
    shot settings regular '' m
    shot board-4-pictures new '--deck animals --deal ABAB' "$(turn 1 3 2)"
    shot board-16 new "$sixteen" "$(turn 1 7 4 9 6 8)"
    shot board-16-pictures new "$sixteen --deck animals" "$(turn 1 7 4 9 6 8)"
    shot board-16-words new "$sixteen --deck capitals --names Ada,Bo" "$(turn 1 7 4 9 6 8 5 8 2)"
    shot board-24-pictures new '--deck animals --size 24 --seed a' "$(turn 1 2)"
    shot board-36 new '--size 36 --seed a' "$(turn 1 2)"
    shot board-52 new '--size 52 --seed a' "$(turn 1 2)"
    shot board-52-words new '--size 52 --seed a --deck capitals' "$(turn 1 2)"
    shot win new "$sixteen" "$won"
    shot win-flawless veteran '--deal ABCDABCD --deck capitals' "$(turn 1 2 3 4 5 1 6 2 7 3 8 4)"
    shot win-pictures new "$sixteen --deck animals" "$won"
    shot win-duel regular '--deal ABCABC --names Ada,Bo' "$(turn 1 4 2 3 2 5 3 6)"
    shot win-duel-pictures new '--deal ABCABC --names Ada,Bo --deck food' "$(turn 1 4 2 3 2 5 3 6)"
    shot climb new 'climb --seed plum'
    shot climb-lapse new 'climb --seed plum' "$three_boards" "$lapse"
    shot climb-last-heart new 'climb --seed plum' "$three_boards" "$lapse$(turn 8 1 8 2)"
    shot climb-end veteran 'climb --seed plum' "$three_boards" "$lapse$(turn 8 1 8 2)" '\r'
    shot review new "$sixteen" "$won" v
    shot review-duel new '--deal ABCDABCD --players 2' "$(turn 1 2 3 4 5 2 1 5 6 2 7 3 4 8)" v
    shot review-pass new '--deal ABCDABCD --names Ada,Bo' "$(turn 1 2 3 4 5 2 1 5 6 2 7 3 4 8)" v p
    shot review-52 regular '--deal AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRRSSTTUUVVWWXXYYZZ' "$(turn 1 3 2 4 {1..52})" v
    shot share new '--size 2 --deck animals --seed frosty-panther-93-and-then-some' "$(turn 1 2)" c
    shot help new "$sixteen" '?'
    shot stats-empty new '' s
    shot stats-new regular '' s
    shot stats veteran '' s
    shot stats-coach veteran '' s l
    shot stats-coach-habit habit '' s l
    shot stats-coach-new regular '' s l
    shot stats-bests veteran '' s ll
    shot stats-curve veteran '' s f
    shot stats-games veteran '' s h
    shot learn regular '' w
    shot lesson-question new 'learn capitals --seed a'
    shot lesson-miss new 'learn capitals --seed a' 1
    shot lesson-write new 'learn capitals --seed a --write' 'Paris\r' 'Ber'
    shot lesson-almost new "learn $work/pets.csv --columns 1,2 --write" 'der Hund\r' 'die Katse\r'
    shot lesson-meet new 'learn capitals --seed a --new 2' 0 '\r' 0 '\r'
    shot lesson-game new 'learn capitals --seed a --new 2' 0 '\r' 0 '\r' ' ' "$(turn 1)"
    shot lesson-done regular 'learn capitals --new 0'
    shot lobby new 'host --listen 127.0.0.1:0 --names Ada'
    shot list-browse new '' o "$work\\r"
    shot list-preview new "--deck $work/pets.csv"
    montage "$work"/shot-*.png -background gray50 -geometry +4+4 -tile 3x4 "$out/$size-$shade.png"
    rm "$work"/shot-*.png
  done
done
echo "The sheets are in $out"
