# shellcheck shell=bash
# What the checks do to the emulated Pi and see of it: the button, the USB socket and the service's journal.

ok_pin=21 backlight_pin=24
# Seconds. Emulation on a busy machine is slow, and a wait ends as soon as its line comes.
patience=120

check() {
    if "${@:2}"; then echo "ok    $1"; else echo "FAIL  $1"; fi
}

# Tries a command until it succeeds.
soon() {
    local end=$((SECONDS + patience))
    until "$@" 2>/dev/null; do
        [ $SECONDS -lt $end ] && sleep 2 || return
    done
}

follow_journal() { exec {journal}< <(journalctl --boot --follow --lines=all --output=cat --unit=sudokam); }

# Reads the journal up to a line that matches a regular expression, which is then in `line`.
await() {
    local end=$((SECONDS + patience))
    while [ $SECONDS -lt $end ] && IFS= read -r -t $((end - SECONDS)) -u "$journal" line; do
        echo "      $SECONDS s: $line"
        [[ ! $line =~ $1 ]] || return 0
    done
    return 1
}

service_pid() { systemctl show --value -p MainPID sudokam; }
service_has() { [ "$(systemctl show --value -p "$1" sudokam)" = "$2" ]; }
process_has() { grep -qxP "$1:\s+$2\s*" "/proc/$(service_pid)/status"; }

register() { /run/kit/busybox devmem "$@"; }
button_down() { register 0x3f200028 32 $((1 << ok_pin)); }
button_up() { register 0x3f20001c 32 $((1 << ok_pin)) && sleep 0.5; }
backlight_is_on() { (($(register 0x3f200034 32) >> backlight_pin & 1)); }
spi_bytes() { cat /sys/bus/spi/devices/spi0.0/statistics/bytes_tx; }

# Each ends when the journal shows what it was meant to bring.
press() { button_down && sleep 0.4 && button_up && await "$1"; }
hold() {
    button_down
    await "$1"
    local outcome=$?
    button_up
    return $outcome
}

# Picks an item of the menu that has just been shown, and awaits what follows.
choose() {
    for _ in {1..12}; do
        [[ ! $line =~ ^showing\ menu:\ [^:]*:\ $1 ]] || { hold "$2"; return; }
        press '^showing menu' || return
    done
    return 1
}

# Plugs in a camera with this table of modes, left in this encoding if one is named.
plug_in() {
    modprobe vhci-hcd
    /run/kit/webcam "$1" /run/scene "${@:2}" &
    webcam=$!
}
unplug() {
    kill "$webcam"
    wait "$webcam" || true
}
aim_at() { ln -sfn "/run/kit/$1" /run/scene; }

# Sets keys in the file on the boot partition. They are all there already, most of them as comments.
configure() {
    local setting
    mount -o remount,rw /boot/firmware
    for setting; do sed -i "s/^#\?${setting%% *} = .*/$setting/" /boot/firmware/sudokam.toml; done
    sync /boot/firmware/sudokam.toml /boot/firmware
}
restart() { systemctl restart sudokam && await 'panel st7789'; }

sees_grid() { await '^showing viewfinder: (Press to scan|Move|Hold|Find|Tilt|Get|Uncover)'; }

# Presses the button, compares the solution with the clues of the page in view, and goes back to the viewfinder.
solves() {
    press '^scanned in' && [[ $line =~ [Ss]olved ]] && await '^solution ' || return
    # A label has a dot for an empty cell, which matches any digit.
    [[ $line =~ ^solution\ $(</run/scene/clues)$ ]] && await '^showing board' && press '^showing viewfinder'
}
