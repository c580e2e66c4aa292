#!/bin/sh
# Follows the tutorial in a real window, and takes its pictures. Run it under an X server of 1280x720.
# Usage: tutorial.sh PROGRAM
set -eu
here=$(cd "$(dirname "$0")" && pwd)
program=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_DATA_HOME="$work" SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11

picture() { sleep 1.5; import -window root -resize 960x -quality 88 "$here/tutorial-$1.jpg"; }
click() { xdotool mousemove "$1" "$2" sleep 0.2 click "${3:-1}" sleep 0.3; }
drag() { xdotool mousemove "$1" "$2" sleep 0.2 mousedown 1 sleep 0.2 mousemove "$3" "$4" sleep 0.3 mouseup 1 sleep 0.2; }

"$program" new shelf.json
"$program" edit shelf.json &
trap 'kill $!; wait; rm -rf "$work"' EXIT
xdotool search --sync --name 'Throughline.*editing' windowfocus --sync sleep 1

xdotool key 2 && drag 492 362 608 342 && picture 1
xdotool key 3 && drag 780 245 780 325
xdotool key Tab && click 60 78 && drag 512 245 588 285 && click 400 660 && picture 2
xdotool key ctrl+z Escape f sleep 0.5 && drag 512 245 588 325
xdotool key Tab Tab 4 && click 60 156 && click 588 320 && click 60 78 && click 685 440 && click 60 234 && click 780 420
xdotool key 5 && drag 685 454 780 400 && xdotool key 1 && click 780 380 && picture 3
xdotool key ctrl+s Return sleep 4
sed -i 's/"type": "cube"/"type": "cueb"/' shelf.json && picture 4
