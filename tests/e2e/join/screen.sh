#!/usr/bin/env bash
# Two full screens in one room.
# shellcheck source=tests/e2e/join/room.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/room.sh"

has_rolled() {
    (($(view rolls) >= $1))
}

test_a_whole_game_through_a_restart_and_a_rematch() {
    begin_game '"pieces": 1'
    eventually both_play_until has_rolled 5
    stop_server
    wait_for 'The connection is down.'
    both_play_until true
    start_server
    eventually both_play_until view_has phase over

    local winner=Ana name
    view_has winner red || winner=Boris
    for name in ana boris; do
        at "$name"
        wait_for "$winner wins!" Rematch
        count_is 0 'The connection is down.'
    done
    eventually enter_opens_the_lobby
    at ana
    wait_for 'Ready to play again: Boris' "$winner wins!"
    click_on 'To the lobby'
    wait_for 'Start the game' '★1'
    eventually salted_seats_are 2
    press q
    wait_for "join $LINK" 'status 0'
}

# The end screen takes no Enter at first, nor one that comes soon after another.
enter_opens_the_lobby() {
    press Enter
    sleep 1
    api "rooms/$ROOM" | grep -qE '"phase": ?"lobby"'
}

test_consent_a_stand_in_and_coming_back() {
    begin_game '"dice": "manual", "position": "red=5,12 green=3,20 turn=red"'
    wait_for 'What does the die'
    press 2
    wait_for 'Choose a piece.'
    press 1
    eventually view_has rolls 1
    wait_for 'Turn: Boris'
    press u
    wait_for 'Waiting for an answer: Boris'
    at boris
    wait_for 'Ana asks to take a move back.' 'Back to roll 1'
    press u
    wait_for 'That did not work'
    press n
    at ana
    wait_for 'Boris says no'
    view_has rolls 1 || fail 'a refused undo was made'
    press t Down Enter
    wait_for 'Ana: Well played!'
    press u
    at boris
    wait_for 'Ana: Well played!' 'Ana asks to take a move back.'
    press y
    wait_for 'Taken back.'
    view_has rolls 0 || fail 'an agreed undo was not made'

    arrives watcher "$LINK" --watch --plain
    at ana
    wait_for 'Choose a piece.'
    end_program
    at boris
    wait_for '(away)'
    ! shows 'Ana is not here.' || fail 'a stand-in was offered for someone who is only away'
    PATIENCE=45 wait_for 'Ana is not here.'
    press y
    wait_for '(stand-in)'
    at watcher
    wait_for 'Ana is not here.' 'Ana takes a break'
    arrives ana "$LINK"
    wait_for 'A bot is playing for you.'
    press y
    eventually no_stand_in
}

no_stand_in() {
    [[ $(api "rooms/$ROOM" | grep -cE '"stand_in": ?true') == 0 ]]
}

test_hints_in_a_room_and_the_host_who_forbids_them() {
    local choice='"dice": "manual", "position": "red=0,5,12,41 green=0,0,0,36 turn=red"'
    begin_game "$choice"
    press 4
    wait_for 'H hint'
    press h
    wait_for '▸ ★1★'

    make_room "$choice"
    api "rooms/$ROOM/seats/green" -d '{"name": "Boris"}' >/dev/null
    arrives ana "$(seat_host)"
    click_on 'Turn hints off'
    wait_for 'Allow hints'
    click_on 'Start the game'
    wait_for 'Turn: Ana'
    press 4
    wait_for 'Choose a piece.'
    press h
    wait_for 'The host has turned hints off.'
    count_is 0 '%'
}

test_a_fifth_guest_turns_the_board_over_for_everyone() {
    make_room '"pieces": 4'
    arrives ana "$(seat_host)"
    wait_for 'Ana (you)' '↑'
    arrives eva "$LINK"
    click_on 'Ask for a seat'
    click_on 'Ask for a seat: purple'
    wait_for 'Player_'
    press x C-u E v a Enter
    at ana
    wait_for 'Eva asks for a seat'
    press y
    wait_for '  P  Eva' '↖'
    at eva
    wait_for 'Eva (you)' '↖'
}

run_tests
