# shellcheck shell=bash
# Playing on the full screen.
# shellcheck source=tests/e2e/plain/tmux.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../plain/tmux.sh"

# start_game FLAG…: Ana as red against Boris as green, saved in game.covece.
start_game() {
    start play --red Ana --green Boris --pace instant --record game.covece "$@"
    wait_for 'Turn: Ana'
}

# start_choice FLAG…: Ana is to roll. With a 4 she can play 12x16 or 5-9.
start_choice() {
    start_game --position 'red=0,5,12,41 green=0,0,0,36 turn=red' "$@"
}

# These two are named in xterm's way, which is not tmux's.
press_home() {
    press -l $'\eOH'
}

press_end() {
    press -l $'\eOF'
}

leave() {
    press q
    wait_for 'status 0'
}

# What the terminal sends for a click on COLUMN and ROW, both from 1.
click_code() {
    printf '\e[<0;%d;%dM\e[<0;%d;%dm' "$1" "$2" "$1" "$2"
}

# place_of TEXT: the column and row where it first stands, in characters from 1.
place_of() {
    local row=0 line before
    while IFS= read -r line; do
        row=$((row + 1))
        if [[ $line == *"$1"* ]]; then
            before=${line%%"$1"*}
            echo "$((${#before} + 1)) $row"
            return
        fi
    done <out
}

click_on() {
    local column row
    wait_for "$1"
    read -r column row < <(place_of "$1")
    press -l "$(click_code "$column" "$row")"
    # Clicks in quick succession are a double tap.
    sleep 0.4
}

# A click rolls and 1 moves. Neither chooses anything on the end screen, as Enter would.
play_some_turns_unless() {
    local turn
    if shows "$1"; then
        return
    fi
    turn=$(click_code 22 11)1
    press -l "$turn$turn$turn$turn$turn"
    return 1
}

# play_until TEXT
play_until() {
    eventually play_some_turns_unless "$1"
}
