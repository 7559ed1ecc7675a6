#!/usr/bin/env bash
# review, in lines and as JSON.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

printf 'covece 1\nred: Ana\ngreen: Iva\nposition: red=4,30 green=27,42 turn=red\n' >empty.covece
run 0 review empty.covece
has out 'nothing to review'
run 0 review empty.covece --json
has out '"moves":[],"graph"'

printf '\nred 3 30-33\n' | cat empty.covece - >missed.covece
run 0 review missed.covece
has out 'Nobody has won, but Iva'
has out '1. Roll 1: Ana misses a better move.'
run 0 review missed.covece --lang sr
has out 'Bacanje 1: Ana'
run 0 review missed.covece --json
has out '{"roll":1,"colour":"red","played":"30-33","best":"4x7","lost":0.'
has out '"others_luck":-0.'

# Of a careless player's many slips, the costliest are told and the rest are counted.
run 0 play --red bot:random --green bot:greedy --pieces 3 --seed 1 --plain --record random.covece
sed 's/^red: .*/red: Ana/' random.covece >careless.covece
run 0 review careless.covece
[[ $(grep -c 'misses a better move' out) == 5 ]] || fail 'five slips are not told'
has out 'other choices cost less.'

printf '%s\n' 'covece 1' 'red: Ana' 'blue: Iva' 'green: Mira' 'yellow: Luka' 'rules: teams=pairs' \
    'position: red=39 blue=3 green=41 yellow=0 turn=red done=green' >teams.covece
printf '\nred 1 39-40\n' | cat teams.covece - >leading.covece
run 0 review leading.covece
has out 'Nobody has won, but Ana and Mira have the best chance'
printf '\nred 2 39-41\n' | cat teams.covece - >won.covece
run 0 review won.covece
has out 'Ana and Mira win'
run 0 review won.covece --json
has out '"hero":"red","partner":"green"'

echo 'green 9' | cat missed.covece - >broken.covece
refused 1 'broken.covece:7: ' review broken.covece --json
