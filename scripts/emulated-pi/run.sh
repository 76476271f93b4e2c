#!/bin/bash
# Runs an aarch64 build of sudokam on QEMU's Raspberry Pi 3 under Debian's kernel, so that the real
# nokhwa, spidev, rppal and gpiocdev code meets real drivers. guest.sh holds the checks.
#
# Usage: scripts/emulated-pi/run.sh BINARY [FOLDER]
# FOLDER keeps the downloaded kernel and the console's log; it defaults to target/emulated-pi.
# Needs Debian 12 with qemu-system-arm, device-tree-compiler, cpio and gcc-aarch64-linux-gnu, and no root.
set -euo pipefail
binary=${1:?usage: run.sh BINARY [FOLDER]}
here=$(dirname "$(realpath "$0")")
work=$(realpath -m "${2:-$here/../../target/emulated-pi}")
debian=$work/root
guest=$work/guest

# Unpacks the arm64 kernel and busybox, with package lists of its own.
fetch() {
    mkdir -p "$work"/{lists/partial,cache,debs}
    : >"$work/status"
    local apt=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
        -o "Dir::State::Lists=$work/lists" -o "Dir::State::Status=$work/status" -o "Dir::Cache=$work/cache")
    apt-get "${apt[@]}" update
    local kernel
    kernel=$(apt-cache "${apt[@]}" depends linux-image-arm64 | awk '/Depends: linux-image/ { print $2 }')
    (cd "$work/debs" && apt-get "${apt[@]}" download "$kernel" busybox-static)
    for deb in "$work"/debs/*.deb; do dpkg-deb -x "$deb" "$debian"; done
    touch "$work/complete"
}

make_initrd() {
    rm -rf "$guest"
    mkdir -p "$guest"/{bin,lib,modules,dev,proc,sys,etc,tmp}
    cp "$debian/bin/busybox" "$guest/bin"
    cp "$binary" "$guest/bin/sudokam"
    cp "$here/guest.sh" "$guest/init"
    cp "$here/../../src/sample/photo.jpg" "$guest"
    for library in ld-linux-aarch64.so.1 libc.so.6 libm.so.6 libgcc_s.so.1; do
        cp "$(aarch64-linux-gnu-gcc -print-file-name=$library)" "$guest/lib"
    done
    aarch64-linux-gnu-gcc -O1 -Wall -Werror "$here/set-control.c" -o "$guest/bin/set-control"
    for module in spi-bitbang spi-gpio mc videodev rc-core cec v4l2-dv-timings v4l2-tpg \
        videobuf2-{common,memops,v4l2,vmalloc,dma-contig} vivid; do
        find "$debian/lib/modules" -name "$module.ko" -exec cp {} "$guest/modules" \;
    done
    (cd "$guest" && find . | cpio --quiet -o -H newc -R 0:0) >"$work/initrd.cpio"
}

# QEMU has no model of the Pi's SPI controller, so the kernel bit-bangs SPI0 on the same pins.
make_device_tree() {
    local tree=$work/pi.dtb gpio
    cp "$debian"/usr/lib/linux-image-*/broadcom/bcm2837-rpi-3-b.dtb "$tree"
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
    # This frees the first serial port for the console.
    fdtput -r "$tree" /soc/serial@7e201000/bluetooth
}

[ -e "$work/complete" ] || fetch
make_initrd
make_device_tree

# This machine cannot power off, so QEMU is ended at the guest's last line.
exec 3< <(exec timeout --foreground 900 qemu-system-aarch64 -M raspi3b -display none -monitor none -nic none -serial stdio \
    -kernel "$debian"/boot/vmlinuz-* -dtb "$work/pi.dtb" -initrd "$work/initrd.cpio" \
    -append 'console=ttyAMA0 loglevel=1 iomem=relaxed' </dev/null)
qemu=$!
trap 'kill $qemu' EXIT
sed -u -e 's/\r//' -e '/checks failed$\|Kernel panic/q' <&3 | tee "$work/console.log"
grep -qx '0 of [0-9]* checks failed' "$work/console.log"
