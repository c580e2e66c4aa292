#!/bin/sh
# Takes a picture of each level in the campaign's pack.json, at a tick of its solution. Usage: gallery.sh PROGRAM
set -eu
here=$(dirname "$0")
levels=$here/../../assets/levels
frame=$(mktemp -d)
trap 'rm -rf "$frame"' EXIT

# A level that is not here is shown half way through.
moments='01:400 02:330 03:1030 04:1800 05:330 06:480 07:600 08:1140 09:377 10:640 11:1875 12:330 13:260 14:950 15:660
16:1290 17:1200 18:800'

for name in $(grep -o '"[0-9][^"]*\.json"' "$levels/pack.json" | tr -d '"'); do
    number=${name%%-*}
    solution=$levels/${name%.json}.solution.json
    tick=$(printf '%s\n' $moments | sed -n "s/^$number://p")
    [ -n "$tick" ] || tick=$(($("$1" run "$levels/$name" "$solution" --trace | wc -l) / 2))
    "$1" shot "$levels/$name" --replay "$solution" --tick "$tick" -o "$frame/$number.png"
    convert "$frame/$number.png" -resize 640x -quality 85 "$here/level-$number.jpg"
done
