#!/usr/bin/env bash
# Joining in lines, and what is refused.
# shellcheck source=tests/e2e/join/room.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/room.sh"

# refused TEXT ARGUMENT…
refused() {
    local text=$1 status=0
    shift
    "$COVECE" join "$@" </dev/null >out 2>&1 || status=$?
    ((status == 1)) || fail "status $status for: $*"
    says "$text"
}

# piped NAME ARGUMENT…: joins from a home of its own, and writes NAME.out.
piped() {
    XDG_STATE_HOME=$PWD/$1 timeout 20 "$COVECE" join "${@:2}" >"$1.out"
}

# count_shown COUNT TEXT
count_shown() {
    shows "$2" && (($(grep -cF -- "$2" out) == $1))
}

# answers FIRST: that line, then enough rolls for any game, and no rematch.
answers() {
    echo "$1"
    printf '\n%.0s' {1..3000}
    echo no
}

test_a_game_over_days() {
    start_server
    XDG_STATE_HOME=$PWD/ana "$COVECE" invite "$ADDRESS" --red Ana --green guest --days \
        --clock 86400 --position 'red=1,8,15,22 green=1,8,15,22 turn=green' <<<quit >out
    says 'Clock: 1 day.'
    says 'The game starts once everyone has sat down.'
    LINK=$(grep -om1 'http://.*/r/.*' out)
    ROOM=${LINK##*/}
    piped boris "$LINK" --name Boris < <(printf '\n1\nquit\n')
    view_has rolls 1 || fail "Boris has played $(view rolls) rolls"
    piped ana "$LINK" <<<quit
    grep -A1 'Since you last looked:' ana.out | grep -qi green || fail "$(<ana.out)"
    piped ana "$LINK" <<<quit
    ! grep -E 'Since you last looked|not here' ana.out || fail 'Ana was told again'
}

test_roll_for_me_in_a_room() {
    [[ -n $SERVER_PID ]] || start_server
    XDG_STATE_HOME=$PWD/ana timeout 20 "$COVECE" invite "$ADDRESS" --red Ana --green bot:easy \
        --pieces 1 < <(printf 'start\nautoroll\nno\n') >out
    says 'rolls itself' ' wins!'
}

test_a_whole_game_from_pipes() {
    make_room '"pieces": 1'
    local link boris watcher winner=Ana name
    link=$(seat_host)
    piped watcher "$ADDRESS" --code "$(view code)" --watch </dev/null &
    watcher=$!
    eventually grep -qs 'free seat' watcher.out
    piped boris "$LINK" --name Boris < <(answers '') &
    boris=$!
    piped ana "$link" < <(answers start) || fail "Ana left with status $?"
    wait "$boris" || fail "Boris left with status $?"
    wait "$watcher" || fail "the watcher left with status $?"
    view_has winner red || winner=Boris
    for name in ana boris watcher; do
        cp "$name.out" out
        says 'green: Boris' 'First to play' "$winner wins!" 'Wins so far.'
        (($(grep -cE '^(Ana|Boris) rolls [1-6]' out) == $(view rolls))) ||
            fail "$name was not told each roll once"
    done
}

test_house_rules_and_ending_by_consent() {
    make_room '"first": "red"'
    arrives ana "$(seat_host)" --plain
    wait_for 'red: Ana (you)'
    press 'rules home=jump' Enter
    eventually view_has rules home=jump
    arrives boris "$LINK" --plain
    wait_for 'type your name'
    press Boris Enter
    at ana
    wait_for 'Type start to begin.'
    press start Enter
    at boris
    wait_for 'Turn: Ana'
    press e n d Enter
    at ana
    wait_for 'Boris asks to end the game.'
    press yes Enter
    wait_for 'A rematch?'
    view_has phase over || fail 'the game goes on'
    press check Enter
    wait_for 'The dice match.'
    wait_for 'seal before the game, and then'
    "$COVECE" history >out
    grep -q 'Ana, Boris. Ended early.' out || fail 'the game is not in the history'
}

test_the_check_says_that_a_device_knew_the_secret() {
    make_room '"record": "covece 1\nred: Ana\ngreen: bot:easy\n"'
    arrives ana "$(seat_host)" --plain
    wait_for 'Turn: Ana'
    press e n d Enter
    wait_for 'A rematch?'
    press check Enter
    wait_for 'The dice match.' 'this game began on one device'
}

test_the_host_decides_on_hints() {
    make_room '"first": "red"'
    api "rooms/$ROOM/seats/green" -d '{"name": "Boris"}' >/dev/null
    arrives ana "$(seat_host)" --plain
    wait_for 'Hints are allowed.'
    press 'hints off' Enter
    wait_for 'No hints.'
    press start Enter
    wait_for 'Turn: Ana'
    press hint Enter chances Enter
    eventually count_shown 2 'The host has turned hints off.'
    press review Enter
    wait_for 'so the review must wait'
}

# An empty file hides the real library. Only Linux looks for it there.
test_only_joining_needs_libcurl() {
    if [[ $(uname) != Linux ]]; then
        echo 'SKIPPED: this is not Linux'
        return
    fi
    : >libcurl.so.4
    LD_LIBRARY_PATH=$PWD "$COVECE" rules >/dev/null
    LD_LIBRARY_PATH=$PWD refused 'this needs the library libcurl.so.4' "http://$ADDRESS/r/room"
}

test_a_link_with_a_wrong_key_does_not_cost_the_seat() {
    make_room '"pieces": 1'
    local link
    for link in "$(seat_host)" "$LINK#seats=red.ffeeddccbbaa99887766554433221100" "$LINK"; do
        arrives ana "$link" --plain
        wait_for 'red: Ana'
        shows 'red: Ana (you)' || fail "the seat is not hers with $link"
        end_program
    done
}

test_refusals() {
    make_room '"pieces": 1'
    refused 'is not a link' "ftp://$ADDRESS/r/$ROOM"
    refused "a server's address and --code" "$ADDRESS"
    refused 'eight digits' "$ADDRESS" --code 123
    refused 'has no such room' "http://$ADDRESS/r/nosuchroom"
    seat_host >/dev/null
    refused 'that seat is not free' "$LINK" --seat red
    stop_server
    refused 'no server answers' "$LINK"
}

run_tests
