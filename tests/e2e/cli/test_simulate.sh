#!/usr/bin/env bash
# The simulate command: its report, its JSON, its refusals, and being interrupted.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

quick=(--red easy --green bot:greedy --pieces 1 --seed 5)

run 0 simulate --games 1200 --seed 1
has out 'Games: 1,200.'
has out 'Seed: 1.'
[[ $(grep -c '^  [a-z]* *random ' out) == 4 ]] || fail 'four random bots do not play'
has out 'The first to roll wins 2'
has out 'Rolls in a game: mean 3'
has out '█'
is err ''

run 0 simulate "${quick[@]}" --games 1200 --lang sr --plain
has out 'Broj partija: 1.200.'
has out '  zelena  greedy'
lacks out '█'
run 0 simulate "${quick[@]}" --games 1 --lang sr-Cyrl --without-luck --first green
has out 'без утицаја среће'
has out 'Сваку партију почиње: зелена'
LC_ALL=C run 0 simulate "${quick[@]}" --games 20 --lang sr-Cyrl
if LC_ALL=C grep -q '[^ -~]' out; then
    fail 'the output is not ASCII'
fi

run 0 simulate "${quick[@]}" --games 300 --json --without-luck --threads 1
has out '{"games": 300, "rolls": '
has out '"bots": {"red": "easy", "green": "greedy"}'
has out '"without_luck": {"red": {"value": 0.'
has out '"seed": "5", "interrupted": false}'
mv out first
run 0 simulate "${quick[@]}" --games 300 --json --without-luck --threads 4
cmp -s first out || fail 'the threads change the figures'

run 0 simulate --position 'red=40 blue=0 turn=blue' --games 1 --json --seed 1
has out '"wins": {"red": 1, "blue": 0}'
has out '"bots": {"red": "random", "blue": "random"}'
has out '"first_edge": null'
has out '"high": null'

run 0 simulate --rules board=six,teams=pairs --pieces 1 --games 30 --seed 1
has out 'a win counts for both partners'
has out 'played a game at a time'
[[ $(awk '$2 == "random" { sum += $3 } END { print sum }' out) == 60 ]] ||
    fail 'a win does not count for two'

run 0 simulate --games 2000 --seed 1 --rules home=jump --compare capture=forced
has out 'Before: home=jump'
has out 'After: capture=forced home=jump'
has out '% longer.'
has out 'No seat clearly wins more or less often.'
run 0 simulate --games 200 --seed 1 --pieces 1 --compare teams=pairs
has out 'In teams, a win counts for both partners.'
! grep -q 'More wins' out || fail 'a shared win is called a gain'
run 0 simulate "${quick[@]}" --games 1 --compare board=six --json --records pairs
has out '"compared": {"games": 1,'
has out '"low": null, "high": null, "clear": false}}}'
has pairs/000001-compared.covece 'board=six'
refused 1 "--compare: 'home=wall' changes no rule" simulate --compare home=wall
refused 1 'for another board' simulate --position 'red=0,41 green=0,5 turn=red' --compare board=six
refused 1 'Did you mean capture=forced?' simulate --compare capture=forsed
refused 1 '--compare: ' simulate "${quick[@]}" --compare teams=pairs

refused 1 "--games: '0' is not a whole number" simulate --games 0
refused 1 "--games: '-5' is not a whole number" simulate --games=-5
refused 1 'in the range 1-1000000000' simulate --games 1000000001 --without-luck
refused 1 "--threads: '0' is not a whole number" simulate --threads 0
refused 1 '--red: there is no bot "Ana"' simulate --red Ana
refused 1 'Did you mean hard?' simulate --blue hrad --red easy
refused 1 'Did you mean bot:hard?' simulate --blue bot:hrad
echo 'no weights' >weights
refused 1 'weights: this is not a weights file' simulate --weights weights

# A signal that comes before the program listens for it ends it, so a slow start gets more time.
for wait in 1 4 16; do
    last="simulate, interrupted after $wait s"
    status=0
    timeout --preserve-status -s INT "$wait" \
        "$covece" simulate "${quick[@]}" --games 1000000000000 --threads 1 --json >out 2>err ||
        status=$?
    [[ $status == 130 ]] || break
done
[[ $status == 0 ]] || fail "the status is $status"
has out '"interrupted": true'
