#!/bin/sh
# Redraws the pictures of the screen in docs/images with the simulator. Needs ImageMagick.
# The camera sees the built-in sample and other rendered pages. The scorecard draws those, and needs the public data.
# Usage: scripts/screenshots.sh [SUDOKAM [SCORECARD]]
set -eu
cd "$(dirname "$0")/.."
if [ $# -eq 0 ]; then cargo build --release; fi
sudokam=${1:-target/release/sudokam}
scorecard=${2:-}
images=docs/images
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# The page comes closer: scale, angle and centre for each frame.
count=0
for pose in "0.30 14 430,300" "0.36 12 405,290" "0.48 9 380,275" "0.65 6 355,260" "0.85 3 335,248" "1.00 0 320,240"; do
    count=$((count + 1))
    convert src/sample/photo.jpg -virtual-pixel edge -distort SRT "320,240 $pose" "$work/page$count.png"
done

script=""
frames=""
count=0
# step STEPS CENTISECONDS [NAME]: runs the steps, and shows the screen that follows for that long.
step() {
    count=$((count + 1))
    shot=$work/${3:-$count}.png
    script="$script $1; shot $shot;"
    frames="$frames -delay $2 $shot"
}

for page in 1 2 3 4 5; do step "camera $work/page$page.png; wait 900" 25; done
step "camera $work/page6.png; wait 900" 70 aim
step "press ok; idle" 180
step "press right" 160 photo
step "press down; press down; press down" 90
step "press ok" 130
step "press ok" 200 hint
step "press ok" 130
step "hold ok" 70
step "choose Watch it solve; wait 100" 10
for _ in $(seq 16); do step "wait 100" 10; done
step "hold ok" 150
script="$script hold ok; choose Play it here;"
script="$script press ok; press down; press ok; press right; press ok; press right; press down; shot $work/play.png"

"$sudokam" sim --seed 1 --script "$script" >/dev/null

${scorecard:-cargo run --release -p sudokam-train --example scorecard --} "${SUDOKAM_DATA:-../shared}" \
    --sets drawn/killer/,drawn/jigsaw,marks-thermo/,marks-kropki/,overlap-clean,drawn/letters/,drawn/pictures/ --each 3 --save "$work" >/dev/null
set --
for kind in killer jigsaw marks-thermo marks-kropki overlap-clean letters pictures; do
    "$sudokam" sim --camera "$work/drawn/$kind/002.jpg" --script "press ok; idle; shot $work/$kind.png" >/dev/null
    set -- "$@" "$work/$kind.png"
done
montage "$@" tests/screens/golden/single-240.png -tile 4x2 -geometry +4+4 -background none -depth 8 -strip $images/kinds.png
montage "$work/aim.png" "$work/photo.png" "$work/hint.png" "$work/play.png" -tile 4x1 -geometry +4+0 -background none \
    -depth 8 -strip $images/guide.png
# shellcheck disable=SC2086 # $frames is a list of arguments.
convert -loop 0 $frames +dither -colors 96 -layers optimize -strip $images/demo.gif
