#!/bin/sh
# Makes play.gif from the campaign's solutions, with the game's own renderer. Usage: animate.sh PROGRAM
set -eu
here=$(dirname "$0")
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
count=100

# A level, its first and last ticks, and a camera that stands still, which keeps the file small.
scene() {
    for tick in $(seq "$3" 8 "$4"); do
        count=$((count + 1))
        "$1" shot "$here/../../assets/levels/$2.json" --replay "$here/../../assets/levels/$2.solution.json" \
            --tick "$tick" --camera "$5" --size 800x450 -o "$frames/$count.png"
    done
}

scene "$1" 01-first-steps 220 720 -9,11.9,4.9,-11,0,0,52
scene "$1" 02-the-long-way-down 70 480 -17.6,13.5,10,-10,0,0,52
scene "$1" 15-exchange-rate 280 700 -12.6,12.3,8.6,-12,0,0,50
convert -delay 7 -loop 0 "$frames"/*.png +dither -fuzz 1% -layers Optimize "$here/play.gif"
