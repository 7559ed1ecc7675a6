#!/usr/bin/env bash
# Stands in for the tool that it is linked as. The machine is a folder, $MACHINE: it has bin/,
# a file in libraries/ for each library, its user's id in uid, and what was called in calls.
set -eu
tool=${0##*/}

install_packages() {
    local package
    for package in "$@"; do
        case $package in
        *sodium*) touch "$MACHINE/libraries/libsodium" ;;
        wasi-libc) ln -s cc "$MACHINE/bin/clang" ;;
        scdoc) ln -s cc "$MACHINE/bin/scdoc" ;;
        esac
    done
}

# The game that it builds prints its folder, its arguments and its input.
build() {
    mkdir "$MACHINE/building" # Fails if another build is under way.
    sleep "${BUILD_SECONDS:-0}"
    printf '#!/usr/bin/env bash\npwd; printf "[%%s]" "$@"; cat; exit 7\n' >"$1/covece"
    chmod +x "$1/covece"
    rmdir "$MACHINE/building"
}

case $tool in
id) cat "$MACHINE/uid" ;;
pkg-config) [[ -e $MACHINE/libraries/$2 ]] ;;
apt-get | dnf | brew | sudo | cmake)
    if [[ $1 == --prefix ]]; then
        echo "$MACHINE"
        exit
    fi
    echo "$tool $*" | tee -a "$MACHINE/calls"
    cat >/dev/null # Swallows the game's input, if it is let near it.
    [[ ${BROKEN:-} != "$tool" ]]
    case "$tool $1" in
    sudo*) exec "$@" ;;
    *install) install_packages "$@" ;;
    *--build) build "$2" ;;
    esac
    ;;
esac
