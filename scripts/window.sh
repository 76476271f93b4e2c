#!/bin/bash
# Drives `sudokam sim --window` from the keyboard, on a virtual X server.
#
# Usage: scripts/window.sh BINARY [FOLDER]
# BINARY is built with `--features window`. FOLDER gets a picture of the window at each step.
# Needs Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail
if [ "${1:?usage: window.sh BINARY [FOLDER]}" != --inside ]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 800x600x24' "$0" --inside "$@"
fi
binary=$2
folder=${3:-$(mktemp -d)}
mkdir -p "$folder"

printf '[app]\nauto_capture = false\n' | "$binary" sim --window --json --config - >"$folder/scans.json" &
sim=$!
trap 'kill $sim 2>/dev/null || true' EXIT

# Tries a command until it succeeds, for about 30 s.
check() {
    local claim=$1
    shift
    for _ in $(seq 100); do
        if "$@"; then
            echo "ok    $claim"
            return
        fi
        sleep 0.3
    done
    echo "FAIL  $claim"
    exit 1
}

find_window() { window=$(xdotool search --onlyvisible --name '^sudokam$'); }
capture() { import -window "$window" "$folder/$1.png"; }
# The outline of the grid may move a little, so one pixel in a hundred may differ.
same() { [ "$(compare -metric AE "$folder/$1.png" "$folder/$2.png" null: 2>&1)" -lt $((480 * 480 / 100)) ]; }
shows() { capture "$1" && same "$1" "$2"; }
ended() { ! kill -0 $sim 2>/dev/null; }

# What the same presses give without a window, at the window's scale.
steps='wait 1500; shot viewfinder.png; press ok; idle; shot solution.png; press back; hold ok; shot menu.png'
(binary=$(realpath "$binary") && cd "$folder" && "$binary" sim --script "$steps; press down; shot moved.png" >/dev/null)
mogrify -scale 200% "$folder"/{viewfinder,solution,menu,moved}.png

check "the window opens" find_window
xdotool windowfocus --sync "$window"
check "it shows the viewfinder" shows 1-viewfinder viewfinder
xdotool key Return
check "Enter scans" grep -q '"status":"solved"' "$folder/scans.json"
check "it shows the solution" shows 2-solution solution
xdotool key Escape keydown space
check "Escape goes back, and holding Space opens the menu" shows 3-menu menu
xdotool keyup space key Down
check "Down moves in the menu" shows 4-moved moved
xdotool key q
check "Q closes it" ended
wait $sim
echo 'all checks passed'
