# shellcheck shell=bash disable=SC2034,SC2154
# The card's partitions: a boot partition and a root that are read-only, and a third for what has to last.
# `build` sources this.

# Where the device mounts the third partition.
kept=/persist
# The folders that live there: sudokam's files, the clock, and the network's state.
kept_folders=(var/lib/sudokam var/lib/systemd/timesync var/lib/NetworkManager)
# In sectors of 512 bytes: the room added to the root for updates, the third partition, and a card's erase block.
root_growth=$((1024 << 11)) kept_size=$((512 << 11)) alignment=$((4 << 11))

# Sets `boot` for mtools, and mounts the root. The FAT partition is not mounted, which needs no driver for it.
open_image() {
    local table
    read -ra table <<<"$(partx --noheadings --raw --output START,SECTORS "$image" 2>/dev/null | xargs)"
    [ ${#table[@]} = 4 ] || fail "$base is not a Raspberry Pi OS image, which has two partitions"
    local root_start=${table[2]} root_size=${table[3]}
    [ "$(stat -c %s "$image")" -ge $(((root_start + root_size) * 512)) ] || fail "$base is cut short; download it again"
    boot=$image@@$((table[0] * 512))
    mcopy -n -i "$boot" ::config.txt ::cmdline.txt "$work" || fail "$base lacks config.txt or cmdline.txt on its first partition"

    kept_start=$(((root_start + root_size + root_growth) / alignment * alignment))
    root_size=$((kept_start - root_start))
    # Whatever follows the root goes first, so that the new room is all zeros.
    truncate -s $(((table[2] + table[3]) * 512)) "$image"
    truncate -s $(((kept_start + kept_size) * 512)) "$image"
    echo ",$root_size" | sfdisk --quiet --no-reread --no-tell-kernel -N 2 "$image"
    echo "$kept_start,$kept_size,L" | sfdisk --quiet --no-reread --no-tell-kernel --append "$image"

    loop=$(losetup --find --show --offset $((root_start * 512)) --sizelimit $((root_size * 512)) "$image")
    # e2fsck exits with 1 when it has mended something.
    { e2fsck -fp "$loop" || [ $? = 1 ]; } >&2 && resize2fs "$loop" >&2 ||
        fail "the root of $base cannot be enlarged; Trixie's needs e2fsprogs 1.47 or later"
    mkdir "$root"
    mount -t ext4 "$loop" "$root" || fail "the root of $base cannot be mounted"
    [ -e "$root/usr/lib/aarch64-linux-gnu/libc.so.6" ] || fail "$base is not a 64-bit system"
    grep -qs '[[:space:]]/boot/firmware[[:space:]]' "$root/etc/fstab" || fail "$base is older than Bookworm"
    [ ! -e "$root/etc/sudokam.toml" ] || fail "$base has sudokam already; start from the image as it was downloaded"
}

close_image() {
    ! mountpoint -q "$root" || umount "$root"
    [ -z "${loop:-}" ] || losetup --detach "$loop"
    loop=
}

# The image is ready as it is, so nothing resizes, reboots or waits for a cloud while the panel is dark.
skip_first_boot() {
    local word words=()
    for word in $(tr -d '\r' <"$work/cmdline.txt"); do
        [[ $word =~ ^(init=.*(firstboot|init_resize.sh)|resize|rw|ro)$ ]] || words+=("$word")
    done
    words+=(ro)
    # Raspberry Pi OS blocks the radio until it knows the country.
    [ -z "$wifi" ] || words+=("cfg80211.ieee80211_regdom=$country" rfkill.default_state=1)
    echo "${words[*]}" >"$work/cmdline.txt"
    mask resize2fs_once.service rpi-resize.service
    put 644 etc/cloud/cloud-init.disabled </dev/null
    # systemd takes an empty file to mean that this is not the first boot, and makes up an identity in memory.
    put 444 etc/machine-id </dev/null
}

make_root_read_only() {
    local folder
    awk '$1 !~ /^#/ && ($2 == "/" || $2 == "/boot/firmware") { $4 = $4 ",ro" } 1' "$root/etc/fstab" >"$work/fstab"
    {
        printf 'tmpfs %s tmpfs nosuid,nodev,mode=%s 0 0\n' /tmp 1777 /var/tmp 1777 /var/log 755,size=16m
        # With nofail, a device whose third partition is damaged still starts, and says that saving is off.
        echo "PARTUUID=$(partx --noheadings --raw --output UUID --nr 3 "$image") $kept ext4 noatime,nosuid,nodev,nofail 0 2"
        for folder in "${kept_folders[@]}"; do
            echo "$kept/${folder##*/} /$folder none bind,nofail,x-systemd.before=NetworkManager.service 0 0"
        done
    } >>"$work/fstab"
    put 644 etc/fstab <"$work/fstab"
    put 644 etc/systemd/system/sudokam.service.d/card.conf <<'UNIT'
# StateDirectory would keep the service from starting without the third partition.
[Unit]
After=var-lib-sudokam.mount
[Service]
StateDirectory=
ReadWritePaths=/var/lib/sudokam
UNIT

    # logind needs the second, and cannot make it on a read-only root.
    mkdir -p "$root$kept" "$root/var/lib/systemd/linger"
    ln -sfn /run/NetworkManager/resolv.conf "$root/etc/resolv.conf"
    # Each of these would only fail to write. timesyncd keeps the clock in place of fake-hwclock.
    mask {dphys-swapfile,fake-hwclock,fake-hwclock-load,fake-hwclock-save,systemd-random-seed,systemd-rfkill}.service \
        systemd-rfkill.socket {apt-daily,apt-daily-upgrade,dpkg-db-backup,fake-hwclock-save,logrotate,man-db}.timer
    printf '[Main]\nMechanism=zram\n' | put 644 etc/rpi/swap.conf.d/sudokam.conf
    # The clock is still behind when the partitions are checked, which would force a full check.
    printf '[options]\nbroken_system_clock = true\n' | put 644 etc/e2fsck.conf
}

fill_kept_partition() {
    local folder
    mkdir "$work/kept"
    # timesyncd starts the clock from this file's time, and touches it every minute.
    put 644 var/lib/systemd/timesync/clock </dev/null
    for folder in "${kept_folders[@]}"; do cp -a "$root/$folder" "$work/kept"; done
    truncate -s $((kept_size * 512)) "$work/kept.img"
    mke2fs -q -t ext4 -b 4096 -m 0 -L persist -d "$work/kept" "$work/kept.img"
    dd if="$work/kept.img" of="$image" bs=1M oflag=seek_bytes seek=$((kept_start * 512)) conv=sparse,notrunc status=none
}
