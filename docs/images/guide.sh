#!/bin/sh
# Takes the guide's X-ray pictures, each at a tick of a level's solution. Usage: guide.sh PROGRAM
set -eu
here=$(dirname "$0")
frame=$(mktemp -d)
trap 'rm -rf "$frame"' EXIT
program=$1

echo '{"version": 1, "steps": [{"ticks": 1}]}' >"$frame/idle.json"

# A name, a level, a tick, and a replay if it is not the solution.
picture() {
    level=$here/../../assets/levels/$2
    "$program" shot "$level.json" --replay "${4:-$level.solution.json}" --tick "$3" --view xray -o "$frame/$1.png"
    convert "$frame/$1.png" -resize 1024x -quality 88 "$here/guide-$1.jpg"
}

picture spaces 03-moving-picture 840
picture loop 02-the-long-way-down 380
picture snap 03-moving-picture 960 "$frame/idle.json"
picture picking 09-periscope 378
picture traces 04-dead-weight 1340
picture placement 01-first-steps 845
picture crossing 02-the-long-way-down 332
picture drawing 01-first-steps 400
