#!/usr/bin/env bash
# Keys and the mouse.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

has_rolled() {
    [[ $(grep -c '^red [1-6]' game.covece) == "$1" ]]
}

start_in_the_base() {
    start_game --position 'red=0 green=0 turn=red' --seed 1
}

test_a_double_tap_is_one_roll_and_a_new_press_another() {
    start_in_the_base
    press Enter Enter
    eventually has_rolled 1
    sleep 0.4
    count_is 1 'red ' game.covece
    press Enter
    eventually has_rolled 2
}

test_a_held_key_is_one_roll() {
    start_in_the_base
    press Enter
    eventually has_rolled 1
    # A keyboard waits before it starts to repeat.
    sleep 0.5
    press -N 30 Enter
    leave
    count_is 1 'red ' game.covece
}

test_a_double_tap_does_not_pick_a_piece() {
    start_game --position 'red=5,20 green=0,0 turn=red' --seed 1
    press Enter Enter
    leave
    [[ $(saved_rolls) == 'red '[1-6] ]] || fail "the record has '$(saved_rolls)'"
}

test_a_refused_piece_says_why_and_stays() {
    start_choice --dice manual
    press 4 Left
    wait_for 'You need a six'
    press Enter Left
    wait_for 'too big'
    press Enter 9
    wait_for 'Press the number of a piece'
    rolls_are 'red 4'
}

test_the_mouse_picks_on_the_board_and_in_the_panel() {
    start_choice --dice manual
    press 4
    # The first that the screen shows is the piece on the board.
    click_on '[1]'
    wait_for 'Turn: Boris'
    rolls_are 'red 4 12x16'
    click_on 'U undo'
    click_on 'moves 4 squares'
    wait_for 'Turn: Boris'
    rolls_are 'red 4 5-9'
}

test_the_mouse_rolls() {
    start_in_the_base
    click_on 'Turn: Ana'
    eventually has_rolled 1
}

test_a_cyrillic_keyboard_gives_commands() {
    start_in_the_base
    press у
    wait_for 'nothing to take back'
    press љ
    wait_for 'status 0'
}

test_a_held_u_takes_back_one_roll() {
    start_game --position 'red=0 green=0 turn=red' --dice manual
    press 1 2 3 4
    press -N 10 u
    leave
    rolls_are 'red 1 -,red 2 -,red 3 -'
}

run_tests
