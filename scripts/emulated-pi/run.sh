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

# shellcheck source=scripts/emulated-pi/machine.sh
. "$here/machine.sh"

make_initrd() {
    rm -rf "$guest"
    mkdir -p "$guest"/{bin,lib,modules,dev,proc,sys,etc,tmp}
    cp "$debian/bin/busybox" "$guest/bin"
    cp "$binary" "$guest/bin/sudokam"
    cp "$here/guest.sh" "$guest/init"
    cp "$here/../../src/sample/photo.jpg" "$guest/sample.jpg"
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

fetch_kernel "$work"
make_initrd
cp "$debian"/usr/lib/linux-image-*/broadcom/bcm2837-rpi-3-b.dtb "$work/pi.dtb"
free_console "$work/pi.dtb"
add_spi "$work/pi.dtb"

trap cut_power EXIT
switch_on 900 -kernel "$debian"/boot/vmlinuz-* -dtb "$work/pi.dtb" -initrd "$work/initrd.cpio" \
    -append 'console=ttyAMA0 loglevel=1 iomem=relaxed'
sed -u -e 's/\r//' -e '/checks failed$\|Kernel panic/q' <&3 | tee "$work/console.log"
grep -qx '0 of [0-9]* checks failed' "$work/console.log"
