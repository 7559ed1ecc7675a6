#!/usr/bin/env bash
# The exact bot, and tables in the engine, hints, reviews and simulations.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

refused 1 'solve --pieces 3 --rules "home=jump"' play --red Ana --green bot:exact --pieces 3 \
    --rules home=jump
refused 1 'solve --pieces 4' simulate --red exact --green greedy
refused 1 'two seats opposite' play --red Ana --blue bot:exact --pieces 2
COVECE_NO_TABLES=1 refused 1 'turned off' play --red Ana --green bot:exact --pieces 2

printf '%s\n' 'position red=0,0 green=0,0 turn=red' 'eval exact' eval \
    'position red=0,0,0 green=0,0,0 turn=red' 'best 6 exact' >questions
run 0 engine <questions
[[ $(grep -c '^red=0.508405 green=0.491595$' out) == 2 ]] || fail 'the value is not exact'
has out 'error exact needs a table for this game'
COVECE_NO_TABLES=1 run 0 engine <questions
lacks out 'red=0.508405'

printf '\nhint\nquit\n' >typed
run 0 play --red Ana --green bot:exact --position 'red=4,30 green=27,42 turn=red' --dice 3 <typed
has out 'Your exact chance to win'

run 0 play --red bot:random --green bot:exact --pieces 2 --seed 4 --record game.covece
run 0 review game.covece --json
has out '{"exact":true,'
grep -q '"green":{[^}]*"lost":0.000000,[^}]*"remainder":0.000000' out || fail 'exact lost something'
run 0 review game.covece
has out 'The chances are exact'
lacks out 'unexplained'
COVECE_NO_TABLES=1 run 0 review game.covece --json
has out '{"exact":false,'

run 0 simulate --red exact --green random --pieces 2 --games 200 --seed 1 --threads 2 --json
has out '"red": "exact"'

for table in .cache/covece/*; do
    truncate -s 5000 "$table"
done
run 0 review game.covece
has out 'The chances are exact'
[[ $(grep -c 'damaged or cut short' err) == 1 ]] || fail 'the table is not named once'
has err 'solve --pieces 2 --anew'
run 0 solve --pieces 2 --anew
run 0 review game.covece
is err ''
