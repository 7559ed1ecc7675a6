#!/usr/bin/env bash
# The terminal is given back as it was, on every way out.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

# Whether it is on the other screen, shows the cursor, reports the mouse and has the keypad on.
modes_are() {
    local format='#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{keypad_cursor_flag}'
    [[ $(terminal display-message -t "$SESSION:" -p "$format") == "$1" ]]
}

is_taken_over() {
    wait_for 'Choose a piece.'
    eventually modes_are '1 0 1 1'
}

start_and_roll() {
    start_choice --dice manual
    press 4
    is_taken_over
}

is_restored_with_status() {
    wait_for "status $1"
    modes_are '0 1 0 0' || fail 'the terminal is left in a mode of the game'
    cmp modes-before modes-after
    rolls_are 'red 4'
}

test_q() {
    start_and_roll
    press q
    is_restored_with_status 0
    says 'game.covece'
}

test_ctrl_c() {
    start_and_roll
    press C-c
    is_restored_with_status 0
}

test_sigterm() {
    start_and_roll
    signal TERM
    is_restored_with_status 143
}

test_ctrl_z_and_back() {
    start_and_roll
    press C-z
    is_restored_with_status $((128 + $(kill -l TSTP)))
    press Enter
    is_taken_over
    press q
    is_restored_with_status 0
}

test_q_in_a_window_that_is_too_small() {
    start_and_roll
    resize 60 20
    wait_for 'too small'
    press q
    is_restored_with_status 0
}

run_tests
