# shellcheck shell=bash disable=SC2154
# Who can get into the device, and the network and time zone that it has. `build` sources this.

# Whoever answers the wizard of Raspberry Pi OS gets an account with sudo. The base may also have accounts of its own.
close_every_login() {
    mask userconfig.service sshswitch.service regenerate_ssh_host_keys.service sshd-keygen.service ssh.socket
    rm -f "$root"/etc/ssh/sshd_config.d/rename_user.conf "$root"/etc/ssh/ssh_host_* \
        "$root"/etc/systemd/system/*getty@*.service.d/autologin.conf "$root"/etc/systemd/system/*.wants/ssh.service \
        "$root"/{root,home/*}/.ssh/authorized_keys
    rm -f "$root/etc/shadow-"
    sed -i -E 's/^([^:]*):([^:!*][^:]*|!+\$[^:]*)?:/\1:*:/' "$root/etc/shadow"
}

# The base's first account, `pi`, is renamed as the wizard would: it has the groups for the hardware, and the
# system's own tools expect its number.
add_user() {
    local taken
    taken=$(awk -F : -v name="$user" '$1 == name && $3 != 1000' "$root/etc/passwd" "$root/etc/group")
    [ -z "$taken" ] || fail "the system has a user or group '$user' already; choose another name"
    [ -e "$root/usr/bin/sudo" ] || fail "$base has no sudo, which --user needs"
    # shellcheck disable=SC2016
    in_root NAME="$user" sh -ec '
        first=$(getent passwd 1000 | cut -d : -f 1)
        if [ -z "$first" ]; then
            useradd --uid 1000 --user-group --create-home "$NAME"
        elif [ "$first" != "$NAME" ]; then
            usermod --login "$NAME" --move-home --home "/home/$NAME" "$first"
            groupmod --new-name "$NAME" "$(id -gn "$NAME")"
        fi
        usermod --shell /bin/bash --append --groups sudo,adm,video,spi,gpio "$NAME"
        systemctl --quiet enable getty@tty1.service' </dev/null || fail "the user $user cannot be made"
    rm -f "$root/etc/sudoers.d/010_pi-nopasswd"
    cat >>"$root/etc/motd" <<'NOTE'

The card is read-only. Before changing anything, run this, and reboot afterwards:
    sudo mount -o remount,rw / && sudo mount -o remount,rw /boot/firmware
NOTE
    if [ -n "$keys" ]; then
        allow_keys
    else
        printf '%s:%s\n' "$user" "$password" | in_root chpasswd || fail "the password of $user cannot be set"
    fi
}

allow_keys() {
    [ -e "$root/usr/sbin/sshd" ] || fail "$base has no SSH server, which --ssh-key needs"
    install -D -m 644 -t "$root/etc/systemd/system" "$here/sudokam-host-key.service"
    # shellcheck disable=SC2016
    printf '%s\n' "$keys" | in_root NAME="$user" sh -ec '
        folder=$(getent passwd "$NAME" | cut -d : -f 6)/.ssh
        umask 077
        mkdir -p "$folder"
        cat >"$folder/authorized_keys"
        chown -R "$NAME:" "$folder"
        [ "$(ssh-keygen -l -f "$folder/authorized_keys" | wc -l)" = "$(wc -l <"$folder/authorized_keys")" ]
        systemctl --quiet enable sudokam-host-key.service ssh.service' || fail "a key in $key_file is damaged"
    # The account has no password for sudo to ask for.
    put 440 etc/sudoers.d/010_sudokam <<<"$user ALL=(ALL) NOPASSWD: ALL"
    put 644 etc/ssh/sshd_config.d/00-sudokam.conf <<CONFIG
HostKey $kept/ssh/host_key
AuthenticationMethods publickey
PermitRootLogin no
CONFIG
}

# Checks the time zone and the country against the base's own tables, and sets `country` if Wi-Fi needs it.
check_place() {
    local zones=$root/usr/share/zoneinfo
    [ -z "$timezone" ] || cmp -s -n 4 "$zones/$timezone" <(echo TZif) ||
        fail "there is no time zone '$timezone'; \`timedatectl list-timezones\` names them"
    [ -n "$wifi" ] || return 0
    [ -e "$root/usr/sbin/NetworkManager" ] || fail "$base has no NetworkManager, which --wifi needs"
    [ -n "$country" ] || country=$(awk -v zone="$timezone" '!/^#/ && $3 == zone { print $1 }' "$zones/zone.tab")
    [ -n "$country" ] || fail "the time zone $timezone names no country for Wi-Fi: add --country"
    grep -q "^$country\s" "$zones/iso3166.tab" || fail "there is no country '$country'"
}

set_timezone() {
    ln -sfn "/usr/share/zoneinfo/$timezone" "$root/etc/localtime"
    put 644 etc/timezone <<<"$timezone"
}

switch_wifi() { printf '[main]\nWirelessEnabled=%s\n' "$1" | put 644 var/lib/NetworkManager/NetworkManager.state; }

add_wifi() {
    local escaped=${passphrase//\\/\\\\}
    {
        printf '[connection]\nid=sudokam\nuuid=%s\ntype=wifi\n' "$(</proc/sys/kernel/random/uuid)"
        # A device that is left alone never stops trying to join.
        printf 'autoconnect-retries=0\n'
        # As a list of bytes, the name needs no escapes.
        printf '\n[wifi]\nssid=%s\n' "$(printf %s "$wifi" | od -An -v -tu1 | xargs printf '%s;')"
        [ -z "$passphrase" ] || printf '\n[wifi-security]\nkey-mgmt=wpa-psk\npsk=%s\n' "${escaped// /\\s}"
    } | put 600 etc/NetworkManager/system-connections/sudokam.nmconnection
}

set_up_access() {
    close_every_login
    [ -z "$user" ] || add_user
    [ -z "$timezone" ] || set_timezone
    [ -z "$wifi" ] || add_wifi
    if [ -n "$wifi" ]; then switch_wifi true; else switch_wifi false; fi
}
