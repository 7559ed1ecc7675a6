#!/usr/bin/env bash
# hint: the ranked moves of one roll.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

choice='red=4,30 green=27,42 turn=red'
run 0 hint --position "$choice" --die 3
grep -qE '^1\. [0-9.]+%: from step 4 to step 7, captures a green piece \(4x7\)$' out ||
    fail 'the capture is not first'
has out "It sends an opponent's piece back"
has out '>  o  o  1  o '
has out '^  2  o'

run 0 hint --position "$choice" --die 3 --json
has out '{"colour":"red","for_place":false,"exact":true,"moves":[{"move":"4x7","chance":0.5718'
has out '"reason":{"kind":"captures","faces":0,"victim":"green"}}'

run 0 hint --position 'red=0 purple=47 turn=purple' --die 2
has out 'to step 49, in home'
run 0 hint --rules teams=pairs --position 'red=41 blue=0 green=5 yellow=0 turn=red done=red' --die 2
has out "Playing the partner's pieces: green."
run 0 hint --position 'red=0 green=0 turn=red' --die 3
has out 'You need a six'
run 0 hint --position 'red=0 green=0 turn=red' --die 3 --json
has out '"moves":[]}'

refused 1 'red=25 and green=5' hint --position 'red=25 green=5 turn=red' --die 1
refused 1 'range 1-6' hint --position "$choice" --die 7
refused 2 'needs the flag --die' hint --position "$choice"

[[ -z $(find . -type f ! -name out ! -name err) ]] || fail 'something was saved'
