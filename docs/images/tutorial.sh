#!/bin/sh
# Follows the tutorial in a real window, and takes its pictures. Run it under an X server of 1280x720.
# Usage: tutorial.sh PROGRAM
set -eu
here=$(cd "$(dirname "$0")" && pwd)
program=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_DATA_HOME="$work" SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11
mkdir throughline
echo '{"version": 1, "quality": "low"}' >throughline/settings.json # so that the picture is never scaled

picture() { sleep 1.5; import -window root -resize 960x -quality 88 "$here/tutorial-$1.jpg"; }
click() { xdotool mousemove "$1" "$2" sleep 0.3 click 1 sleep 0.4; }
# These take places in the level, as Y and Z.
point() { awk "BEGIN { printf \"mousemove %d %d sleep 0.4\", 272 + 34.9 * $1, 447 - 34.9 * $2 }" | xargs xdotool; }
click_at() { point "$1" "$2" && xdotool click 1 sleep 0.4; }
drag() { point "$1" "$2" && xdotool mousedown 1 sleep 0.3 && point "$3" "$4" && xdotool mouseup 1 sleep 0.3; }

"$program" new shelf.json
"$program" edit shelf.json &
trap 'kill $!; wait; rm -rf "$work"' EXIT
xdotool search --sync --name 'Throughline.*editing' windowfocus --sync sleep 1

xdotool key 2 && drag 8 2.5 11 3 && picture 1
xdotool key 3 && drag 15.5 5.5 15.5 3.5
xdotool key Tab && click 60 80 && drag 8.5 5.5 10.5 4.5 && click 400 660 && picture 2
xdotool key ctrl+z Escape f sleep 0.5 && drag 8.5 5.5 10.5 3.5
xdotool key Tab Tab 4 && click 60 185 && click_at 10.5 3.5 && click 60 101 && click_at 13 0.5 && click 60 269 && click_at 15.5 1
xdotool key 5 && drag 13 0.1 15.5 1.5 && xdotool key 1 && click_at 15.5 2 && picture 3
xdotool key ctrl+s Escape && drag 20.5 3 24.5 3 && drag 18.5 1 22.5 1 && drag 16.5 5.8 12 -0.3
xdotool key ctrl+d sleep 0.5 && point 10 -0.3 && picture 4
xdotool key ctrl+z ctrl+z ctrl+z sleep 1 key Return sleep 4
sed -i 's/"type": "cube"/"type": "cueb"/' shelf.json && picture 5
