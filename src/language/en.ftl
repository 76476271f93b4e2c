language-name = English
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## The button's two gestures, and what they do. Both labels share one line.
gesture-press = PRESS
gesture-hold = HOLD
label-next = Next
label-choose = Choose
label-select = Select
label-pick = Pick
label-enter = Enter
label-yes = Yes
label-no = No
label-done = Done
label-camera = Camera
label-more = More
label-menu = Menu
label-cancel = Cancel
label-back = Back
label-scan = Scan
label-retry = Retry
label-trying = Trying…
label-hints = Hints
label-correct = Correct
label-edit = Edit
label-enlarge = Enlarge
label-speed = Speed
label-skip = Skip
label-start = Start
label-stay = Stay
label-show = Show
switch-on = On
switch-off = Off

## The key beside a board.
legend-wrong = Wrong
legend-mended = Put right
legend-unclear = Unclear
legend-inferred = Inferred
legend-written = Yours
legend-solved = Solved
legend-clue = Clue

## Levels and kinds. The words of a kind are joined with spaces, and the first gets a capital.
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-easy-needs = Needs only singles.
level-medium-needs = Needs pairs and the like.
level-hard-needs = Needs wings and the like.
level-expert-needs = Needs chains.
level-easy-killer-needs = Needs cage combinations.
level-medium-killer-needs = Needs the rule of 45 and the like.
kind-classic = classic
kind-diagonal = diagonal
kind-jigsaw = jigsaw
kind-killer = killer
kind-windoku = windoku
kind-anti-king = anti-king
kind-anti-knight = anti-knight
kind-consecutive = consecutive
kind-extra-regions = extra regions
kind-greater = greater-than
kind-kropki = kropki
kind-non-consecutive = non-consecutive
kind-overlap = overlapping
kind-parity = odd-even
kind-thermo = thermo
kind-xv = XV
variety-wordoku = wordoku
variety-mixed = Mixed rules
# Words for a wordoku, each of nine different capitals.
variety-words = DANGEROUS COMPUTERS EDUCATION WONDERFUL TRIANGLES
arrangement-samurai = samurai
arrangement-twin = twin
arrangement-butterfly = butterfly
arrangement-flower = flower
arrangement-sohei = sohei
arrangement-windmill = windmill

## Menus.
menu-resume = Resume game
menu-new-game = New game
menu-settings = Settings
menu-enter = Enter a puzzle
menu-language = Language
menu-help = Help
menu-scan = Scan a puzzle
menu-power-off = Power off
menu-this-puzzle = This puzzle
menu-photo = Answer on my photo
menu-grid = Answer as a grid
menu-hint = Hint
menu-check-page = Check my digits
menu-play = Play it here
menu-share = Share
menu-watch = Watch it solve
menu-settle = Settle unclear cells
menu-edit = Edit a cell
menu-change-kind = Change the kind
menu-scan-another = Scan another
menu-mend = Put it right
menu-which-kind = Which kind?
menu-another-kind = Another kind
mix-title = Mix your own
mix-detail = Any size, with any of the rules.
mix-size = Size
mix-size-detail = 5×5 and 7×7 are always jigsaws.
mix-grids = Grids
mix-grids-detail = One grid, or several that overlap.
mix-all-marks = All marks
mix-all-marks-detail = Every dot, X and V that fits is shown.
mix-letters = Letters
mix-letters-detail = A word's letters stand for 1 to 9, in order.
mix-not-made = None was found with these rules. Try again, or choose fewer rules or an easier level.
menu-paused = Paused
menu-check = Check
menu-undo = Undo
menu-carry-on = Carry on
menu-main = Main menu
replace-title = Drop your game?
replace-keep = Keep it
replace-start = Start the new one
replace-detail = Only one game is saved, so the unfinished one will be lost.

## Settings.
setting-auto-capture = Auto capture
setting-auto-capture-detail = Scans without a press, as soon as it is sure.
setting-no-spoilers = No spoilers
setting-no-spoilers-detail = Opens a scan on hints and checking, not on the answer.
setting-large-print = Large print
setting-large-print-detail = Shows the grid a box at a time.
setting-clashes = Mark clashes
setting-clashes-detail = Marks a repeated digit as you enter it.

## The viewfinder. Advice is a short command, with no full stop.
aim-starting = Starting the camera…
aim-reading = Reading…
aim-point = Point at a Sudoku
aim-again = Press to scan it again
aim-still = Hold still
aim-press = Press to scan
aim-low-power = Low power: check supply
advice-closer = Move closer
advice-steadier = Hold steadier
advice-light = Find more light
advice-glare = Tilt away from the glare
advice-whole = Get the whole grid in view
advice-sheet = Get all the grids in view
advice-uncover = Uncover the grid

## Verdicts.
verdict-solved = Solved
verdict-by-hand = Solved from your copy
verdict-by-hand-text = Your digits are the clues.
verdict-by-clues = Solved by clues alone
verdict-by-clues-text = It has other rules too.
verdict-ready = Ready for hints
verdict-ready-text = It has one solution.
symbols-unprinted = ? is a symbol that the page never prints.
symbols-numbered = Numbers stand for the page's symbols.
standing-right =
    { $count ->
        [one] 1 right so far
       *[other] All { $count } right so far
    }
standing-unchecked = { $right } right, { $count } unclear
standing-mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
standing-complete = Complete and correct
no-grid = No Sudoku found
no-grid-text = { $advice }, then scan again.
no-grid-unexplained = No grid with digits could be made out.
ask-clues = Are these the clues?
ask-clues-text = The bold digits would be clues, and the slanted ones entries.
ask-all-clues = Are they all clues?
ask-all-clues-text = They are printed in several styles.
ask-rule = { $kind }?
ask-rule-text = The clues need a further rule. Does the page give this one?
ask-no-rule = A plain Sudoku?
ask-no-rule-text = The clues leave it open. Are the usual rules the only ones?
ask-marks-text = The marks can mean several things. Do they mean this?
ask-boxes = Does it have boxes?
ask-boxes-text = None can be seen. Is it a Sudoku with these?
ask-grids = Are there { $count } grids?
ask-grids-text = The outline leaves that open.
many-solutions = Several solutions
many-solutions-text = A clue or a rule may be missing. Compare, and hold to add it.
gave-up = Gave up
gave-up-text = The search was too long. A clue may be missing: hold to add it.
unknown-rules = Unknown rules
unknown-rules-text = This puzzle has rules that sudokam does not know.
no-solution = No solution
no-solution-text = { $cause } Look for a misprint, and hold to edit it.
no-solution-repeat = The marked clues clash.
no-solution-cage = The marked cage cannot add up.
no-solution-total = The sums have the wrong total.
no-solution-marks = The marked cells break a rule.
no-solution-hidden = The clues cannot all be right.
unsure = Not sure of it
unsure-cells =
    { $count ->
        [one] 1 cell unclear
       *[other] { $count } cells unclear
    }
unsure-sums =
    { $count ->
        [one] 1 sum unclear
       *[other] { $count } sums unclear
    }
unsure-edges =
    { $count ->
        [one] 1 edge unclear
       *[other] { $count } edges unclear
    }
unsure-things = { $count } things unclear
unsure-again = Scan it again
unsure-advised = { $advice } and scan again
unsure-correct =
    { $count ->
        [one] { $retake }, or hold to correct it.
       *[other] { $retake }, or hold to correct them.
    }
unsure-retake = { $retake }.
lines = Lines do not fit
lines-text = As read, { $fault }. Hold to edit.
lines-region = the region at row { $row }, column { $column } has { $count } cells
lines-cage = the cage at row { $row }, column { $column } has { $count } cells
lines-sums = the cage at row { $row }, column { $column } has { $count ->
        [0] no sum
       *[other] { $count } sums
    }
lines-other = they make no puzzle

## Why a grid that is plainly seen gets no solution.
cause-few-clues = Too few clues
cause-no-clues-text = The grid holds no clues: point at a puzzle that has some.
cause-few-clues-text =
    { $count ->
        [one] The grid holds 1 clue that can be read, and a classic Sudoku needs at least 17.
       *[other] The grid holds { $count } clues that can be read, and a classic Sudoku needs at least 17.
    }
cause-broken = Lay the page flat
cause-broken-text = The grid's lines do not meet, as where pages overlap. Lay one whole page flat.
cause-clashing = Not a Sudoku
cause-clashing-text = The grid's digits clash throughout, so it is a table or another game and no Sudoku.

## Correcting a scan. The answers stand in a narrow list.
correct-pick = Pick a cell
correct-left = { $count } left
correct-cell = Row { $row }, column { $column }
correct-sum = The cage's sum?
correct-cage-edge = A cage's edge?
correct-region-edge = A region's edge?
correct-mark = Which mark?
correct-side = Which side?
answer-line = Yes, a line
answer-no-line = No line
answer-above = Above
answer-below = Below
answer-left = Left
answer-right = Right
answer-another-cell = Another cell
answer-kind = Change kind
answer-empty = Empty
answer-clue = Clue { $digit }
answer-written = Written { $digit }
answer-other-clue = Other clue
answer-other-written = Other written
answer-cage-sum = Cage sum
answer-cage-edge = Cage edge
answer-region-edge = Region edge
answer-mark = A mark
answer-inside = In the cell
answer-below-left = Below left
answer-below-right = Below right
answer-no-dot = No dot
answer-no-sign = No sign
answer-no-shape = No shape
answer-white-dot = White dot, bar
answer-black-dot = Black dot
answer-x = X
answer-points-up = Points up
answer-points-left = Points left
answer-points-right = Points right
answer-points-down = V, points down
answer-other-sign = Other sign
answer-tube = Thermometer
answer-thin-line = Thin line
answer-circle = Circle
answer-square = Square
answer-no-sum = No sum
answer-sum = Sum { $sum }
rules-title = Its rules
rules-diagonal = Diagonal
rules-diagonal-detail = Each long diagonal has every digit.
rules-windoku = Windoku
rules-windoku-detail = Each shaded window has every digit.
rules-killer = Killer
rules-killer-detail = Each cage adds up to its sum.
rules-jigsaw = Jigsaw
rules-jigsaw-detail = The regions are not boxes.
rules-anti-king-detail = Equal digits never touch, even at a corner.
rules-anti-knight-detail = Equal digits are never a knight's move apart.
rules-consecutive-detail = Digits differ by 1 across a white dot.
rules-extra-regions-detail = No digit repeats in a shaded region.
rules-greater-detail = Each sign points at the smaller digit.
rules-kropki-detail = White dot: the digits differ by 1. Black dot: one is twice the other.
rules-non-consecutive-detail = Digits that share a side never differ by 1.
rules-overlap-detail = Several grids share some of their boxes.
rules-parity-detail = Circles hold odd digits, and squares even ones.
rules-thermo-detail = Digits rise along a thermometer, from its bulb.
rules-xv-detail = Digits add up to 10 across an X, and to 5 across a V.
rules-all-given = All marks given
rules-all-given-detail = Where no mark stands, its rule does not hold.
rules-tall = Tall boxes
rules-tall-detail = The boxes are taller than wide.
rules-other = Other rules
rules-other-detail = It has rules that are not listed here.

## Watching it solve.
watch-move = Move { $count }
watch-found =
    { $count ->
        [one] Found in 1 move
       *[other] Found in { $count } moves
    }
watch-skipped = Skipped to the end

## Entering a puzzle by hand.
enter-title = Enter the clues
enter-clues =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
enter-text = Past the last cell is the menu.
enter-solve = Solve it
enter-row-up = Up a row
enter-size = Size
enter-clear = Clear all

## Sharing, and help.
share-title = Scan with a phone
share-solution-only = Only the solution
share-numbered = Symbols as numbers
share-too-long = The link is too long for a QR code on this screen.
help-scan = Scanning
help-scan-text = Point the camera at a whole Sudoku and press the button. If a digit is unclear, it asks and does not guess.
help-button = One button
help-button-text = A short press steps on. Holding it chooses, or opens a menu. The bottom line always says what each does.
help-more = Hints and games
help-more-text =
    Hold on an answer for hints, to play or to share it.
    sudokam, version { $version }

## The kiosk.
invite-aim = Point it at a Sudoku
invite-press = Press the button
invite-answer = See the answer
idle-title = Still there?
idle-text =
    { $count ->
        [one] Your puzzle is cleared in 1 second. Press to keep it.
       *[other] Your puzzle is cleared in { $count } seconds. Press to keep it.
    }
kiosk-finish = Finish my visit
kiosk-operator = Operator
kiosk-leave = Leave
code-title = Code
code-wrong = Wrong code
code-wrong-text = This menu is for the staff.
code-locked = Too many tries
code-locked-text =
    { $count ->
        [one] Try again in 1 minute.
       *[other] Try again in { $count } minutes.
    }
counts-title = Counts
counts-all = All days
counts-visitors = Visitors
counts-scans = Scans
counts-solved = Solved
counts-unsure = Unclear
counts-no-solution = No solution
counts-many-solutions = Several solutions
counts-no-grid = No Sudoku
counts-games = Games
counts-won = Games won

## Power.
power-confirm = Power off?
power-stay = Stay on
power-now = Power off now
power-going = Powering off
power-going-text = Unplug it once the green light has stopped flashing.
power-refused = Cannot power off
power-refused-text = The system did not shut down. Try again from the menu.
battery-level = { $percent }%
battery-low = Battery low
battery-low-text = Charge it soon.
battery-empty = Battery empty
battery-empty-text = It is powering off. Charge it before switching on again.

## Stored files.
file-not-saved = Not saved
file-saving-off = Saving is off
file-saving-off-text =
    You can carry on, but a power cut will lose your changes.
    { $reason }
file-read-only = The card is read-only.
file-full = The card is full.
file-unwritable = Its folder cannot be written to.
file-game-newer = Saved game is newer
file-settings-newer = Settings are newer
file-counts-newer = Counts are newer
file-newer-text = A newer sudokam wrote the file. It stays as it is, so changes are not saved.
file-best-newer = Best times are newer
file-best-damaged = Best times damaged
file-best-damaged-text = Those in the saved game are kept.
file-game-damaged = Saved game damaged
file-game-damaged-text = Start a new game from the menu.
file-settings-damaged = Settings damaged
file-settings-damaged-text = The usual settings apply.
file-counts-damaged = Counts damaged
file-counts-damaged-text = Counting starts again.
file-set-aside = The file has been set aside. { $sequel }

## The check of the device: each part's name, and what is said of it.
checkup-title = Check the device
checkup-camera = Camera
checkup-camera-text = It gives pictures of { $size }.
checkup-panel = Display
checkup-panel-text = It is driven as { $preset }, with no errors.
checkup-buttons = Buttons
checkup-buttons-text = None is stuck or chattering.
checkup-supply = Power supply
checkup-supply-text = No low voltage has been reported.
checkup-battery = Battery
checkup-battery-text = A fuel gauge reports its charge.
checkup-no-battery-text = No fuel gauge was found. A device on mains needs none.
checkup-storage = Storage
checkup-storage-text = What is saved stays after switching off.
checkup-no-storage-text = No folder is set, so nothing is saved.
checkup-scanner = Scanner
checkup-scanner-text = It has not broken down or hung.
checkup-board = Board
checkup-board-text =
    sudokam { $version }
    { $board }
problem-supply = The voltage has been too low since switching on.
remedy-supply = Use a stronger power supply or a shorter cable.
problem-in-memory = What is saved is lost at the next start.
remedy-storage = Write a new image to the card, or set state_dir.
problem-scanner = It has broken down or hung since switching on.
remedy-scanner = It restarts by itself. If this recurs, update sudokam.

## Parts that fail: a problem, and its remedy.
trouble-camera = Camera trouble
trouble-panel = Display trouble
trouble-buttons = Button trouble
trouble-scanner = Scanner trouble
trouble-text =
    { $problem }
    { $remedy }
job-scan-failed = The scan failed
job-try-again =
    Try again.
    { $reason }
job-gave-nothing = Try again.
job-too-long = It took too long.
job-broke = Something went wrong inside sudokam.
problem-not-a-pi = This machine is not a Raspberry Pi.
remedy-not-a-pi = Run `sudokam sim`, which is the same handheld on simulated parts.
problem-denied = No permission to use { $path }.
remedy-denied = Run `sudo usermod -aG { $group } $USER` and log in again.
problem-no-camera = No camera was found.
remedy-no-camera = Plug in a USB camera, or power off and reseat the ribbon cable.
problem-no-program = rpicam-vid is not installed.
remedy-no-program = Run `sudo apt install rpicam-apps-lite`.
problem-no-ribbon = No ribbon camera was found.
remedy-no-ribbon = Power off and reseat the ribbon cable. config.txt needs camera_auto_detect=1.
problem-no-usb = No USB camera was found.
problem-unplugged = The camera was unplugged.
remedy-plug-in = Plug it in, or try another port or cable.
problem-usb-not-built = This build cannot use USB cameras.
remedy-usb-not-built = On Linux, install libclang-dev and build with `--features usb`.
problem-usb-format = /dev/video{ $number } offers no usable video.
remedy-usb-format = It needs YUYV, NV12 or MJPEG. A ribbon camera is csi, not usb.
problem-camera-busy = Another program is using the camera.
remedy-camera-busy = Stop that program.
problem-camera-stopped = The camera stopped.
problem-camera-silent = The camera sends no pictures.
remedy-cable = Check its cable. It restarts by itself.
problem-pictures = The camera's pictures cannot be read.
remedy-pictures = A camera is csi, usb, usb:N, a picture or a folder of pictures.
problem-no-spi = { $path } does not exist.
remedy-no-spi = Add dtparam=spi=on to /boot/firmware/config.txt, remove any display overlay, and reboot.
problem-spi = The panel cannot be written to.
remedy-spi = Check that the panel is seated, and try a lower spi_mhz.
problem-gpio = The GPIO pins cannot be used.
remedy-gpio = Use Raspberry Pi OS, Bookworm or later, with its own kernel.
problem-pin-busy = GPIO { $pin } is already in use.
remedy-miso = Add dtoverlay=spi0-2cs,no_miso to /boot/firmware/config.txt and reboot.
remedy-pin-busy = Stop the program or remove the overlay that holds it; `gpioinfo` names it.
key-name = { $key }
problem-stuck = The { key-name } button is stuck down.
remedy-stuck = Free it, or look for a short from GPIO { $pin } to ground.
problem-chatter = The { key-name } button is chattering.
remedy-chatter = Look for a loose wire on GPIO { $pin }.
problem-power-off = The system refused to power off.
remedy-power-off = Install the sudokam package, whose polkit rule allows it.
problem-window = No window can be opened.
remedy-window = Run it on a desktop, or leave out --window.

## Cells and units

hint-cell = r{ $row }c{ $column }
unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }
unit-window = window { $number }
unit-region = the region at { $cell }
unit-cage = the cage at { $cell }
unit-diagonal = the falling diagonal
unit-antidiagonal = the rising diagonal
unit-box-at = the box at { $cell }
unit-row-from = the row from { $cell }
unit-column-from = the column from { $cell }
unit-diagonal-from = the diagonal right from { $cell }
unit-antidiagonal-from = the diagonal left from { $cell }
unit-window-at = the window at { $cell }
unit-extra-region = the shaded region at { $cell }
unit-rows = rows { $numbers }
unit-columns = columns { $numbers }
unit-boxes = boxes { $numbers }
unit-regions = the regions at { $cells }

## Where to look, and what to do

hint-look-unit = Look at { $unit }.
hint-look-zone = Add up whole rows, columns or boxes.
hint-look-cages = Look at the cages at { $cells }.
hint-look-digit = Look at where { $digit } can go.
hint-look-pairs = Look at cells with two candidates.
hint-look-cell = Start from { $cell }.
hint-put = Put { $digit } in { $cell }.
hint-erase = Erase the { $digit } in { $cell }.
hint-restore = Work out the candidates of { $cell } afresh.
hint-from = { $digits } from { $cells }
hint-remove = Remove { $what }.
hint-remove-marked = Remove the candidates that are marked in red.

## Reasons

say-repeat = The { $digit } in { $cell } is wrong: { $unit } has its { $digit } in { $twin }.
say-wrong = The { $digit } in { $cell } is wrong: the puzzle cannot be finished with it.
say-wrong-for-another = The { $digit } in { $cell } is wrong: the next steps show that another digit belongs there.
say-wrong-for-twin = The { $digit } in { $cell } is wrong: the next steps show that { $digit } belongs in { $twin }.
say-wrong-ruled-out = The { $digit } in { $cell } is wrong: the next steps rule it out.
say-wrong-marks = The pencil marks in { $cell } leave out the digit that belongs there.
say-last-cell = Only one cell of { $unit } is empty, so it takes the missing digit.
say-blocked = Where can { $digit } go in { $unit }? { $count ->
        [one] The { $digit } in { $blockers } blocks
       *[other] The { $digit }s in { $blockers } block
    } all its empty cells but one.
say-blocked-and-struck = Where can { $digit } go in { $unit }? All its empty cells but one see the { $digit } in { $blockers }, or have had { $digit } removed.
say-struck = Where can { $digit } go in { $unit }? It has been removed from all its empty cells but one.
say-sees-all = What can go in { $cell }? It sees every digit but one.
say-sees-or-struck = What can go in { $cell }? It has had { $struck } removed, and sees all the other digits but one.
say-locked = The { $digit } of { $unit } must lie in { $other }, so the rest of { $other } has no { $digit }.
say-locked-seen = A cell that sees every place for { $digit } in { $unit } cannot be { $digit }.
say-naked = { $cells } can hold only { $digits }, so they use those digits up in { $unit }.
say-hidden = Within { $unit }, the digits { $digits } fit only in { $cells }, and so fill those cells.
say-fish = The { $digit }s of { $bases } must lie in { $covers }, which then have no room for another.
say-finned = Either { $fins } is { $digit }, or the { $digit }s of { $bases } use up those of { $covers }.
say-xy-wing = If { $pivot } is { $x }, then { $a } is { $digit }. If it is { $y }, then { $b } is { $digit }. So one of those two is { $digit }.
say-xyz-wing = If { $pivot } is { $x }, then { $a } is { $digit }. If it is { $y }, then { $b } is { $digit }. Or it is { $digit } itself.
say-w-wing = If { $a } and { $b } were both { $link }, there would be no { $link } in { $unit }. So one of them is { $digit }.
say-colours = Pairs of places for { $digit } link up: either { $first } are all { $digit }, or { $second } are.
say-colour-wrap = But { $cells } cannot all be { $digit }, so no cell of their colour is.
say-colour-trap = So a cell that sees one of each colour cannot be { $digit }.
say-two-sets = Each set has one candidate more than it has cells: { $first }; and { $second }.
say-sets = They cannot both hold { $link }, and the one without it needs { $digit }. So one of them holds { $digit }.
say-sets-twice = They cannot share { $links }, so each holds one of those, and all its other digits.
say-swap = If { $count ->
        [4] { $cells }
       *[other] the { $count } cells of this loop
    } held only { $digits }, those could swap, and the solution would not be unique.
say-grave = Without the extra candidates, each would be one of two in its cell, row, column and box: no unique solution.
say-escape = So { $roof } is { $extras }.
say-escape-locked = But { $roof } must be the { $digit } of { $unit }, so the other one is { $extras }.
say-escape-subset = So { $roof } is { $extras }. With { $others }, that uses up { $digits } in { $unit }.
say-rectangle-6 = In { $first } and { $second }, only the corners can be { $digit }. So { $digit } in { $cells } would force that swap.
say-rectangle-hidden = In { $first } and { $second }, only the corners can be { $digit }. So { $other } in { $cells } would force that swap.
say-either = So { $first } or { $last }.
say-loop = The ends clash, closing a loop. So each clash along it has a true side, and what clashes with both sides is false.
say-each-digit = { $cell } is { $digits }. Follow each case.
say-each-place = The { $digit } of { $unit } is in { $cells }. Follow each case.
say-every-case = So in every case, { $cell } is not { $digit }.
say-refuted = { $count ->
        [one] That is a dead end
       *[other] Every way on is a dead end
    }, so { $cell } is not { $digit }.
say-trial = No named technique applies, so try a candidate out. It branches into { $count } ways.
say-trial-example = No named technique was found, so try the candidates out. Here is one way that fails.
say-trial-rest = A full search shows that all but one candidate of { $cell } end in dead ends, too many to list.
say-remainder = Only one cell of { $unit } is empty, so it makes up the sum.
say-pair-filled = { $cell } is { $digits }, so { $other } cannot be { $gone }.
say-pair-open = { $cell } can be only { $digits }, so { $other } cannot be { $gone }.
rule-apart = Cells that are { $moves } apart cannot hold the same digit.
apart-king = a king's move
apart-knight = a knight's move
rule-non-consecutive = The neighbours { $first } and { $second } cannot be consecutive.
rule-white-dot = The white dot says that { $first } and { $second } are consecutive.
rule-no-white-dot = With no dot between them, { $first } and { $second } are not consecutive.
rule-black-dot = The black dot says that one of { $first } and { $second } is double the other.
rule-no-dot = With no dot between them, { $first } and { $second } are not consecutive, and neither is double the other.
rule-x = The X says that { $first } and { $second } add up to 10.
rule-v = The V says that { $first } and { $second } add up to 5.
rule-no-letter = With no X or V between them, { $first } and { $second } add up to neither 5 nor 10.
rule-greater = The sign says that { $first } is greater than { $second }.
rule-odd = A cell that is marked odd cannot hold an even digit.
rule-even = A cell that is marked even cannot hold an odd digit.
rule-thermo = The thermometer rises from { $first } to { $second }.
rule-thermo-bulb = A thermometer of { $length } cells cannot start above { $most }.
rule-thermo-tip = A thermometer of { $length } cells cannot end below { $least }.
rule-thermo-middle = Cell { $position } of a thermometer of { $length } holds at least { $least } and at most { $most }.

## A killer's sums. A step is put together from several of these sentences.

say-sentences = { $first } { $rest }
say-clauses = { $first }; { $rest }
say-plus = { $first }+{ $rest }
say-cell = { $cell }
say-cage = The { $count } empty cells of { $unit } make { $sum }.
say-cages = In these cages, { $clauses }.
say-cage-ways = the { $sum } left at { $cell } is { $ways }
say-cage-unused = the { $sum } left at { $cell } has no { $digits }
say-innie = The total of { $zone } is { $total }. Cages and digits give { $known }; the rest is in { $cells }.
say-outie = The total of { $zone } is { $total }. Cages and digits give { $known }; the excess is in { $cells }.
say-innies = The total of { $zone } is { $total }. Cages and digits give { $known }, which leaves { $sum } for { $cells }.
say-outies = The total of { $zone } is { $total }. Cages and digits give { $known }; the extra { $sum } is in { $cells }.
say-innies-and-outies = The total of { $zone } is { $total }. Cages and digits give { $known }, so { $greater } { $sum ->
        [0] equals { $lesser }.
       *[other] is { $sum } more than { $lesser }.
    }
say-split = That splits { $unit }, whose other { $count } cells make { $sum }.
say-sum-holds = They must hold the { $digits } of { $unit }.
say-sum-beside = They must leave { $cell } its { $digits }.
say-sum-ways = Only { $ways } fits.
say-sum-unused = No combination that fits has { $digits }.
say-sum-fails = That fails with { $digit } in { $cell }.
say-sum-too-high = For that, { $digit } is too high in { $cell }.
say-sum-too-low = For that, { $digit } is too low in { $cell }.
say-sum-more = { $count ->
        [one] One more candidate fails.
       *[other] { $count } more candidates fail.
    }
say-sums-ways = With both sums, only { $ways } fits { $cells }.
say-sums-fail = The two sums cannot both be made with { $digit } in { $cell }.
say-sum-takes-one = { $cell } can take only one of those digits.
say-sum-settles = Every way that fits gives { $cell } the same digit.
say-sum-locks = Every way uses { $digits }, which locks { $count ->
        [one] it
       *[other] them
    } in.

## The links of chains and nets

fact-is = { $count ->
        [one] { $cells } is { $digit }
       *[other] one of { $cells } is { $digit }
    }
fact-is-not = { $cells } { $count ->
        [one] is
       *[other] are
    } not { $digits }
link-suppose = Suppose { $fact }.
link-try = Now suppose also that { $fact }.
link-try-rest = Then { $lost }. Suppose also that { $fact }.
link-if-cell = If { $lost }, it is { $digit }.
link-if-unit = If { $lost }, the { $digit } of { $unit } is in { $cells }.
link-cell = Then { $lost }, so it is { $digit }.
link-unit = Then { $lost }, so the { $digit } of { $unit } is in { $cells }.
link-sum = Then { $fact }, to make up the sum of { $unit }.
link-no-digit = Then { $lost }, which leaves it no digit.
link-no-place = Then { $lost }, which leaves no place for { $digit } in { $unit }.
link-no-sum = Then { $unit } cannot make its sum.
link-shown = Then { $lost }.

## Techniques, as headings

technique-mistake = Mistake
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-cage-remainder = Cage remainder
technique-sole-combination = Sole combination
technique-cage-splitting = Cage splitting
technique-cage-conflict = Cage conflict
technique-large-innies-and-outies = Large innies, outies
technique-linked-sums = Linked sums
technique-cage-combinations = Cage combinations
technique-marked-cell = Marked cell
technique-related-pair = Related pair
technique-rule-of-45 = Rule of 45
technique-locked-candidates = Locked candidates
technique-locked-in-cage = Locked in a cage
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-naked-triple = Naked triple
technique-hidden-triple = Hidden triple
technique-innies-and-outies = Innies and outies
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-skyscraper = Skyscraper
technique-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-xy-wing = XY-Wing
technique-finned-x-wing = Finned X-Wing
technique-sashimi-x-wing = Sashimi X-Wing
technique-empty-rectangle = Empty rectangle
technique-grouped-turbot-fish = Grouped Turbot Fish
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Unique rectangle
technique-unique-rectangle-2 = Unique rectangle 2
technique-unique-rectangle-3 = Unique rectangle 3
technique-unique-rectangle-4 = Unique rectangle 4
technique-unique-rectangle-5 = Unique rectangle 5
technique-unique-loop = Unique loop
technique-naked-quad = Naked quad
technique-hidden-quad = Hidden quad
technique-colouring = Simple colouring
technique-jellyfish = Jellyfish
technique-x-chain = X-Chain
technique-wxyz-wing = WXYZ-Wing
technique-bug = BUG+1
technique-bug-with-more = BUG+n
technique-grouped-x-chain = Grouped X-Chain
technique-finned-swordfish = Finned Swordfish
technique-sashimi-swordfish = Sashimi Swordfish
technique-almost-locked-sets = Almost locked sets
technique-loop = Continuous loop
technique-w-wing = W-Wing
technique-unique-rectangle-6 = Unique rectangle 6
technique-hidden-rectangle = Hidden rectangle
technique-xy-chain = XY-Chain
technique-chain = Inference chain
technique-finned-jellyfish = Finned Jellyfish
technique-sashimi-jellyfish = Sashimi Jellyfish
technique-nishio = Nishio
technique-grouped-chain = Grouped chain
technique-cell-forcing-chain = Cell forcing chain
technique-unit-forcing-chain = Unit forcing chain
technique-forcing-net = Forcing net
technique-grouped-net = Grouped forcing net
technique-trial = Trial

## Lessons

lesson-mistake = A wrong digit spoils all that is built on it, so it comes before any hint. Erase it, and go on from what is left.
lesson-hidden-single = Each row, column and box holds every digit once. If a digit has only one cell left in one of them, it goes there.
lesson-naked-single = A cell cannot repeat a digit that it sees. If only one is left, that is its digit.
lesson-cage-remainder = A cage's digits add up to the number in its corner. When one cell is left, subtract the others.
lesson-cage-combinations = Few sets of different digits make a cage's sum: 4 in two cells is 1+3. Other candidates can go.
lesson-marked-cell = A mark can limit a cell by itself: to odd or even digits, or to those that let a thermometer rise.
lesson-related-pair = A dot, a sign or a rule ties two cells together. A candidate can go if nothing in the other cell goes with it.
lesson-rule-of-45 = A row, column or box of a 9×9 makes 45. Less its cages, that gives what is left over or sticks out.
lesson-locked = If a box can have a digit in only one line, the rest of that line cannot. The same holds with box and line exchanged.
lesson-locked-in-cage = If every way to fill a cage uses a digit, a cell that sees all its places there cannot have it.
lesson-naked-subset = If two cells of a row, column or box have only two candidates between them, no other cell there can have those. So too for three or four.
lesson-hidden-subset = If two digits fit in only two cells of a row, column or box, those cells' other candidates can go. So too for three or four.
lesson-fish = If two rows can have a digit only in the same two columns, those columns lose it elsewhere. So too for more lines, or turned sideways.
lesson-finned-fish = A "fin" is a stray place that spoils an X-Wing or a larger fish. Either the fin is true or the fish holds, so what loses both ways can go.
lesson-sashimi-fish = This fish has stray places, its "fins", and lacks a corner. Either a fin is true or the fish holds, so what loses both ways can go.
lesson-skyscraper = Two parallel lines each have two places for a digit, and one of each lines up. So one of the other two is true, and what sees both can go.
lesson-kite = A row and a column each have two places for a digit, and one of each shares a box. So one far end is true, and what sees both can go.
lesson-x-chain = A solid arrow means "if not here, then there", and a dashed one rules a place out. So one end is true, and what sees both can go.
lesson-empty-rectangle = A digit's places in a box form a cross, so it is in one arm or the other. With a line of two places, that makes a short chain.
lesson-grouped-chain = A chain's link may be a few cells in line. One end is true, so what clashes with both can go.
lesson-xy-wing = Each of a cell's two candidates forces one same digit nearby. What sees both places can go.
lesson-xyz-wing = Two of a cell's three candidates force the third nearby. What sees all three places can go.
lesson-w-wing = Two cells with the same pair cannot both take one of its digits. So one takes the other.
lesson-unique = Four corners in two boxes with only two digits would give two solutions. So an extra one is true.
lesson-bug = Candidates all in pairs would allow no unique solution. So an extra one is true.
lesson-colouring = Colour a digit's pairs of places in turn, and one colour is wholly true. A colour that sees itself is false, and so is what sees both.
lesson-almost-locked = Each set has one spare candidate. They cannot share a digit, so one needs all its others.
lesson-loop = A chain whose ends clash is a loop. Each dashed arrow then has one true end.
lesson-xy-chain = Each cell has two candidates, and forces the next. What sees both ends can go.
lesson-chain = If one end of the chain is false, the other is true. What clashes with both can go.
lesson-forcing-chain = One of a few candidates is true, so follow each. What is false in every case can go.
lesson-net = Suppose a candidate, and follow what it forces. If that ends in a dead end, it is false.
lesson-trial = Suppose a candidate, and then others in turn. If every way is a dead end, it is false.
lesson-words-title = Words in hints
lesson-words = r4c7 is row 4, column 7, and boxes are numbered row by row. A cell "sees" the others in its row, column and box. Its small digits are its "candidates": those that it may still take.

## The screens of hints and games

hint-where = Where to look
hint-mistake-first = A mistake first
hint-finished = Nothing left to do
hint-seeking = Looking for a hint
hint-failed = No hint
hint-explain = Explain
hint-reveal = Reveal
hint-next = Next hint
hint-go-on = Go on
hint-next-part = Next part
hint-wait = Wait
hint-lessons = Lessons
question-title = Explain a cell
question-text = See what goes there and why, or why yours is wrong.
question-failed = Ask about an easier cell, or take a hint first.
lesson-preparing = Finding an example…
exercise-title = Your turn
exercise-which = Which is right?
exercise-right = Right!
exercise-wrong = Not that one
exercise-wrong-text = That would spoil the puzzle.
play-making = Making a puzzle…
play-not-made = No new puzzle
play-nothing-yet = Nothing entered yet
play-undone = Undone
play-redone = Redone
play-full = Full, but not right
play-to-go = { $count } to go
play-solved = Solved in { $time }
play-record = Best time: { $time }
play-well-done = Well done!
play-redo = Redo
play-rules = Rules
play-all-marks = all marks given
play-fill-notes = Fill in notes
play-restart = Restart
play-restart-title = Start again?
play-restart-now = Clear the grid
play-restart-detail = Your digits, notes and time will be lost.
play-clash = Clash
play-again = New game
