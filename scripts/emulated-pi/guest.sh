#!/bin/busybox sh
# The emulated Pi's only process, and its checks. run.sh starts it.
# shellcheck shell=dash
/bin/busybox --install -s /bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
exec </dev/null >/dev/console 2>&1
cd /tmp || exit
echo "Linux $(uname -r)"

checks=0 failures=0
check() {
    local claim="$1"
    shift
    checks=$((checks + 1))
    if "$@"; then echo "ok    $claim"; else
        echo "FAIL  $claim"
        sed 's/^/      /' log
        failures=$((failures + 1))
    fi
}

# Tries a command until it succeeds, for at most a minute.
soon() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.2
    done
    return 1
}

logged() { [ "$(grep -c -- "$1" log)" -ge "${2:-1}" ]; }
load() { for module; do insmod "/modules/$module.ko"; done; }

start() {
    SUDOKAM_LOG=info sudokam "$@" >log 2>&1 &
    pid=$!
}
stop() { kill "$pid" && wait "$pid"; }

# QEMU has no pull-ups, but it lets the set and clear registers decide what an input reads.
raise() { devmem 0x3f20001c 32 $((1 << $1)); }
lower() { devmem 0x3f200028 32 $((1 << $1)); }
push() { lower "$1" && sleep "$2" && raise "$1" && sleep 0.3; }
reads() { [ $(($(devmem 0x3f200034 32) >> $1 & 1)) = "$2" ]; }
spi_count() { cat "/sys/bus/spi/devices/spi0.0/statistics/$1"; }
spi_sent() { [ "$(spi_count bytes_tx)" -ge "$1" ] && [ "$(spi_count errors)" = 0 ]; }

diagnosis() {
    sudokam doctor --panel st7789 --seconds 0 >log 2>&1
    check "doctor knows the board" logged 'ok  *board  *Raspberry Pi 3 Model B'
    check "doctor gives the line that turns SPI on" logged 'Add dtparam=spi=on'
    check "doctor finds a button that is down" logged 'ok button is stuck'
    load spi-bitbang spi-gpio
    echo 'owner:x:1000:1000::/:/bin/sh' >/etc/passwd
    su owner -c 'sudokam doctor --seconds 0' >log 2>&1
    check "doctor names the spi group" logged 'usermod -aG spi'
    check "doctor names the gpio group" logged 'usermod -aG gpio'
}

# A bare module with its backlight on GPIO 24, ok on 21 and up on 6.
configure() {
    printf '[panel]\npreset = "st7789"\n[buttons]\nup = 6\n[app]\nauto_capture = false\n' >/etc/sudokam.toml
    raise 21 && raise 6
}

handheld() {
    local driver="$1" before
    before=$(spi_count bytes_tx)
    start run --camera /sample.jpg
    check "$driver: drives the pins" soon logged "GPIO through $driver"
    check "$driver: the backlight comes on" soon reads 24 1
    check "$driver: spidev takes the whole screen" spi_sent $((before + 240 * 240 * 2))
    push 21 0.15
    check "$driver: a press solves the puzzle" soon logged 'scanned in .*[Ss]olved'
    check "$driver: SIGTERM stops it cleanly" stop
    check "$driver: the backlight stays off" reads 24 0
}

# The last item of the menu, and then of the question. There is no systemd, so a script takes the call.
power_off() {
    printf '#!/bin/sh\necho "$*" >/tmp/systemctl\n' >/bin/systemctl && chmod +x /bin/systemctl
    start run --camera /sample.jpg
    soon reads 24 1
    push 21 2 && push 6 0.15 && push 21 0.15 && push 6 0.15 && push 21 0.15
    check "the menu calls systemctl poweroff" soon grep -qs poweroff systemctl
    stop
}

examination() {
    start doctor --camera /sample.jpg --seconds 600
    check "doctor times a scan" soon logged 'press to screen [0-9]* ms.*solved'
    soon logged 'until Ctrl-C' && soon reads 24 1 && push 6 0.15
    check "doctor echoes a button" soon logged 'up pressed'
    check "doctor finds nothing wrong" stop
}

plug_in() { insmod /modules/vivid.ko node_types=0x1 num_inputs=1 input_types=0 vid_cap_nr=0; }

# Whether a pixel across the middle of shot.bmp has about these levels of blue, green and red.
pixel_is() {
    local at=$((54 + 3 * (120 * 240 + $1))) level
    shift
    for level in $(od -An -tu1 -j "$at" -N 3 shot.bmp); do
        [ $((level > 128)) = "$1" ] || return
        shift
    done
    [ $# = 0 ]
}
# vivid draws colour bars, with green and magenta on either side of the centre.
shows_bars() { pixel_is 105 0 1 0 && pixel_is 135 1 0 1; }

webcam() {
    load mc videodev rc-core cec v4l2-dv-timings v4l2-tpg
    load videobuf2-common videobuf2-memops videobuf2-v4l2 videobuf2-vmalloc videobuf2-dma-contig
    plug_in
    for format in nv12 yuyv; do
        printf '[camera]\nsource = "usb:0"\nwidth = 640\nheight = 368\nfps = 5\nusb_format = "%s"\n' $format >usb.toml
        rm -f shot.bmp
        SUDOKAM_LOG=info sudokam sim --config usb.toml --script 'shot shot.bmp; press ok' >log 2>&1
        check "vivid: $format is chosen" grep -qi "640x360 $format at 5" log
        check "vivid: $format has the right colours" shows_bars
        check "vivid: $format frames are scanned" logged 'scanned in'
    done

    start sim --config usb.toml --script 'wait 600000'
    soon logged 640x360 && sleep 2
    sudokam doctor --config usb.toml --seconds 0 --simulate >second 2>&1
    check "vivid: a second user is told that it is busy" grep -q 'Another program' second
    set-control 'Percentage of Dropped Buffers' 100
    check "vivid: silence is noticed" soon logged 'sends no pictures'
    check "vivid: the blocked reader is restarted" soon logged 640x360 2
    set-control 'Percentage of Dropped Buffers' 0
    check "vivid: it recovers from silence" soon logged 'working again'
    set-control Disconnect 1
    check "vivid: unplugging is noticed" soon logged unplugged
    soon rmmod vivid && plug_in
    check "vivid: it recovers when plugged in again" soon logged 'working again' 2
    check "vivid: SIGTERM stops it cleanly" stop
}

diagnosis
configure
handheld rppal
power_off
examination
# As on the Pi 5 kernels that number their chips from 11.
mv /dev/gpiochip0 /dev/gpiochip11
handheld /dev/gpiochip11
webcam
echo "$failures of $checks checks failed"
sleep 60
