#!/usr/bin/env bash
# Playing, through a pipe.
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

CHOICE='red=0,5,12,41 green=0,0,0,36 turn=red'

test_given_dice_play_without_asking_and_then_leave() {
    play '' --dice 1,2,3,4
    says 'Turn: Ana (red).' 'Ana rolls 1. You need a six' 'Ana rolls 3.' 'Turn: Boris (green).' \
        'Boris rolls 4.' 'saved in'
    count_is 1 'Turn: Ana'
    rolls_are 'red 1 -,red 2 -,red 3 -,green 4 -'
}

test_choices_say_from_where_to_where_and_whom() {
    play '2\n' --position "$CHOICE" --dice 4
    says 'Ana rolls 4.' '1. from step 5 to step 9 (5-9)' \
        '2. from step 12 to step 16, captures a green piece: Boris (12x16)' 'Ana captures'
    count_is 1 'Ana rolls 4.'
    rolls_are 'red 4 12x16'
}

test_wrong_choices_say_why_and_cost_nothing() {
    play '\n0-1\n41\n7-11\n9\n5-10\n5x9\n-\nxyz\n5-9\n' --position "$CHOICE" --dice 4
    says 'First choose' 'need a six' 'too big' 'no piece there' 'not one of the choices' \
        'move is 5-9' 'move is 5-9' 'cannot pass' '"xyz" does nothing' 'From step 5 to 9.'
    rolls_are 'red 4 5-9'
}

test_a_roll_without_a_move_says_why() {
    play '' --position 'red=0,0,40,41 green=0,0,0,0 turn=red' --dice 4
    says 'Ana has no move. The wall'
}

test_the_end_of_input_keeps_a_roll_that_is_owed_its_move() {
    play '' --position "$CHOICE" --dice 4
    rolls_are 'red 4'
    run '1\n' resume --plain game.covece
    says 'on the track at 5, 12' 'Ana rolls 4.' 'From step 5 to 9.'
    rolls_are 'red 4 5-9'
}

test_a_real_die_is_typed_for_who_starts_and_for_bots() {
    run '3\n3\n7\n\n2\n5\n6\n4\n' play --plain --red Ana --green bot:easy --dice manual \
        --record game.covece
    says 'Red rolls 3.' 'Green rolls 3.' 'A tie!' 'from 1 to 6' 'from 1 to 6' 'Green rolls 5.' \
        'First to play: Meda (easy), green.' 'Green rolls 6.' 'Turn: Ana'
    count_is 1 'A tie!'
    rolls_are 'green 6 0-1,green 4 1-5'
}

test_the_end_has_the_counts_the_score_and_a_rematch() {
    play '4\n1\n\nyes\n4\n1\nno\n' --position 'red=37 green=5 turn=red' --dice manual
    says 'Ana wins!' 'Place 1: Ana (red). 1 in home, 1 roll, 0 sixes, 0 captures.' \
        'Place 2: Boris' 'Ana (red): 1; Boris (green): 0' 'A rematch?' 'Ana wins!' 'Ana (red): 2;'
}

test_a_tip_is_told_once_for_good() {
    play '1\n' --dice 6
    count_is 1 'START is not safe'
    rm game.covece
    play '1\n' --dice 6
    count_is 0 'START is not safe'
}

test_bots_alone_announce_every_roll_once_and_read_nothing() {
    echo 'unread' >in
    {
        "$COVECE" play --plain --red bot:easy --blue bot:medium --green bot:greedy --seed 7 \
            --first red --pace slow --record game.covece >out
        cat >left
    } <in
    count_is 1 'unread' left
    says ' wins!'
    diff <(sed -nE 's/^(Red|Blue|Green) rolls ([1-6]).*/\1 \2/p' out | tr 'RBG' 'rbg') \
        <(saved_rolls | tr , '\n' | cut -d ' ' -f 1,2) || fail 'the rolls differ from the record'
}

test_a_whole_game_in_each_language() {
    local pair
    for pair in 'en: wins!' 'sr:Pobeđuje' 'sr-Cyrl:Побеђује' 'de: gewinnt!'; do
        run "$(printf '\\n1\\n%.0s' {1..300})" play --plain --lang "${pair%:*}" --red Đorđe \
            --green bot:easy --pieces 2 --seed 3
        says "${pair#*:}"
        count_is 0 $'\e'
        count_is 0 '{'
    done
}

test_replay_tells_the_whole_record_in_a_pipe() {
    play '2\n' --position "$CHOICE" --dice 4,3
    run '' replay --plain game.covece
    says 'Ana (red); Boris (green)' '1. Red rolls 4. Ana captures' '2. Green rolls 3.' 'unfinished'
}

run_tests
