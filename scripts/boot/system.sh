# shellcheck shell=bash
# The checks of what packaging/image/build does to the system around sudokam. guest.sh runs them.

not() { ! "$@"; }
booted() { [[ $(systemctl is-system-running --wait) =~ running|degraded ]]; }

first_boot_is_skipped() {
    booted
    check "the user wizard is closed" [ ! -e /run/first-boot/userconfig ]
    check "no other step of a first boot has run, cloud-init included" [ "$(ls /run/first-boot)" = control ]
    check "nothing resizes the root or reboots" not grep -qE 'firstboot| resize' /proc/cmdline
    check "no account has a password, or an empty one" not grep -qvE '^[^:]+:[!*]+:' /etc/shadow
}

card_is_read_only() {
    check "the root is read-only" grep -q ' / ext4 ro,' /proc/mounts
    check "so is the boot partition" soon grep -q ' /boot/firmware vfat ro,' /proc/mounts
}

# Logs in to this machine as a user, with a key of the kit, and runs a command.
log_in() { ssh -n -i "/run/kit/$2" -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "$1@127.0.0.1" "${@:3}" 2>&1; }
host_key() { cksum </persist/ssh/host_key | tr ' ' -; }
wifi_setting() { LC_ALL=C.UTF-8 nmcli --escape no --show-secrets -g "$1" connection show sudokam; }

operator_gets_in() {
    systemctl --failed --no-legend --plain
    check "no service fails on the read-only root" [ "$(systemctl is-system-running)" = running ]
    check "the operator's key logs in, and has sudo" grep -qx 0 <(log_in ada operator sudo -n id -u)
    check "another key is refused, and no password is asked for" grep -qF 'denied (publickey)' <(log_in ada stranger true)
    check "the base's account is gone" not grep -q ^pi: /etc/passwd
    check "the time zone is the one given" [ "$(date -d @0 +%Z)" = CET ]
    check "NetworkManager reads the network's name as it was given" [ "$(wifi_setting 802-11-wireless.ssid)" = "$(sed -n 1p wifi)" ]
    check "and its passphrase" [ "$(wifi_setting 802-11-wireless-security.psk)" = "$(sed -n 2p wifi)" ]
    check "only root can read that" [ "$(stat -c %a:%U /etc/NetworkManager/system-connections/sudokam.nmconnection)" = 600:root ]
    check "Wi-Fi is on" [ "$(nmcli radio wifi)" = enabled ]
    check "its country is the time zone's" grep -q ieee80211_regdom=DE /proc/cmdline
}

nobody_gets_in() {
    check "SSH is off" grep -q 'Connection refused' <(log_in pi operator true)
    check "no account has a key" [ -z "$(find /root /home -name authorized_keys)" ]
    check "Wi-Fi is off" [ "$(nmcli radio wifi)" = disabled ]
}
