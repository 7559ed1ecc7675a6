#!/usr/bin/env bash
# Games, from the menu to the rematch and the replay.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

red_has_rolled() {
    grep -rqE '^red [1-6]' data
}

test_the_second_key_is_the_first_roll() {
    mkdir -p config/covece
    printf 'covece settings 1\npace: instant\n' >config/covece/settings
    start USER=ana
    wait_for '▸ New game'
    press Enter
    wait_for 'Enter roll'
    if red_has_rolled; then
        fail 'the first key rolled'
    fi
    press Space
    eventually red_has_rolled
}

test_a_whole_game_and_a_rematch_with_its_score() {
    start play --red Ana --green bot:easy --pieces 2 --seed 3 --pace instant --record game.covece
    wait_for 'Turn: Ana'
    play_until 'Rematch'
    wait_for ' wins!' 'sixes'
    local winner rolls
    winner=$(saved_rolls | sed -E 's/.*,([a-z]).*/\1/')
    rolls=$(grep -c '^red [1-6]' game.covece)
    grep -A 1 -E '[12]\.  R  Ana' out | grep -qE " $rolls( +[0-9]+){3} *$" ||
        fail "Ana's $rolls rolls are not counted"
    press_home
    press Enter
    wait_for 'Turn: Ana'
    # Until the first roll, the rolls for who starts stand in the score's place.
    press Space
    wait_for '★1'
    count_is 1 '★'
    grep -qE " ${winner^}  .*★1 " out || fail 'the win is not with the winner'
}

test_roll_for_me_plays_a_game_without_choices() {
    start play --red Ana --green bot:easy --pieces 1 --seed 3 --pace instant
    wait_for 'Enter roll'
    press a
    wait_for 'Rematch'
}

test_enter_in_the_turns_of_bots_spends_no_roll() {
    start play --red Ana --blue bot:easy --green bot:easy --yellow bot:easy --seed 1 --pace slow \
        --position 'red=5 blue=2 green=2 yellow=2 turn=blue' --record game.covece
    wait_for 'Enter skip'
    press Enter
    wait_for 'Enter roll'
    [[ $(saved_rolls) != *red* ]] || fail 'the key rolled'
}

test_a_kill_between_a_roll_and_its_move_keeps_the_roll() {
    start_choice --dice manual
    press 4
    wait_for 'Choose a piece.'
    signal KILL
    wait_for 'status 137'
    rolls_are 'red 4'
    start resume game.covece --pace instant
    wait_for 'Choose a piece.' '[2] moves 4 squares'
    press 2
    wait_for 'Turn: Boris'
    rolls_are 'red 4 5-9'
}

test_a_killed_game_with_secret_dice_is_continued_from_the_menu() {
    start play --red Ana --green Boris --position 'red=5,20 green=0,0 turn=red' --pace instant
    wait_for 'Turn: Ana'
    press Enter
    wait_for '[2] moves'
    local choice
    choice=$(grep -oE '\[2\] moves [1-6]' out)
    signal KILL
    wait_for 'status 137'
    start
    wait_for '▸ Continue'
    press Enter
    wait_for "$choice"
}

test_undo_keeps_the_roll() {
    start_game --position 'red=5,20 green=0,0 turn=red' --seed 1
    press u
    wait_for 'nothing to take back'
    press Enter
    wait_for 'Choose a piece.'
    local roll
    roll=$(saved_rolls)
    press 1 u
    wait_for 'Taken back.' 'Choose a piece.'
    rolls_are "$roll"
    press 2
    leave
    rolls_are "$roll 5-$((5 + ${roll#red }))"
}

test_a_long_undo_is_confirmed_and_can_be_redone() {
    local rolls='red 1 39-40,green 1 -,green 1 -,green 1 -,red 5 -'
    printf 'covece 1\nred: Ana\ngreen: Boris\nposition: red=39 green=0 turn=red\n' >game.covece
    printf 'dice: manual\nspare-secret: %064d\n%s\n' 0 "${rolls//,/$'\n'}" >>game.covece
    start resume game.covece --pace instant
    wait_for 'Turn: Boris'
    press u
    wait_for 'Go back that far?' 'Back to roll 1'
    press Down Enter
    wait_for 'Taken back.' 'Only one move.' 'Y redo'
    rolls_are 'red 1'
    press y
    wait_for 'Put back.'
    rolls_are "$rolls"
}

test_a_wrong_number_goes_with_its_move() {
    start_game --position 'red=5 green=5 turn=red' --dice manual
    press 3
    wait_for 'Turn: Boris'
    press w
    wait_for 'The number is taken back.' 'Turn: Ana'
    press 2
    wait_for 'Turn: Boris'
    rolls_are 'red 2 5-7'
}

test_a_real_die_is_typed_for_who_starts_and_for_bots() {
    start play --red Ana --green bot:easy --dice manual --pace instant --record game.covece
    wait_for 'Who starts?'
    press 7
    wait_for 'Type the number'
    press 2 5
    wait_for 'Throw for the bot.'
    press 6 4
    wait_for 'Turn: Ana'
    rolls_are 'green 6 0-1,green 4 1-5'
}

test_replay_steps_both_ways_and_changes_nothing() {
    play '' --dice 1,2,3,4,5
    cp game.covece before
    start replay game.covece
    wait_for 'Roll 0 of 5'
    press Right
    wait_for 'Roll 1 of 5'
    press_end
    wait_for 'Roll 5 of 5' 'unfinished'
    press Left
    wait_for 'Roll 4 of 5'
    press Enter
    wait_for 'Roll 5 of 5'
    press_home
    wait_for 'Roll 0 of 5'
    leave
    cmp before game.covece
}

run_tests
