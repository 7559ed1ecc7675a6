#!/usr/bin/env bash
# The review on a terminal: its moments, and trying one again.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

write_a_missed_capture() {
    printf 'covece 1\nred: Ana\ngreen: Iva\nposition: %s\n\nred 3 30-33\n' \
        'red=4,30 green=27,42 turn=red' >missed.covece
}

test_a_moment_is_shown_and_tried_again() {
    write_a_missed_capture
    start review missed.covece
    wait_for 'Nobody has won' '0/100' '1. Roll 1: Ana misses a better move'
    press 1
    wait_for '▸ ★2★ The better move'
    click_on 'Try it again'
    wait_for 'Turn: Iva'
    leave
    says 'resume'
}

test_a_large_terminal_has_the_board_beside_the_graph() {
    write_a_missed_capture
    start review missed.covece
    wait_for 'Nobody has won'
    count_is 0 '★2★'
    resize 120 30
    wait_for '★2★' 'Who would win' '0/100'
}

test_a_team_has_one_band() {
    printf 'covece 1\nred: A\nblue: B\ngreen: C\nyellow: D\nrules: teams=pairs\n' >teams.covece
    printf 'position: red=5 blue=5 green=5 yellow=5 turn=red\n\nred 3 5-8\n' >>teams.covece
    start review teams.covece
    wait_for 'R+G' 'B+Y'
}

test_the_table_balances_and_the_choices_lead_to_the_slip() {
    write_a_missed_capture
    start review missed.covece
    wait_for '0 good choices out of 1.' 'Whose game'
    local sums
    sums=$(awk '/(Ana|Iva) .*% .*% .*% .*% .*% .*%/ {
        print $(NF-5) + $(NF-4) + $(NF-3) + $(NF-2) + $(NF-1) - $NF }' out | xargs)
    [[ $sums == '0 0' ]] || fail "the table is out by $sums"
    click_on '0 good choices'
    wait_for '▸ Roll 1: Ana misses a better move (-'
    press Enter
    wait_for 'The better move captures'
    press Escape
    wait_for '▸ Roll 1: Ana misses a better move (-'
    press Escape
    wait_for 'Whose game'
    press Down Right
    wait_for 'There was never a move to choose.' '‹ Iva ›'
}

test_a_moment_is_tried_again_in_plain_lines() {
    write_a_missed_capture
    start review missed.covece --plain
    wait_for "Type a moment's number"
    press 1 Enter
    wait_for 'Try it again?'
    press yes Enter
    wait_for 'Turn: Iva'
}

test_the_end_screen_leads_to_the_review_and_back() {
    start_game --position 'red=40,42,43,44 green=40,42,43,44 turn=red' --dice manual
    press 1
    wait_for 'Ana wins!'
    press Down
    wait_for '▸ Was it luck?'
    press Enter
    wait_for 'Ana wins by luck' '1. Roll 1: the game turns'
    press Escape
    wait_for 'Rematch'
}

run_tests
