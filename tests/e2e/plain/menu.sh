#!/usr/bin/env bash
# The menu and the set-up.
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

test_the_second_key_is_the_first_roll() {
    USER=ana run '\n\n' --plain
    says '1. New game' 'First to play' 'Press Enter.' ' rolls ' 'saved in'
}

test_set_up_is_offered_again() {
    run '3\nMila\n1\n1\n1\n\n9\nbot:nobody\n3\n\n\nyes\n2\n\n\n2\n\n\n\n2\nyes\nyes\n\n' --plain
    says 'at least two seats' 'not one of the choices' 'there is no bot' 'Three tries:' \
        'will take about' 'Mila (red); Cica (medium), blue.' \
        'Three tries: only at the start; Capturing: a must' 'What does the die show?'
    run '3\n\n\n\n\n\n\n\n\n' --plain
    says 'Enter keeps: Mila.' 'Enter keeps: nobody.' 'Capturing: a must' 'Enter for 2.' \
        'on START? Type yes or no; Enter is yes.' 'shows? Type yes or no; Enter is yes.'
}

test_continue_offers_the_unfinished_games() {
    run '2\n' --plain
    says 'no unfinished game to continue'
    play '' --dice 1,2
    run '2\n3\n' --plain
    says '2. Continue: Ana (red); Boris (green). 2 rolls so far.' 'Red rolls 2.' '1 try left'
    rolls_are 'red 1 -,red 2 -,red 3 -'
}

test_a_damaged_save_is_named_and_kept() {
    play '' --dice 1
    echo 'red 9 -' >>game.covece
    cp game.covece before
    run '5\n' --plain
    count_is 1 'game.covece:' err
    cmp before game.covece
}

test_the_language_is_remembered() {
    run '6\n3\n' --plain
    run '5\n' --plain
    says 'Нова партија' 'Како се игра'
}

test_watching_bots() {
    run '4\n' --plain
    says ' wins!' 'Place 1:'
}

run_tests
