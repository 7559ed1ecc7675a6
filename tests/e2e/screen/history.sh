#!/usr/bin/env bash
# Past games, and the check of their dice.
# shellcheck source=tests/e2e/screen/playing.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/playing.sh"

test_a_past_game_is_opened_from_the_menu() {
    "$COVECE" play --red bot:greedy --green bot:greedy --pieces 1 --seed 3 >/dev/null </dev/null
    start
    wait_for 'Past games'
    press Down Down Down Down Enter
    wait_for 'Past games  1/1' 'Winner: ' '%'
    sleep 0.8 # So soon after the last, Enter would be a double tap.
    press Enter
    wait_for 'Watch it again'
    sleep 0.8
    press End Up Enter
    wait_for 'The dice match.' 'Longest wait for a six'
}

test_a_long_list_scrolls_and_skips_a_damaged_record() {
    local games=$XDG_DATA_HOME/covece/games day
    mkdir -p "$games"
    for day in {10..31}; do
        printf 'covece 1\nred: Ana%s\ngreen: Boris\nended: agreed\n' "$day" >"$games/$day.covece"
        touch -t "202401${day}1200" "$games/$day.covece"
    done
    echo rubbish >"$games/broken.covece"
    start history
    wait_for 'Skipped:'
    press Escape
    wait_for '1/22' '2024-01-31'
    press End
    wait_for '22/22' '2024-01-10'
    press i End
    wait_for Ana31
}

test_names_are_merged_and_a_game_is_removed() {
    local games=$XDG_DATA_HOME/covece/games name
    mkdir -p "$games"
    for name in Baka Nana; do
        printf 'covece 1\nred: %s\ngreen: bot:easy\nended: agreed\n' "$name" >"$games/$name.covece"
    done
    start history
    wait_for '1/2' 'Meda (easy, green)'
    press m
    wait_for 'Merge names'
    sleep 0.8
    press End Enter
    wait_for 'Baka                           2'
    sleep 0.8
    press Enter
    wait_for 'Remove from the history'
    sleep 0.8
    press End Enter
    wait_for '1/1' 'Baka                           1'
}

test_the_end_screen_checks_the_dice() {
    start play --red bot:greedy --green bot:greedy --pieces 1 --seed 3 --pace instant
    wait_for 'Check the dice'
    sleep 0.8 # The end screen takes no Enter at first.
    press End Up Enter
    wait_for 'The dice match.'
}

test_a_changed_die_is_named_wherever_its_record_is_opened() {
    local command game=$XDG_DATA_HOME/covece/games/changed.covece
    mkdir -p "${game%/*}"
    printf 'covece 1\nred: Ana\ngreen: Boris\ndice: hmac1\ncommit: %s\nsecret: %064d\nred 3 -\n' \
        66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925 0 >"$game"
    start
    wait_for Continue
    press Enter
    wait_for 'This record has been changed. Roll 1 (red)'
    for command in resume replay review; do
        start "$command" "$game"
        wait_for 'This record has been changed. Roll 1 (red)'
        press Enter
        wait_for Boris
    done
}

run_tests
