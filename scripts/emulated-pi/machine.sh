# shellcheck shell=bash
# QEMU's Raspberry Pi 3 under Debian's kernel, for run.sh and ../boot/run.

# Unpacks the arm64 kernel and busybox into FOLDER/root, with package lists of its own.
fetch_kernel() {
    local work=$1 kernel deb
    [ ! -e "$work/complete" ] || return 0
    mkdir -p "$work"/{lists/partial,cache,debs}
    : >"$work/status"
    local apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::State::Lists=$work/lists" -o "Dir::State::Status=$work/status" -o "Dir::Cache=$work/cache")
    apt-get "${apt[@]}" update
    kernel=$(apt-cache "${apt[@]}" depends linux-image-arm64 | awk '/Depends: linux-image/ { print $2 }')
    (cd "$work/debs" && apt-get "${apt[@]}" download "$kernel" busybox-static)
    for deb in "$work"/debs/*.deb; do dpkg-deb -x "$deb" "$work/root"; done
    touch "$work/complete"
}

# Changes a Pi 3's device tree so that the first serial port is free for the console.
free_console() { fdtput -r "$1" /soc/serial@7e201000/bluetooth; }

# Adds SPI0 to a device tree. QEMU has no model of the Pi's controller, so the kernel bit-bangs the same pins.
add_spi() {
    local tree=$1 gpio
    gpio=$(fdtget "$tree" /soc/gpio@7e200000 phandle)
    fdtput -c "$tree" /spi /spi/panel@0
    fdtput -ts "$tree" /aliases spi0 /spi
    fdtput -ts "$tree" /spi compatible spi-gpio
    fdtput "$tree" /spi '#address-cells' 1
    fdtput "$tree" /spi '#size-cells' 0
    fdtput "$tree" /spi num-chipselects 1
    fdtput "$tree" /spi cs-gpios "$gpio" 8 1
    fdtput "$tree" /spi mosi-gpios "$gpio" 10 0
    fdtput "$tree" /spi sck-gpios "$gpio" 11 0
    # One of the names that spidev binds to.
    fdtput -ts "$tree" /spi/panel@0 compatible rohm,dh2228fv
    fdtput "$tree" /spi/panel@0 reg 0
    fdtput "$tree" /spi/panel@0 spi-max-frequency 125000000
}

# Starts the machine, for at most SECONDS, with these options of QEMU's. Its console is descriptor 3.
switch_on() {
    exec 3< <(exec timeout --foreground "$1" qemu-system-aarch64 -M raspi3b -display none -monitor none -nic none \
        -serial stdio -no-reboot "${@:2}" </dev/null)
    machine=$!
}

# Ends it at once. The guest gets no warning, and loses whatever it has not written to its card.
cut_power() {
    [ -z "${machine:-}" ] || kill "$machine" 2>/dev/null || true
    wait "${machine:-}" 2>/dev/null || true
    machine=
}
