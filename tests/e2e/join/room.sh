# shellcheck shell=bash
# A server on loopback, and people who each have a home and a terminal of their own.
# shellcheck source=tests/e2e/screen/playing.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../screen/playing.sh"
unset http_proxy all_proxy ALL_PROXY
SERVER_PID=
ADDRESS=127.0.0.1:0

stop_server() {
    if [[ -n $SERVER_PID ]]; then
        kill -s KILL "$SERVER_PID"
        wait "$SERVER_PID" 2>/dev/null || true
        SERVER_PID=
    fi
}

end_everyone() {
    for PID_FILE in "$SCRATCH"/*/*/pid; do
        end_program
    done
}
trap 'end_everyone; stop_server; terminal kill-server 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT

# After the first time, it keeps its port and its rooms.
start_server() {
    local log=$SCRATCH/server.log
    : >"$log"
    "$COVECE" serve --listen "$ADDRESS" --db "$SCRATCH/rooms.db" --no-rate-limit >"$log" &
    SERVER_PID=$!
    eventually grep -q '^listening on' "$log"
    ADDRESS=$(sed -n 's|^listening on http://||p' "$log")
}

# api PATH [CURL ARGUMENT…]
api() {
    curl -fsS -H 'Content-Type: application/json' "http://$ADDRESS/api/$1" "${@:2}"
}

# field NAME: the first such member of the JSON on standard input.
field() {
    grep -oE "\"$1\": ?\"?[^\",}]*" | sed -nE '1s/^[^:]*: ?"?//p'
}

view() {
    api "rooms/$ROOM" | field "$1"
}

view_has() {
    [[ $(view "$1") == "$2" ]]
}

salted_seats_are() {
    (($(api "rooms/$ROOM" | grep -oE '"salted": ?true' | wc -l) == $1))
}

# make_room FIELDS: for two people, red and green. Sets ROOM, HOST and LINK.
make_room() {
    local answer
    end_everyone
    [[ -n $SERVER_PID ]] || start_server
    answer=$(api rooms -d "{\"seats\": {\"red\": \"human\", \"green\": \"human\"}, $1}")
    ROOM=$(field room <<<"$answer")
    HOST=$(field host <<<"$answer")
    LINK=http://$ADDRESS/r/$ROOM
}

# Seats the host as red, as the page does, and prints the link that moves the seat elsewhere.
seat_host() {
    local key=00112233445566778899aabbccddeeff
    api "rooms/$ROOM/seats/red" -H "Authorization: Bearer $HOST" \
        -d "{\"name\": \"Ana\", \"key\": \"$key\"}" >/dev/null
    echo "$LINK#seats=red.$key"
}

declare -A TERMINALS
LAST_TERMINAL=0

# arrives NAME ARGUMENT…: runs join, or COMMAND, in a new terminal, which the helpers then speak to.
arrives() {
    local name=$1
    shift
    mkdir -p "$name"
    cd "$name" || exit
    PID_FILE=$PWD/pid
    SESSION=$LAST_TERMINAL
    start "XDG_STATE_HOME=$PWD/state" "XDG_CONFIG_HOME=$PWD/config" "${COMMAND:-join}" --pace instant "$@"
    LAST_TERMINAL=$SESSION
    TERMINALS[$name]=$SESSION
    cd .. || exit
}

# at NAME
at() {
    SESSION=${TERMINALS[$1]}
    PID_FILE=$PWD/$1/pid
}

begin_game() {
    make_room "$1"
    arrives ana "$(seat_host)"
    wait_for 'Ana (you)' 'free seat'
    arrives boris "$LINK"
    wait_for 'Enter takes this seat.'
    press Enter
    wait_for 'Player_'
    press x C-u B o r i s Enter
    wait_for 'Boris (you)' 'Waiting for the host'
    at ana
    wait_for 'Boris' 'Start the game'
    press Enter
    wait_for 'Turn: '
}

# A click rolls, and 1 moves.
both_play_until() {
    local name
    for name in ana boris; do
        at "$name"
        press -l "$(click_code 22 11)1"
    done
    "$@"
}
