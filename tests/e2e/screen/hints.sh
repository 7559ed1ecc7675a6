#!/usr/bin/env bash
# Hints, winning chances and the bots' levels.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

test_a_hint_ranks_the_moves_and_enter_plays_the_best() {
    start_choice --dice manual
    press h
    wait_for 'Ask for a hint when'
    count_is 0 '%'
    press 4
    wait_for 'H hint'
    press Down s
    wait_for 'Your chance to win:' "It sends an opponent's piece"
    says '▸ ★1★' '[2]'
    count_is 2 '%'
    press Enter
    eventually grep -q '12x16' game.covece
}

test_a_hint_keeps_the_numbers_of_the_pieces() {
    start_game --position 'red=0,0,12,25 green=0,0,0,36 turn=red' --dice manual
    press 4
    wait_for 'H hint'
    press h
    wait_for '▸ ★2★'
    press 1
    eventually grep -q '25-29' game.covece
}

test_chances_wait_for_the_piece() {
    mkdir -p config/covece
    printf 'covece settings 1\nchances: yes\n' >config/covece/settings
    start play --red Ana --green Boris --pace slow --dice manual \
        --position 'red=36,42,43,44 green=0,0,0,5 turn=red'
    wait_for 'Roll the die.'
    says '■■■□ 9' '%'
    press 5
    # The game is won as soon as the piece sets out, and then has no chances.
    wait_for '[1]'
    eventually is_walking
    count_is 2 '%'
    wait_for 'Ana wins!'
}

is_walking() {
    ! shows '[1]'
}

test_set_up_offers_every_level() {
    start
    wait_for '▸ New game'
    press Down Enter
    wait_for 'Start the game'
    press_home
    wait_for '‹ Usual, ' 'Short, '
    press Right
    wait_for '‹ Long, ' '‹ 4 ›'
    press Right
    wait_for '‹ Short, ' '‹ 2 ›'
    press Down
    local manner
    for manner in 'like a young child' 'Plays sensibly' 'Weighs every move' 'Thinks several'; do
        press Right
        wait_for "$manner"
    done
}

run_tests
