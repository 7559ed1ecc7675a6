#!/usr/bin/env bash
# The board for six, teams and handicaps.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

BOTS=(--blue bot:easy --green bot:easy --yellow bot:easy --purple bot:easy --black bot:easy)

open_setup() {
    mkdir -p config/covece
    printf 'covece settings 1\npace: instant\n' >config/covece/settings
    start
    wait_for '▸ New game'
    press Down Enter
    wait_for 'a fifth player?'
}

test_a_whole_game_of_six_ends_with_every_place_and_its_review() {
    start play --red Ana "${BOTS[@]}" --pieces 2 --seed 3 --pace instant --record game.covece
    wait_for 'Turn: Ana' '↖'
    play_until 'Rematch'
    wait_for ' wins!' 'Quit' '  P  ' '  K  '
    (($(grep -cE ' [1-6]\.  [RBGYPK]  ' out) == 6)) || fail 'not everyone has a place'
    press Down
    wait_for '▸ Was it luck?'
    click_on 'Was it luck?'
    wait_for 'choices: own' '  K  '
}

test_a_finished_seat_plays_the_partners_pieces_and_both_win() {
    start play --red Ana --blue Boris --green Cveta --yellow Dara --rules teams=pairs \
        --position 'red=41,42 blue=0,15 green=35,36 yellow=0,0 turn=red done=red' \
        --dice manual --pace instant --record game.covece
    wait_for 'Ana, for Cveta' '╭ R  Ana' '╰ G  Cveta'
    press 6
    wait_for '[1] goes into home'
    # Once in the list, and once on green's piece.
    count_is 2 '[1]'
    press Enter
    wait_for 'Roll again'
    press 6
    wait_for 'Ana and Cveta win!'
    rolls_are 'red 6 36-42,red 6 35-41'
}

test_six_are_told_apart_in_ascii_without_colour() {
    start LC_ALL=C NO_COLOR=1 play --red Ana "${BOTS[@]}" --pieces 1 --dice manual \
        --position 'red=1 blue=1 green=1 yellow=1 purple=1 black=1 turn=red'
    wait_for 'Turn: Ana' ' G - o - o - o ' ' o - o - o - K '
    if LC_ALL=C grep -q '[^ -~]' out; then
        fail 'it is not ASCII'
    fi
}

test_a_fifth_player_turns_the_board_over_and_back() {
    open_setup
    press Down Down Down Down Down Left
    wait_for '↖' '‹ 3 ›' '  K  ‹ nobody ›'
    press Right
    wait_for 'a fifth player?' '‹ 4 ›' '↑'
}

test_teams_and_a_handicap_reach_the_game() {
    open_setup
    click_on 'Teams'
    wait_for 'Teams: Player + '
    click_on 'Help a small child'
    wait_for 'No handicap'
    press Right Right
    wait_for 'A piece out, and one home'
    press Escape
    click_on 'House rules'
    click_on 'Back to the traditional rules'
    click_on 'Done'
    click_on 'Start the game'
    wait_for '╭ R  Player'
    grep -rq '^rules: teams=pairs' data || fail 'the game has no teams'
    grep -rq '^position: red=0,0,1,44 ' data || fail 'red has no handicap'
}

test_the_plain_set_up_offers_a_fifth_seat_and_teams() {
    start --plain
    wait_for '1. New game'
    local step
    for step in 'Type 1 to|3' 'How long a game?|2' 'Who plays red?|Ana' 'Who plays blue?|2' \
        'Who plays green?|2' 'Who plays yellow?|2' 'Who plays purple?|Eva' 'Who plays black?|1' \
        'In teams|yes' 'Change the house rules?|no' 'two or three pieces|2' 'A head start|no' \
        'small child?|no' 'a real die|yes' 'Shall we start?|yes'; do
        wait_for "${step%|*}"
        press "${step#*|}" Enter
    done
    wait_for 'Teams: Ana + ' 'Home begins at 49.'
    press board Enter
    wait_for ' >---o---o---o ' 'P purple, K black'
}

test_steps_and_the_notation_can_be_shown() {
    start_choice --dice manual
    press i
    wait_for ' 40 ─ R ─42 ─43 ─44 ' 'red=0,5,12,41 green=0,0,0,36'
}

run_tests
