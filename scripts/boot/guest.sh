#!/bin/bash
# The checks, as a service of the booted image. `run` names the stage on the kernel's command line.
# shellcheck source=scripts/boot/person.sh
. /run/kit/person.sh
# shellcheck source=scripts/boot/system.sh
. /run/kit/system.sh
cd /run/kit || exit
state=/var/lib/sudokam findings=/boot/firmware/sudokam-doctor.txt
# In seconds since 1970: the year 2035. The first boot sets the clock to it.
far_future=2051222400
as_owner() { setpriv --reuid 1000 --regid 1000 --clear-groups "$@"; }
on_command_line() { grep -oP "\b$1=\K\S+" /proc/cmdline; }

unattended() {
    aim_at table && plug_in c270.txt
    check "it reads the boot partition's file, with the panel chosen for the image" await '/boot/firmware/sudokam.toml; panel st7789'
    check "a C270 is found, and opened as MJPEG through nokhwa" await '1280x960 Mjpeg at 15 .* through nokhwa'
    check "it reaches the viewfinder unattended" await '^showing viewfinder: Point at a Sudoku$'
    check "it has reported ready" service_has SubState running
    check "it has never been restarted" service_has NRestarts 0
    check "the backlight is on" backlight_is_on
    check "spidev has taken whole screens" [ "$(spi_bytes)" -gt $((2 * 240 * 240 * 2)) ]
    check "it runs as its own user" process_has Uid "($(id -u sudokam)\s*){4}"
    check "its unit is the package's, with only the image's addition" \
        service_has DropInPaths /etc/systemd/system/sudokam.service.d/card.conf
    check "it has no capabilities" process_has CapBnd 0+
    check "its system calls are filtered" process_has Seccomp 2
    check "it sees the root read-only" grep -q ' / ro,' "/proc/$(service_pid)/mountinfo"
    check "the card's findings no longer blame the camera" soon grep -q '^No problems found' $findings
    check "doctor passes on the running service's findings" grep -q '^ok  *camera' <(sudokam doctor)
}

scanning() {
    # The last allows for the emulator's speed.
    configure 'auto_capture = false' 'keep_failed_scans = 2' 'idle_seconds = 0' 'timeout_ms = 15000'
    restart && await '^showing viewfinder: Point at a Sudoku$'
    press '^showing message: No Sudoku' && press '^showing viewfinder'
    local kept=$state/failed-scans/scan-000001.png
    for _ in {1..60}; do [ -e $kept ] || sleep 1; done
    as_owner sudokam solve --json --dump /tmp/stages $kept >/tmp/kept
    check "the owner can run solve --dump on a kept scan" grep -q '"status":"no_grid"' /tmp/kept

    aim_at first && sees_grid
    check "a press solves a photo that arrives as MJPEG" solves
    unplug
    check "unplugging is shown" await '^showing message: Camera trouble'
    aim_at second && plug_in c270.txt && sees_grid
    check "after plugging in again, a press solves another" solves
    unplug

    # uvcvideo resets this size's rate to 7.5 whenever the format is set.
    configure 'usb_format = "yuyv"' 'fps = 5' && restart
    aim_at first && plug_in c270.txt
    check "YUYV is opened through nokhwa at a rate that is not the default" await '1280x960 Yuyv at 5 .* through nokhwa'
    sees_grid
    check "a press solves a photo that arrives as YUYV" solves
    unplug
}

awkward_cameras() {
    configure 'usb_format = "auto"' 'fps = 15' && restart
    aim_at second && plug_in c920.txt H264
    check "a C920 that was left in H.264 is opened through nokhwa" await '1600x896 Mjpeg at 15 .* through nokhwa'
    check "it gives pictures" sees_grid
    unplug && await 'No camera was found'

    echo 'YUYV 640x480 7.5' >fractional.txt
    aim_at first && plug_in fractional.txt
    check "a camera with only a fractional rate is opened through v4l" await '640x480 Yuyv at 7.5 .* through v4l'
    sees_grid
    check "a press solves its picture" solves
    unplug && await 'No camera was found'

    mkdir faulty && touch faulty/1280x960.MJPG && cp table/960x720.YUYV faulty
    aim_at faulty && plug_in c270.txt
    check "a silent mode is given up" await '1280x960 Mjpeg .* gave no picture'
    check "so is one that the camera refuses" await '1184x656 Yuyv .* failed'
    check "the next mode gives pictures" await '^showing viewfinder: Point at a Sudoku$'
    unplug && await 'No camera was found'
}

watchdog() {
    kill -STOP "$(service_pid)"
    check "the watchdog notices a frozen process" await 'Watchdog timeout'
    check "a new one takes over the panel" await '^showing message: Camera trouble'
    check "that was the only restart" service_has NRestarts 1
}

new_game() {
    # The button is let go as soon as it has acted, before it counts as stuck.
    hold '^showing menu' && choose 'New game' '^showing menu' && choose Easy "Making a puzzle|$1" || return
    [[ $line =~ $1 ]] || await "$1"
}
game() { cksum <$state/game.txt | tr ' ' -; }

first() {
    check "the counts have survived the cut of power" visitors_are 2
    unattended
    scanning
    awkward_cameras
    watchdog
    check "a new game is saved" new_game '^saved game.txt'
    echo "Cut the power. The game is $(game)"
}

# `run` has put a mistake in the boot partition's file.
second() {
    check "a mistake in the settings is shown on the panel" await '^showing message: .*sudokam.toml, line [0-9]+: .fps. is 0'
    sleep 10
    check "the backlight is on" backlight_is_on
    check "systemctl status names it" grep -q 'Status:.*fps. is 0' <(systemctl status --lines=0 sudokam)
    check "so do the findings on the card" soon grep -q '^FAIL  *config .*fps. is 0' $findings
    configure 'fps = 15'
    check "it starts once the file is mended" await '^showing message: Camera trouble'
    check "it has not been restarted meanwhile" service_has NRestarts 0

    check "the game has survived the cut of power" [ "$(game)" = "$(on_command_line game)" ]
    hold '^showing menu'
    check "it can be resumed" choose Resume '^showing board'
    restart && await '^showing message: Camera trouble'
    check "polkit does not let other users power off" grep -q challenge <(setpriv --reuid nobody busctl call \
        org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager CanPowerOff)
    hold '^showing menu' && choose 'Power off' '^showing menu' && choose 'Power off now' '^showing message: Cannot'
    sleep $patience
    echo "Cut the power. It did not go off."
}

give_code() {
    local digit
    choose Operator '^showing menu: Code' || return
    for digit; do choose "$digit" '^showing menu' || return; done
    [[ $line =~ ^showing\ menu:\ Operator ]]
}

visitors_are() { as_owner sudokam counts --json | grep -oP '"visitors":\K[0-9]+' | awk -v all="$1" '{ all -= $1 } END { exit all != 0 }'; }

# The image was built as a kiosk with an operator's key. No camera is plugged in.
kiosk() {
    check "the file on the boot partition makes it a kiosk, which invites" await '^showing invitation'
    check "the invitation is lit" backlight_is_on
    first_boot_is_skipped
    operator_gets_in
    check "the missing camera is among the findings on the card" soon grep -q '^FAIL  *camera' $findings
    card_is_read_only
    echo "The host key is $(host_key)"
    date -s "@$far_future" >/dev/null

    check "a press on it starts a visit" press '^showing (viewfinder|message: Camera trouble)'
    check "a hold opens the visitor's menu" hold '^showing menu: sudokam: New game'
    check "the visitor is counted" visitors_are 1
    check "the code opens the operator's menu" give_code 2 4 6 8
    check "its check of the device names the camera first" choose 'Check the device' '^showing menu: [^:]*: Camera'
    check "and gives the remedy" hold '^showing message: Camera: No camera was found. Plug in'
    press '^showing menu' && choose Back '^showing menu: Operator'
    choose Settings '^showing menu' && choose 'No spoilers' '^saved settings.toml'
    line='showing menu: Settings: No spoilers' && choose Back '^showing menu: Operator'
    choose 'Power off' '^showing menu' && choose 'Power off now' '^showing message: Cannot'
    sleep $patience
    echo "Cut the power. It did not go off."
}

kiosk_again() {
    check "it invites again" await '^showing invitation'
    card_is_read_only
    check "the counts have survived the reboot" visitors_are 1
    check "so has the operator's setting" grep -q 'no_spoilers = true' $state/settings.toml
    check "so has the host key" [ "$(host_key)" = "$(on_command_line host_key)" ]
    check "the clock has not gone back" [ "$(date +%s)" -ge $far_future ]
    # The later boots expect a scan to show its solution.
    rm $state/settings.toml
    check "a second visitor is counted" press '^saved counts.tsv'
    echo "Cut the power."
}

# The image was built with no option but its panel, and `run` has wiped its third partition.
bare() {
    aim_at first && plug_in c270.txt && sees_grid
    check "it has reported ready without its third partition" service_has SubState running
    check "a press solves a photo there" solves
    check "a game can be played, and the screen says why it is not saved" new_game '^showing board, under Saving is off.*read-only'
    check "so do the findings on the card" soon grep -q '^FAIL  *storage' $findings
    first_boot_is_skipped
    nobody_gets_in
    card_is_read_only
    echo "Cut the power."
}

follow_journal
"$(on_command_line stage)"
