#!/usr/bin/env bash
# "Roll for me".
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

# against_bot FILE INPUT FLAG…
against_bot() {
    run "$2" play --plain --red Ana --green bot:easy --seed 3 --record "$1" "${@:3}"
}

rolls_in() {
    grep -E '^(red|green) [1-6]' "$1"
}

test_it_is_offered_once_and_plays_the_same_game() {
    local enters
    enters=$(printf '\\n%.0s' {1..500})
    against_bot hand.covece "$enters" --pieces 1
    count_is 1 'Type autoroll'
    against_bot again.covece "$enters" --pieces 1
    count_is 0 'Type autoroll'
    against_bot auto.covece 'autoroll\n' --pieces 1
    says 'rolls itself' ' wins!'
    diff <(rolls_in hand.covece) <(rolls_in auto.covece)
}

test_it_stops_at_a_choice_and_can_be_turned_off() {
    against_bot game.covece 'a\na\n1\n' --position 'red=5,25 green=3,0 turn=red'
    says 'rolls itself' 'Which move?' 'by hand again' 'Press Enter.'
}

test_it_outlasts_quitting_but_not_the_game() {
    against_bot game.covece 'a\nquit\n' --position 'red=5,25 green=3,0 turn=red'
    run '1\n' resume game.covece --plain
    says 'The die rolls itself'
    count_is 0 'Press Enter.'
    against_bot next.covece '' --position 'red=5,25 green=3,0 turn=red'
    says 'Press Enter.'
}

test_a_real_die_is_not_rolled() {
    play 'autoroll\n' --dice manual --position 'red=5 green=5 turn=red'
    says 'You throw your own die'
    rolls_are ''
}

run_tests
