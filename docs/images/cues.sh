#!/bin/sh
# Takes the pictures of the monitor and of colour blindness. Run it under an X server of 1280x720.
# Usage: cues.sh PROGRAM
set -eu
here=$(cd "$(dirname "$0")" && pwd)
levels="$here/../../assets/levels"
program=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_DATA_HOME="$work" SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11
mkdir throughline
echo '{"version": 1, "quality": "low"}' >throughline/settings.json # so that the picture is never scaled

"$program" shot "$levels/16-backstage.json" --replay "$levels/16-backstage.solution.json" --tick 1290 -o scene.png
# The matrices are those of tests/shell/cues.c.
simulate() { convert scene.png -colorspace RGB -color-matrix "$2" -colorspace sRGB "$1.png"; }
simulate 1 "0.152 1.053 -0.205 0.115 0.786 0.099 -0.004 -0.048 1.052"
simulate 2 "0.367 0.861 -0.228 0.280 0.673 0.047 -0.012 0.043 0.969"
simulate 3 "1.256 -0.077 -0.179 -0.078 0.931 0.148 0.005 0.691 0.304"
montage scene.png 1.png 2.png 3.png -tile 2x -geometry 640x+2+2 -quality 82 "$here/colour-blindness.jpg"

cat >portals.json <<END
{"version": 1, "steps": [{"ticks": 40}, {"ticks": 112, "move": 1}, {"ticks": 120},
  {"ticks": 1, "fire": "a", "aim": [1.5, 6.5, 1.5]}, {"ticks": 60}, {"ticks": 1, "fire": "b", "aim": [1.5, 14.5, 1.5]}]}
END
"$program" "$levels/06-fourth-wall.json" --replay portals.json &
trap 'kill $!; wait; rm -rf "$work"' EXIT
xdotool search --sync --name '^Throughline' windowfocus --sync sleep 8 mousemove 512 452 sleep 2
import -window root -resize 960x -quality 88 "$here/monitor.jpg"
