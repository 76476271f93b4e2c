# shellcheck shell=bash disable=SC2034,SC2154
# Reads and checks the options of `build`, and asks for the secrets, which no option carries.

panels=$(sed -n 's/^Choices-C: //p' "$here/../deb/templates")
languages=$(basename -s .ftl "$here"/../../src/language/*.ftl | paste -sd , | sed 's/,/, /g')
usage="Usage (as root): packaging/image/build [OPTION...] BASE.img

BASE.img may be compressed with xz, as it is downloaded. It is not changed.

  --panel NAME     $panels [default: ${panels%%,*}]
  --gauge          a MAX17040 or MAX17048 fuel gauge is on the I2C pins
  --kiosk          for strangers, one after another
  --code DIGITS    the 4 to 8 digits that open a kiosk's operator menu, or - to be asked [default: no such menu]
  --language CODE  $languages [default: en]
  --user NAME      an account with sudo; without --ssh-key its password is asked for [default: no login at all]
  --ssh-key FILE   public keys with which that user logs in over SSH [default: SSH is off]
  --wifi NAME      a network to join; its passphrase is asked for [default: Wi-Fi is off]
  --timezone ZONE  such as Europe/Berlin [default: that of the base]
  --country CODE   whose Wi-Fi channels to use, such as DE [default: that of --timezone]
  --package FILE   the package to install [default: the newest that packaging/deb/build has made]
  --output FILE    the image to write [default: sudokam.img]

With no terminal, the answers are read from standard input, a line each: code, password, passphrase."

read_options() {
    panel=${panels%%,*} gauge=false kiosk=false code=none language=en package='' output=sudokam.img
    user='' key_file='' wifi='' timezone='' country=''
    local options
    options=$(getopt -n image/build -o h \
        -l help,panel:,gauge,kiosk,code:,language:,user:,ssh-key:,wifi:,timezone:,country:,package:,output: -- "$@") || exit 2
    eval set -- "$options"
    while [ "$1" != -- ]; do
        case $1 in
            -h | --help) echo "$usage" && exit ;;
            --gauge) gauge=true && shift && continue ;;
            --kiosk) kiosk=true && shift && continue ;;
            --panel) panel=$2 ;;
            --code) code=$2 ;;
            --language) language=$2 ;;
            --user) user=$2 ;;
            --ssh-key) key_file=$2 ;;
            --wifi) wifi=$2 ;;
            --timezone) timezone=$2 ;;
            --country) country=${2^^} ;;
            --package) package=$2 ;;
            --output) output=$2 ;;
        esac
        [ -n "$2" ] || fail "$1 is empty"
        shift 2
    done
    [ $# = 2 ] || { echo "$usage" >&2; exit 2; }
    base=$2

    check_handheld
    check_access
    check_files
    [ "$(id -u)" = 0 ] || fail "mounting the image needs root: run this with sudo"
}

check_handheld() {
    grep -qxF -- "$panel" <<<"${panels//, /$'\n'}" || fail "there is no panel '$panel'; the panels are $panels"
    [[ $language =~ ^(${languages//, /|})$ ]] || fail "there is no language '$language'; the languages are $languages"
    [[ $code =~ ^([0123456789]{4,8}|none|-)$ ]] || fail "the code must be 4 to 8 digits"
    [ "$code" = none ] || $kiosk || fail "only a kiosk has a code: add --kiosk"
    [ "$code" != none ] || ! $kiosk || warn "without --code, no menu of the kiosk powers it off or shows what is wrong"
}

check_access() {
    [[ -z $user || $user =~ ^[a-z][a-z0-9_-]{0,31}$ ]] ||
        fail "a user's name is up to 32 small letters, digits, - and _, and starts with a letter"
    [ -z "$key_file" ] || [ -n "$user" ] || fail "--ssh-key needs an account to log in to: add --user"
    keys=''
    [ -z "$key_file" ] || read_keys
    [ ${#wifi} -le 32 ] || fail "the name of a Wi-Fi network is at most 32 bytes long"
    [ -z "$wifi" ] || [ -n "$timezone$country" ] || fail "Wi-Fi channels depend on the country: add --timezone or --country"
    [ -z "$country" ] || [ -n "$wifi" ] || fail "--country is only for Wi-Fi: add --wifi"
    [[ -z $country || $country =~ ^[A-Z]{2}$ ]] || fail "a country is two letters, such as DE"
    [[ -z $timezone || $timezone =~ ^[A-Za-z][A-Za-z0-9_+/-]*$ ]] || fail "a time zone is written like Europe/Berlin"
}

# No message quotes the file, which may be a private key that was named by mistake.
read_keys() {
    [ -r "$key_file" ] && [ ! -d "$key_file" ] || fail "--ssh-key must name a file that can be read, such as ~/.ssh/id_ed25519.pub"
    # An editor on Windows adds a byte order mark and carriage returns.
    keys=$(head -c 100000 -- "$key_file" | tr -d '\0\r' | sed -E '1s/^\xef\xbb\xbf//; s/^\s+//; /^(#|$)/d')
    [[ $keys != *'PRIVATE KEY'* && $keys != PuTTY-User-Key* ]] || fail "$key_file is a private key; name its .pub file"
    ! grep -qvE '(^| )(ssh|ecdsa|sk)-[a-z0-9@.-]+ AAAA[A-Za-z0-9+/=]+( |$)' <<<"$keys" ||
        fail "$key_file must hold OpenSSH public keys, one a line, such as 'ssh-ed25519 AAAA...'"
}

check_files() {
    [ -f "$base" ] || fail "$base is not a file"
    [ ! "$base" -ef "$output" ] || fail "$output is the base image; name another with --output"
    [ ! -e "$output" ] || [ -f "$output" ] || fail "$output is not a file; write an image, and flash that"
    [ -w "$(dirname -- "$output")" ] || fail "the folder of $output cannot be written to"
    if [ -z "$package" ]; then
        for made in "${CARGO_TARGET_DIR:-$here/../../target}"/sudokam_*_arm64.deb; do
            [ ! "$made" -nt "$package" ] || package=$made
        done
        [ -n "$package" ] || fail "there is no package yet: run packaging/deb/build, or name one with --package"
    fi
    [ -f "$package" ] || fail "$package is not a file"
}

# Sets `answer` to a secret: typed twice and unseen at a terminal, or else the next line of standard input.
ask() {
    local again
    if [ -t 0 ]; then
        IFS= read -rs -p "Type $1: " answer && IFS= read -rs -p $'\nAnd again: ' again || fail "$1 was not given"
        echo >&2
        [ "$answer" = "$again" ] || fail "the two differ"
    else
        IFS= read -r answer || [ -n "$answer" ] || fail "standard input has no line for $1"
        answer=${answer#$'\xef\xbb\xbf'} && answer=${answer%$'\r'}
    fi
}

# Secrets stay in unexported variables, and reach other programs only through pipes.
ask_for_secrets() {
    unset answer password passphrase
    password='' passphrase=''
    if [ "$code" = - ]; then
        ask "the operator's code" && code=$answer
        [[ $code =~ ^[0123456789]{4,8}$ ]] || fail "the code must be 4 to 8 digits"
    fi
    if [ -n "$user" ] && [ -z "$keys" ]; then
        ask "a password for $user" && password=$answer
        [ -n "$password" ] || fail "$user needs a password, or else --ssh-key"
    fi
    if [ -n "$wifi" ]; then
        ask "the Wi-Fi passphrase (nothing for an open network)" && passphrase=$answer
        [[ $passphrase =~ ^([^[:cntrl:]]{8,63}|[[:xdigit:]]{64}|)$ ]] ||
            fail "a Wi-Fi passphrase is 8 to 63 characters, or 64 hexadecimal digits"
        [ -n "$passphrase" ] || warn "with no passphrase, the Wi-Fi network is taken to be open"
    fi
}
