#!/bin/sh
# Takes the campaign's pictures, each at a tick of the level's solution. Usage: gallery.sh PROGRAM
set -eu
here=$(dirname "$0")
frame=$(mktemp -d)
trap 'rm -rf "$frame"' EXIT

for moment in 1:400 2:330 3:1900 4:1800 5:330 6:480 7:600 8:1620 9:377 10:640 11:1875 12:1480 13:260 14:950 15:780 \
    16:1290 17:2900 18:3700; do
    number=$(printf %02d "${moment%:*}")
    solution=$(ls "$here/../../assets/levels/$number"-*.solution.json | grep -v '\.reel\.')
    "$1" shot "${solution%.solution.json}.json" --replay "$solution" --tick "${moment#*:}" -o "$frame/$number.png"
    convert "$frame/$number.png" -resize 640x -quality 85 "$here/level-$number.jpg"
done
