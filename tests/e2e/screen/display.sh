#!/usr/bin/env bash
# Names, sizes, colours and languages.
# shellcheck source=playing.sh
source "$(dirname -- "$0")/playing.sh"

COLOUR_CODE=$'\e''\[([0-9]+;)*([349][0-8]|10[0-7])[;m]'

# column_is COLUMN TEXT: the terminal has TEXT there, counting a wide character as two.
column_is() {
    local line column
    line=$(grep -m 1 -F -- "$2" out) || fail "not shown: $2"
    line=${line%%"$2"*}
    line=${line//🎲/..}
    column=$((${#line} + 1))
    ((column == $1)) || fail "column $column, not $1: $2"
}

test_names_in_any_script_keep_the_columns_straight() {
    local pieces forecast text
    start
    wait_for 'New game'
    press Down Enter
    wait_for 'Pieces' 'This game will take' 'Esc back'
    read -r pieces _ < <(place_of '‹ 4 ›')
    read -r forecast _ < <(place_of 'This game will take')
    press Down Đorđe Enter Љиљана Enter 🎲Ana🎲 Enter
    wait_for '‹ Đorđe ›' '‹ Љиљана ›' '‹ 🎲Ana🎲 ›' '▸  Y'
    # These share their rows with the names on the board.
    column_is "$pieces" '‹ 4 ›'
    column_is "$forecast" 'This game will take'

    press_end
    press Enter
    wait_for 'Q quit' '□□□□'
    read -r pieces _ < <(place_of '□□□□')
    for text in Đorđe Љиљана 🎲Ana🎲; do
        grep -E " [RBG]  $text " out >seat || fail "no seat for $text"
        sed -i -E 's/🎲/../g; s/ +$//' seat
        text=$(<seat)
        ((${#text} == pieces + 3)) || fail "a crooked row: $text"
    done
}

test_a_small_window_says_so_and_spends_nothing() {
    start_choice --dice manual
    resize 60 20
    wait_for 'too small: 60x20'
    press 4
    resize 61 20
    wait_for 'too small: 61x20'
    resize 140 50
    wait_for 'Turn: Ana'
    rolls_are ''
    resize 80 24
    press 4
    wait_for 'Choose a piece.'
    eventually keys_are_on_row 24
}

keys_are_on_row() {
    shows 'Q quit' && [[ $(place_of 'Q quit') == *" $1" ]]
}

test_no_color_leaves_out_every_colour() {
    start
    wait_for 'Q quit'
    capture -e
    grep -qE "$COLOUR_CODE" out || fail 'no colour to begin with'
    start NO_COLOR=1 play --red Ana --green Boris --first red
    wait_for 'Turn: Ana' 'Q quit' '○'
    capture -e
    if grep -qE "$COLOUR_CODE" out; then
        fail 'there is colour'
    fi
}

test_a_terminal_without_unicode_gets_ascii() {
    start LC_ALL=C play --lang sr-Cyrl --red Đorđe --green Љиљана --first red
    wait_for 'Djordje' 'Ljiljana' '>  R '
    [[ -z $(LC_ALL=C tr -d '\n -~' <out) ]] || fail 'the screen is not ASCII'
}

test_a_game_is_won_in_each_language() {
    local pair
    for pair in 'en:Ana wins!' 'sr:Pobeđuje' 'sr-Cyrl:Побеђује' 'de:Ana gewinnt!'; do
        start play --lang "${pair%:*}" --red Ana --green Boris --dice manual --pace instant \
            --position 'red=37 green=5 turn=red'
        wait_for 'Boris'
        press 4
        wait_for "${pair#*:}"
        count_is 0 '{'
        leave
    done
}

test_the_longest_headings_stand_apart() {
    start play --lang sr-Cyrl --red Ana --green Boris --dice manual --pace instant \
        --position 'red=37 green=5 turn=red'
    wait_for 'Boris'
    press 4
    wait_for 'бацања шестице поједено '
    leave
}

run_tests
