#!/usr/bin/env bash
# Keys on a real terminal.
# shellcheck source=tmux.sh
source "$(dirname -- "$0")/tmux.sh"

leave() {
    press quit Enter
    wait_for 'status 0'
}

test_a_double_tap_or_a_burst_is_one_roll() {
    start play --plain --red Ana --green Boris --first red --seed 1 --record game.covece
    wait_for '3 tries left'
    press Enter Enter Enter Enter Enter Enter
    leave
    count_is 1 'Ana rolls'
}

test_a_new_press_rolls_again() {
    start play --plain --red Ana --green Boris --position 'red=0 green=0 turn=red' --seed 1
    wait_for '3 tries left'
    press Enter
    wait_for '2 tries left'
    sleep 1.1
    press Enter
    leave
    count_is 2 'Ana rolls'
}

test_enter_during_the_bots_turn_spends_no_try() {
    start play --plain --red Ana --green bot:easy --position 'red=0 green=5 turn=green' --seed 1 \
        --pace slow
    wait_for 'At the table'
    press Enter
    wait_for '3 tries left'
    leave
    count_is 0 'Ana rolls'
}

test_watched_bots_can_be_paused() {
    start play --plain --red bot:easy --green bot:easy --pace slow
    wait_for 'to pause'
    press Enter
    wait_for 'Paused.'
    leave
}

test_replay_goes_a_roll_at_a_time() {
    play '' --dice 1,2,3,4,5
    start replay --plain game.covece
    wait_for 'Enter shows'
    press Enter 4 Enter back Enter
    leave
    says '1. Red rolls 1.' '4. Green rolls 4.' '3. Red rolls 3.'
    count_is 0 'rolls 2.'
}

run_tests
