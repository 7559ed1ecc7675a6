#!/usr/bin/env bash
# Bad input, a poor terminal and a disk that cannot be written.
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

CHOICE='red=0,5,12,41 green=0,0,0,36 turn=red'

test_lines_that_are_not_text_are_skipped() {
    play "2$(printf '%100000s' '')\n2\\0000\n2\\0377\n2\\033[A\n \t1 \r\n" --position "$CHOICE" --dice 4
    says 'too long' 'control character' 'not UTF-8' 'control character'
    count_is 0 $'\e'
    rolls_are 'red 4 5-9'
}

test_a_last_line_needs_no_newline() {
    play '2' --position "$CHOICE" --dice 4
    rolls_are 'red 4 12x16'
}

test_a_terminal_without_unicode_gets_ascii() {
    LC_ALL=C run 'помоћ\ntabla\npravila sve\n' play --plain --lang sr-Cyrl --red Đorđe --green Љиљана
    says 'Djordje (crvena); Ljiljana (zelena)'
    [[ -z $(LC_ALL=C tr -d '\n -~' <out) ]] || fail 'the output is not ASCII'
}

test_german_is_typed_and_shown_without_its_special_letters() {
    LC_ALL=C run 'regeln alle\nwurfeln\n' play --plain --lang de --red Groß --green Boris --first red
    says 'Gross (Rot); Boris (Grun)' 'Haufige Fragen' 'Gross wurfelt eine'
}

test_a_game_that_cannot_be_saved_warns_once_and_goes_on() {
    touch data state
    run '' play --plain --red Ana --green Boris --dice 1,2,3,4
    says 'Boris rolls 4.' 'could not be saved'
    count_is 1 'not being saved' err
}

run_tests
