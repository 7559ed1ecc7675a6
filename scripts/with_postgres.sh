#!/usr/bin/env bash
# with_postgres.sh COMMAND…: runs it beside a new PostgreSQL cluster on loopback, and removes that.
#
# The command finds the URL in COVECE_POSTGRES, and psql on its PATH. It can call this script again
# with --crash or --start. As root the cluster runs as nobody, since PostgreSQL refuses to be root.
set -euo pipefail

scripts=$(dirname -- "$0")
# shellcheck source=common.sh
source "$scripts/common.sh"
# shellcheck source=packages.sh
source "$scripts/packages.sh"

programs=$(postgres_programs) || fail "PostgreSQL is not installed; ./test.sh wide installs it"
export PATH="$programs:$PATH"

as_owner() (
    cd "$COVECE_CLUSTER"
    if [[ $(id -u) == 0 ]]; then
        set -- setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"
    fi
    LC_ALL=C "$@" >>commands.log 2>&1 9>&-
)

start() {
    as_owner pg_ctl start --pgdata=data --log=log -o "-p $COVECE_CLUSTER_PORT -h 127.0.0.1 -k ''"
}

crash() {
    as_owner pg_ctl stop --pgdata=data --mode=immediate
}

remove() {
    crash || true
    rm -rf "$COVECE_CLUSTER"
}

# Below the ports that the system hands out, so that none takes it during a restart.
start_on_free_port() {
    for _ in 1 2 3 4 5; do
        export COVECE_CLUSTER_PORT=$((20000 + RANDOM % 10000))
        start && return
    done
    return 1
}

make_folder() {
    COVECE_CLUSTER=$(mktemp -d "$1/covece-postgres-XXXXXX")
    export COVECE_CLUSTER
    od -An -N12 -tx1 /dev/urandom | tr -d ' ' >"$COVECE_CLUSTER/password"
    if [[ $(id -u) == 0 ]]; then
        chown -R nobody "$COVECE_CLUSTER"
    fi
}

case ${1:-} in
'') fail "give a command to run" ;;
--start) start ;;
--crash) crash ;;
*)
    make_folder "${TMPDIR:-/tmp}"
    # Root's own TMPDIR may be closed to others.
    if ! as_owner test -w "$COVECE_CLUSTER"; then
        rm -rf "$COVECE_CLUSTER"
        make_folder /tmp
    fi
    trap remove EXIT
    if ! as_owner initdb --pgdata=data --username=covece --pwfile=password --auth=scram-sha-256 \
        --encoding=UTF8 --no-locale --no-sync || ! start_on_free_port; then
        cat "$COVECE_CLUSTER"/*log >&2
        fail "PostgreSQL did not start"
    fi
    password=$(<"$COVECE_CLUSTER/password")
    COVECE_POSTGRES="postgresql://covece:$password@127.0.0.1:$COVECE_CLUSTER_PORT/postgres" "$@"
    ;;
esac
