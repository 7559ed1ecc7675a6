#!/bin/bash
# Puts the server on the internet: its unit, Caddy in front for HTTPS, and a daily backup.
set -euo pipefail

# Tests put a folder in the place of /.
ETC=${COVECE_ONLINE_ROOT:-}/etc
SETTINGS=$ETC/default/covece
CADDYFILE=$ETC/caddy/Caddyfile
OURS=$ETC/caddy/covece
# With a *, these lines do no harm once the package is purged.
IMPORT_SITE="import $OURS/site*"
IMPORT_ROUTES="import $OURS/routes*"

usage() {
    cat <<'END'
Usage: covece-online [--print] NAME[/PATH]

Serves the game at https://NAME, such as covece.example.org or example.org/games/covece.
The name must point to this machine, and ports 80 and 443 must be open.
With --print it changes nothing, and prints the lines that a Caddy site needs.
END
}

fail() {
    printf 'covece-online: %s\n' "$*" >&2
    exit 1
}

# Sets name, path and url.
read_address() {
    local LC_ALL=C label='[a-zA-Z0-9][a-zA-Z0-9-]*'
    local pattern="^(https://)?($label(\.$label)+)((/[a-zA-Z0-9_~-][a-zA-Z0-9._~-]*)*)/?$"
    [[ $1 =~ $pattern ]] ||
        fail "'$1' is not a domain name, as covece.example.org or example.org/games/covece is"
    name=${BASH_REMATCH[2],,} path=${BASH_REMATCH[4]}
    url=https://$name$path
}

# setting VARIABLE: as the unit reads it, or nothing.
setting() {
    if [[ -r $SETTINGS ]]; then
        sed -n "s/^$1=//p" "$SETTINGS" | tail -n 1 | tr -d "\"'"
    fi
}

upstream() {
    local listen
    listen=$(setting COVECE_LISTEN)
    echo "${listen:-127.0.0.1:6644}"
}

routes() {
    if [[ -n $path ]]; then
        echo "redir $path $path/ permanent"
        echo "handle_path $path/* {"
    else
        echo "handle {"
    fi
    cat <<END
	reverse_proxy $(upstream) {
		# A request waits while covece restarts.
		lb_try_duration 5s
		# covece closes an idle connection after 60 seconds, so Caddy must let go of it sooner.
		transport http {
			keepalive 50s
		}
	}
}
END
}

site() {
    printf '%s {\n\t%s\n\trespond 404\n}\n' "$name" "$IMPORT_ROUTES"
}

check_machine() {
    [[ $(id -u) == 0 ]] || fail "this needs root: sudo covece-online $name$path"
    systemctl daemon-reload || fail "this needs systemd; elsewhere, use the container"
    # Caddy's other unit is set up through its API, and would forget that on a reload.
    if systemctl is-active --quiet caddy-api; then
        fail "Caddy runs without a Caddyfile here. Add to it what --print gives"
    fi
}

check_ports() {
    local others
    others=$(ss -Hltnp '( sport = :80 or sport = :443 )' | grep -v '"caddy"' || true)
    [[ -z $others ]] || fail "another program has port 80 or 443. Stop it, or make it the proxy, as
/usr/share/doc/covece/docs/hosting/server.md says.
$others"
}

# need COMMAND PACKAGE
need() {
    if ! command -v "$1" >/dev/null; then
        # One source that is out of reach fails the update, though the others may do.
        apt-get update -qq || true
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -o DPkg::Lock::Timeout=300 "$2" >/dev/null
        echo "Installed $2."
    fi
}

has_own_site() {
    grep -RqsE --exclude-dir=covece '^\s*import .*covece/routes' "$ETC/caddy"
}

write_caddy_files() {
    install -d -m 755 "$OURS"
    local notice='# covece-online writes this file anew each time.'
    printf '%s\n' "$notice" "$(routes)" >"$OURS/routes.caddy"
    if has_own_site; then
        rm -f "$OURS/site.caddy"
        return
    fi
    printf '%s\n' "$notice" "$(site)" >"$OURS/site.caddy"
    if ! grep -qsxF "$IMPORT_SITE" "$CADDYFILE"; then
        printf '\n%s\n' "$IMPORT_SITE" >>"$CADDYFILE"
    fi
}

# Unlike `caddy validate`, this opens none of the host's logs as root.
load_caddy_files() {
    caddy adapt --adapter caddyfile --config "$CADDYFILE" >/dev/null &&
        systemctl reload-or-restart caddy
}

restore_caddy_files() {
    rm -rf "$OURS"
    if [[ -d $1/covece ]]; then
        cp -a "$1/covece" "$OURS"
    fi
    cat "$1/Caddyfile" >"$CADDYFILE"
}

# Caddy takes the new files, or gets its old ones back.
set_up_caddy() (
    [[ -f $CADDYFILE ]] || fail "Caddy has no $CADDYFILE. Add to its set-up what --print gives"
    before=$(mktemp -d)
    trap 'rm -rf "$before"' EXIT
    cp -L "$CADDYFILE" "$before"
    if [[ -d $OURS ]]; then
        cp -a "$OURS" "$before"
    fi
    write_caddy_files
    if ! complaint=$(load_caddy_files 2>&1); then
        restore_caddy_files "$before"
        [[ $complaint != *"ambiguous site"*"$name"* ]] ||
            fail "Caddy already has a site for $name. Add this line inside its braces, and run this again:
    $IMPORT_ROUTES"
        fail "Caddy refused, and its files are as they were: $complaint"
    fi
    systemctl enable --quiet caddy
    echo "Caddy serves it by the files in $OURS, and renews its certificate."
)

start_server() {
    if [[ $(setting COVECE_PUBLIC_URL) != "$url" ]]; then
        # It may come to hold a database's password.
        (umask 077 && touch "$SETTINGS")
        sed -i --follow-symlinks -e '/^COVECE_PUBLIC_URL=/d' -e "\$a\\" "$SETTINGS"
        echo "COVECE_PUBLIC_URL=$url" >>"$SETTINGS"
    fi
    systemctl enable --quiet covece
    systemctl restart covece
    answers "http://$(upstream)" || fail "the server does not answer. See: journalctl -u covece"
    echo "The server runs, and starts with the machine. Its settings are in $SETTINGS."
}

start_backups() {
    if [[ $(setting COVECE_DB) == postgres*://* ]]; then
        systemctl disable --quiet --now covece-backup.timer
        echo "The rooms are in PostgreSQL, so their backup is left to you."
    else
        systemctl enable --quiet --now covece-backup.timer
        echo "Each day it makes a backup in /var/lib/covece/backups, and keeps a week of them."
    fi
}

# answers URL [FLAG…]: tries for half a minute, since a certificate takes a while.
answers() {
    curl -fs --noproxy '*' --max-time 5 --retry 30 --retry-delay 1 --retry-max-time 30 \
        --retry-all-errors "${@:2}" "$1/healthz" | grep -q '"status"'
}

go_online() {
    umask 022
    check_machine
    need ss iproute2
    check_ports
    need curl curl
    need caddy caddy
    set_up_caddy
    start_server
    start_backups
    # Through this machine's own Caddy: not every network lets it reach its public address.
    answers "$url" --resolve "$name:443:127.0.0.1" ||
        fail "all is set up, but $url/ does not answer yet. Check that $name points to this
machine, and that ports 80 and 443 are open. Caddy keeps trying; see: journalctl -u caddy"
    echo "Play at $url/"
}

if [[ $* == -h || $* == --help ]]; then
    usage
elif [[ $# == 2 && $1 == --print ]]; then
    read_address "$2"
    routes
elif [[ $# == 1 && $1 != -* ]]; then
    read_address "$1"
    go_online
else
    usage >&2
    exit 2
fi
