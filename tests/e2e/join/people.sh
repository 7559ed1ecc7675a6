#!/usr/bin/env bash
# People who come, go and change devices.
# shellcheck source=tests/e2e/join/room.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/room.sh"

# invites ARGUMENT…: Ana opens a room in lines. Sets ROOM and LINK.
invites() {
    end_everyone
    [[ -n $SERVER_PID ]] || start_server
    COMMAND=invite arrives ana "$ADDRESS" --red Ana --plain "$@"
    wait_for 'Ana (you)'
    LINK=$(grep -om1 'http://.*/r/.*[^ ]' out)
    ROOM=${LINK##*/}
}

test_a_lobby_in_lines() {
    invites --green guest --blue guest --room-name Nedelja --clock 60 --pieces 2
    wait_for 'Nedelja. Room code' 'Clock: 60 s.' 'Pieces a side: 2' 'someone to play with'
    arrives boris "$LINK" --plain
    wait_for 'type your name'
    press ana Enter
    wait_for 'Ana is here already.'
    press no Enter Bors Enter
    wait_for 'blue: Bors (you)'
    press 'name Boris' Enter
    wait_for 'blue: Boris (you)'
    press 'swap red' Enter
    at ana
    wait_for 'Boris asks to swap'
    press yes Enter
    wait_for 'blue: Ana (you)' 'red: Boris'
    press 'free red' Enter
    at boris
    wait_for 'the host has freed it'
    press Boris Enter
    at ana
    wait_for 'start without the free seats'
    eventually view_has name Nedelja
    eventually salted_seats_are 2
    press start Enter
    wait_for 'Start anyway?'
    press yes Enter
    wait_for 'First to play'
}

test_a_host_without_a_seat_starts_in_lines() {
    invites --green bot:easy --blue bot:easy
    press leave Enter
    wait_for 'type your name'
    press start Enter
    wait_for 'First to play'
}

test_a_seat_moves_to_another_device() {
    begin_game '"first": "red"'
    arrives phone "$LINK"
    wait_for 'You are watching.' 'Y: Ask for a seat'
    press y
    click_on 'That is me: Boris'
    wait_for 'Waiting for a player'
    at boris
    wait_for 'another device says'
    press y
    wait_for 'signed out'
    at phone
    wait_for 'Boris is let in.'
    press o
    click_on 'Step away'
    wait_for 'A bot is playing for you.'
    press y
    wait_for 'Boris is playing again.'
    press o
    click_on 'Leave for good'
    click_on 'Yes, leave'
    at ana
    wait_for 'Boris leaves for good.'
}

test_a_latecomer_a_rematch_and_the_league() {
    invites --green bot:easy --dice manual --position 'red=40 green=1 turn=red'
    press start Enter
    arrives baka "$LINK" --plain
    wait_for 'You are watching.' 'type ask'
    press 'ask green Baka' Enter
    at ana
    wait_for 'Baka asks for a seat: green.'
    press admit Enter
    wait_for 'Baka is let in.'
    press 1 Enter
    wait_for 'Ana wins!' 'A rematch?'
    press yes Enter
    wait_for 'Ana (you, ready)'
    at baka
    wait_for 'Ready to play again: Ana'
    press league Enter
    wait_for 'Ana: won 1 of 1' 'Baka: won 0 of 1'
    view_has phase lobby || fail 'the game began without Baka'
    press yes Enter
    eventually view_has phase roll
    view_has game 2 || fail 'that is not the second game'
}

test_a_link_of_ones_own_and_a_refusal() {
    make_room '"pieces": 1'
    local link
    link=$(seat_host)
    api "rooms/$ROOM/seats/green" -d '{"name": "Boris"}' >/dev/null
    arrives ana "$LINK#key=${link##*.}" --plain
    wait_for 'red: Ana (you)'
    arrives other "${link%????}" --plain --name Ana
    wait_for 'is cut off' 'You are watching.'
    ! shows '(you)' || fail 'a name was enough for a seat'
    press 'ask red' Enter
    at ana
    wait_for 'I am Ana.'
    press refuse Enter
    at other
    wait_for 'Ana refuses'
}

test_a_request_that_ended_unseen_signs_nobody_out() {
    begin_game '"first": "red"'
    arrives phone "$LINK" --plain
    wait_for 'You are watching.'
    press 'ask green' Enter
    wait_for 'Waiting for a player'
    press quit Enter
    at boris
    wait_for 'another device says'
    press n
    wait_for 'refuses'
    arrives phone "$LINK" --plain
    wait_for 'You are watching.'
    ! shows 'signed out' || fail 'it never had a seat'
}

run_tests
