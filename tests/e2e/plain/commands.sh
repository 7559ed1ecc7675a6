#!/usr/bin/env bash
# What can be typed during a game.
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

CHOICE='red=0,5,12,41 green=0,0,22,36 turn=red'

test_commands_work_in_every_language_and_script() {
    play 'HELP\npomoć\npomoc\nПОМОЋ\n?\n☃\nизлаз\n1\n' --position "$CHOICE" --dice 4
    count_is 5 'quit: save and leave'
    rolls_are 'red 4'
}

test_every_command_in_the_help_is_understood() {
    local language word
    for language in en sr sr-Cyrl de; do
        run 'help\n' play --plain --lang $language --red Ana --green Boris --first red
        sed -nE '/12-17/,$ s/^([^ ]+): .*/\1/p' out >words
        count_is 19 '' words
        while read -r word; do
            run "$word\n" play --plain --lang en --red Ana --green Boris --first red
            count_is 0 'does nothing here'
        done <words
    done
}

test_a_hint_names_the_best_choice_by_its_number() {
    play 'савет\n2\n' --position "$CHOICE" --dice 4
    says "Hint: play 2. It sends an opponent's piece" 'Your chance to win:' \
        '% with 2: from step 12' '% with 1: from step 5'
    rolls_are 'red 4 12x16'
}

test_chances_are_told_only_once_asked_for() {
    play 'hint\nchances\n1\nchances off\n' --position "$CHOICE" --dice 4,1
    says 'Hint:' 'now told at each turn' 'Winning chances. Ana (red): ' 'Turn: Boris' \
        'Winning chances. Ana (red): ' 'no longer told'
    count_is 2 'Winning chances. '
}

test_the_position_names_the_neighbours() {
    play 'position\n' --position "$CHOICE" --dice 4
    says 'Which move?' 'Ana (red): 1 piece in the base; on the track at 5, 12; in home at 41.' \
        'step 5: green is 3 behind.' 'step 12: green is 4 ahead.'
}

test_the_board_is_drawn_only_on_request() {
    play '' --position "$CHOICE" --dice 4
    count_is 0 'o  o  o'
    run 'board\n' resume --plain game.covece
    says 'R  .        o  o  v' '.  .        o     R' '>  G  o  o  R     o  G  o  o  o' \
        'o  R  .  .  .     .  .  .  .  o' 'R red, G green'
}

test_undo_goes_back_past_the_bots_reply() {
    run 'undo\n2\nundo\n1\n' play --plain --red Ana --green bot:greedy --position "$CHOICE" \
        --dice 4,1,2 --record game.covece
    says 'nothing to take back' 'Ana captures' 'Green rolls 1.' 'Taken back.' 'Ana rolls 4.' \
        'From step 5 to 9.'
    rolls_are 'red 4 5-9,green 1 36-37,red 2'
}

test_a_wrong_number_is_taken_back_for_who_starts_and_in_play() {
    play '2\n5\nwrong\n1\n6\nwrong\n4\n' --pieces 2 --dice manual
    says 'First to play: Boris' 'The number is taken back.' 'First to play: Ana' 'Taken back.'
    rolls_are 'red 4 -'
}

test_an_undone_move_waits_after_a_resume_and_can_be_redone() {
    play '3\nundo\n' --position 'red=5 green=5 turn=red' --dice manual
    run 'redo\nredo\n' resume --plain game.covece
    says 'your only move' 'Put back.' 'nothing to put back'
    rolls_are 'red 3 5-8'
}

test_a_forced_move_plays_itself_but_not_after_an_undo() {
    play 'auto\n' --position "$CHOICE" --dice 4
    grep -q 'now plays itself' out || run 'auto\n' resume --plain game.covece
    rm game.covece
    play '3\nundo\nundo\n2\n' --position 'red=5 green=5 turn=red' --dice manual
    says 'From step 5 to 8.' 'Taken back.' 'your only move' 'Taken back.' 'From step 5 to 7.'
    count_is 1 'your only move'
    rolls_are 'red 2 5-7'
}

test_dice_log_rules_and_pace() {
    play '1\n2\n3\n1\n1\n1\n4\n5\n5\ndice\nlog 1\nrules\npace brzo\n' --first red --dice manual \
        --rules capture=forced
    says 'Ana (red): 6 rolls; 1 one, 1 two, 1 three, 1 four, 2 fives, 0 sixes.' 'No six in 6 rolls' \
        'Red rolls 5.' 'If you can capture a piece, you have to.' 'The pace is fast.'
    count_is 1 'Red rolls'
}

test_ending_early_needs_a_yes() {
    play 'end\n\nend\nda\nno\n' --position "$CHOICE" --dice manual
    says 'agree' 'Roll the die' 'agree' 'Ended early' 'Place 1: Ana' 'Place 2: Boris' 'A rematch?'
}

test_ending_during_the_opening_names_no_starter() {
    run '3\nend\nyes\nno\n' play --plain --red Ana --green Boris --dice manual
    says 'Red rolls 3.' 'Ended early'
    count_is 0 'First to play'
}

run_tests
