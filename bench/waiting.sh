#!/usr/bin/env bash
# Usage: bench/waiting.sh PROGRAM
# The full screen's peak memory over a whole game, and what it uses while it waits for a key.
# Needs tmux and curl, and Linux for /proc.
set -- "$(realpath -- "${1:?Usage: bench/waiting.sh PROGRAM}")"
# shellcheck source=../tests/e2e/join/room.sh
source "$(dirname -- "$0")/../tests/e2e/join/room.sh"

MOST_BYTES=15000000
SETTLE_SECONDS=3 # The confetti falls for a little less.
WAIT_SECONDS=5

# Nanoseconds on a processor, and how often it has been put on one.
usage() {
    cut -d ' ' -f 1,3 "/proc/$(<pid)/schedstat"
}

measure_waiting() {
    local time_before runs_before time runs
    sleep "$SETTLE_SECONDS"
    read -r time_before runs_before < <(usage)
    ((runs_before > 0)) || fail 'this kernel does not count wake-ups'
    sleep "$WAIT_SECONDS"
    read -r time runs < <(usage)
    echo "  $1, $WAIT_SECONDS s: $((time - time_before)) ns, $((runs - runs_before)) wake-ups"
    ((time == time_before && runs == runs_before)) || fail 'it works while it waits'
}

# measure_memory WHERE PID ROLLS
measure_memory() {
    local bytes
    bytes=$(awk '$1 == "VmHWM:" { print $2 * 1024 }' "/proc/$2/status")
    echo "  peak memory $1, after $3 rolls: $bytes bytes"
    ((bytes < MOST_BYTES)) || fail 'it takes too much memory'
}

rolls_saved() {
    grep -cE '^[a-z]+ [1-6]' game.covece
}

start_four_seats() {
    start play --red Ana --blue bot:easy --green bot:medium --yellow bot:medium --first red \
        --seed 1 --pace instant --record game.covece
    wait_for 'Turn: Ana'
}

has_gone_beyond() {
    ! view_has rev "$1"
}

test_a_game_in_the_smallest_window() {
    start_four_seats
    measure_waiting 'waiting for a roll'
    play_until 'Rematch'
    measure_waiting 'at the end screen'
    measure_memory 'at 80x24' "$(<pid)" "$(rolls_saved)"
}

test_a_game_on_the_largest_board() {
    start_four_seats
    resize 200 60
    play_until 'Rematch'
    measure_memory 'at 200x60' "$(<pid)" "$(rolls_saved)"
}

test_a_game_in_a_room() {
    begin_game '"pieces": 2'
    until view_has phase over; do
        eventually both_play_until has_gone_beyond "$(view rev)"
    done
    measure_memory 'in a room' "$(<ana/pid)" "$(view rolls)"
}

test_the_menu() {
    start
    wait_for 'New game'
    measure_waiting 'at the menu'
}

run_tests
