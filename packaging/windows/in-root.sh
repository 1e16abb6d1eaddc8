#!/usr/bin/env bash
# Runs a command in a Debian 13 root that has MinGW, Wine and Qt's sources, with the checkout at
# /surefoot. Debian 13 is the first whose Qt and MinGW suit each other. The root is made on first
# use. It needs the superuser. Usage: in-root.sh FOLDER COMMAND...
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
root=$1
shift

packages=(
    cmake ninja-build ccache g++ g++-mingw-w64-x86-64-posix dpkg-dev make tcl nsis zip unzip
    qt6-base-dev qt6-base-dev-tools qt6-base-private-dev qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n qt6-shadertools-dev googletest
    wine wine64 gstreamer1.0-plugins-base pulseaudio pulseaudio-utils
    xvfb xauth xdotool locales-all fonts-dejavu-core fonts-noto-cjk
)

if [[ ! -f $root/etc/apt/sources.list.d/sources.list ]]; then
    # shellcheck disable=SC2016 # The field is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    debootstrap --variant=minbase trixie "$root" ${mirror:+"$mirror"} >&2
    apt-config dump | sed -n '/^Acquire::https\?::Proxy/p' >"$root/etc/apt/apt.conf.d/proxy"
    sed 's/^deb /deb-src /' "$root/etc/apt/sources.list" >"$root/etc/apt/sources.list.d/sources.list"
fi

# The mounts live in a namespace of their own, and go with the command.
enter() {
    # shellcheck disable=SC2016
    unshare --mount bash -ec '
        mkdir -p "$1/surefoot"
        mount --bind "$2" "$1/surefoot"
        [[ ! -d $2/../shared ]] || mount --mkdir --bind -o ro "$2/../shared" "$1/shared"
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        exec chroot "$1" env -C /surefoot HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:3}"
    ' - "$root" "$checkout" "$@"
}

if [[ $(cat "$root/packages" 2>/dev/null) != "${packages[*]}" ]]; then
    enter apt-get -qq update >&2
    enter env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install -y --no-install-recommends "${packages[@]}" >&2
    echo "${packages[*]}" >"$root/packages"
fi
enter "$@"
