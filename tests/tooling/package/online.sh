#!/usr/bin/env bash
# covece-online and the package's scripts, on a folder that stands for a machine. Real Caddy reads
# the files that they write, but nothing is started.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR source=../setup/harness.sh
source "$(dirname -- "$0")/../setup/harness.sh"

OWN_SITE=$'example.org {\n\trespond "mine"\n}'

# stand_in COMMAND SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

set_up() {
    mkdir -p bin etc/caddy etc/default
    export COVECE_ONLINE_ROOT=$PWD HOME=$PWD PATH=$PWD/bin:$PATH
    echo "$OWN_SITE" >etc/caddy/Caddyfile
    stand_in id 'echo 0'
    stand_in ss true
    stand_in apt-get false
    stand_in curl "echo '{\"status\":\"ok\"}'"
    stand_in systemctl "echo \"\$*\" >>calls; [ \$1 != is-active ]"
    stand_in deb-systemd-invoke 'echo "$*" >>calls'
}

online() {
    "$ROOT/packaging/online/covece-online.sh" "$@"
}

# Leaves what Caddy would serve in `served`.
read_sites() {
    caddy adapt --config etc/caddy/Caddyfile >served 2>err || fail "Caddy refuses: $(cat err)"
    holds served mine
}

# maintain SCRIPT ARGUMENT…: as dpkg would call it, with this folder in the place of systemd's.
maintain() {
    : >calls
    sed "s|/run/systemd/system|$PWD|" "$ROOT/packaging/debian/$1" >script
    expect 0 env "DPKG_ROOT=${DPKG_ROOT:-}" sh script "${@:2}"
}

test_it_adds_a_site_and_can_be_run_again() {
    printf 'COVECE_LISTEN="127.0.0.1:7000"' >etc/default/covece
    expect 0 online first.example.org
    expect 0 online https://Second.example.org/games/covece/
    holds out 'Play at https://second.example.org/games/covece/'
    is etc/default/covece 'COVECE_LISTEN="127.0.0.1:7000"
COVECE_PUBLIC_URL=https://second.example.org/games/covece'
    read_sites
    holds served '"strip_path_prefix":"/games/covece"'
    holds served 127.0.0.1:7000
    expect 1 grep first served
    holds calls 'restart covece'
    holds calls 'enable --quiet --now covece-backup.timer'
    cp -r etc before
    expect 0 online second.example.org/games/covece
    diff -r before etc
}

test_it_joins_a_site_only_by_a_line_that_the_host_adds() {
    cp -r etc before
    expect 1 online example.org/covece
    diff -r before etc
    sed -i "1a $(tail -n 1 err)" etc/caddy/Caddyfile
    expect 0 online example.org/covece
    read_sites
    holds served 127.0.0.1:6644
}

test_a_reload_that_fails_leaves_the_files_as_they_were() {
    expect 0 online first.example.org
    cp -r etc before
    stand_in systemctl "[ \$1 = daemon-reload ]"
    expect 1 online second.example.org
    holds err 'Caddy refused'
    diff -r before etc
}

test_it_refuses_before_it_changes_anything() {
    cp -r etc before
    local address
    for address in localhost http://a.org 'a.org {' a.org:8443 a.org/../b $'a.org\nb.org'; do
        expect 1 online "$address"
        holds err 'is not a domain name'
    done
    expect 2 online
    stand_in ss "echo 'LISTEN *:80 users:((\"nginx\"))'"
    expect 1 online covece.example.org
    holds err nginx
    stand_in id 'echo 1000'
    expect 1 online covece.example.org
    holds err 'needs root'
    diff -r before etc
}

test_an_upgrade_restarts_the_server_and_removal_stops_it() {
    maintain postinst configure ''
    is calls '--system daemon-reload'
    maintain prerm upgrade 0.2.0
    is calls ''
    maintain postinst configure 0.1.0
    holds calls 'try-restart covece.service'
    maintain prerm remove
    is calls 'stop covece-backup.timer covece-backup.service covece.service'
}

test_purging_leaves_caddy_with_its_own_sites() {
    expect 0 online covece.example.org
    DPKG_ROOT=$PWD maintain postrm purge
    read_sites
    expect 1 grep covece.example.org served
    [[ ! -e etc/default/covece ]] || fail "the settings are still there"
}

run_tests
