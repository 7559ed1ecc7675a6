#!/usr/bin/env bash
# A bad network, and a server that loses its latest changes.
# shellcheck source=tests/e2e/join/room.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/room.sh"

PROXY_SCRIPT=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)/proxy.js

# Red rolls a real die and has no move.
STUCK='"dice": "manual", "position": "red=0,0 green=0,0 turn=red", "rules": "tries=one"'

# ana_begins ADDRESS: as red, in lines.
ana_begins() {
    local link
    link=$(seat_host)
    arrives ana "${link/$ADDRESS/$1}" --plain
    wait_for 'green: free seat'
    BORIS=$(api "rooms/$ROOM/seats/green" -d '{"name": "Boris"}' | field token)
    wait_for 'Type start'
    press start Enter
    wait_for 'What does the die show?'
}

test_a_buffering_proxy_and_dropped_answers() {
    if ! command -v node >/dev/null; then
        echo 'SKIPPED: there is no node'
        return
    fi
    make_room "$STUCK"
    touch buffer
    node "$PROXY_SCRIPT" "$ADDRESS" >proxy 2>&1 &
    local proxy=$!
    eventually test -s proxy
    ana_begins "$(<proxy)"
    touch drop
    press 2 Enter
    wait_for 'Waiting for the server'
    rm drop
    wait_for 'Ana rolls 2' 'The connection is back.'
    view_has rolls 1 || fail 'the roll did not count once'
    api "rooms/$ROOM/actions" -H "Authorization: Bearer $BORIS" \
        -d "{\"rev\": $(view rev), \"action\": \"roll\", \"die\": 3}" >/dev/null
    wait_for 'Boris rolls 3'
    kill "$proxy"
}

test_a_restored_backup() {
    make_room "$STUCK"
    ana_begins "$ADDRESS"
    "$COVECE" backup copy.db --db "$SCRATCH/rooms.db" >/dev/null
    press 2 Enter
    wait_for 'Ana rolls 2'
    stop_server
    rm -f "$SCRATCH"/rooms.db*
    cp copy.db "$SCRATCH/rooms.db"
    start_server
    wait_for 'gone back to an earlier copy'
    press 5 Enter
    wait_for 'Ana rolls 5'
    view_has rolls 1 || fail 'the lost roll is back'
}

run_tests
