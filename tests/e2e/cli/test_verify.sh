#!/usr/bin/env bash
# verify, and the manual's own way to check a roll.
manual=$(cd "$(dirname "$0")/../../../docs" && pwd)/playing/dice.md
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```python$/,/^```$/p' "$manual" | sed '1d;$d' | python3 - >printed
[[ $(tail -n 1 printed) == '2 3 2 3 4 4 4 2' ]] || fail "the manual's lines give other rolls"

# The manual's commitment, with red's rolls from a secret of zeros: 2, 6, 6, 5.
cat >good.covece <<END
covece 1
red: Ana
green: Boris
position: red=0,0,0,0 green=0,0,0,9 turn=red
dice: hmac1
commit: $(head -n 1 printed)
secret: $(printf '%064d' 0)
undos: 2
red 2 -
red 6 0-1
red 6 1-7
red 5
END
run 0 verify good.covece
has out 'The dice match.'
has out 'Moves taken back: 2.'
has out '[1] 0, [2] 1, [3] 0, [4] 0, [5] 1, [6] 2'
lacks out 'who starts'
run 0 verify good.covece --json
has out '"result":"match"'
has out '"longest_without_six":1,"longest_wait_chance":0.999228'
run 0 verify good.covece --lang sr
has out 'Sve se slaže.'

# changed EDIT TEXT REASON
changed() {
    sed "$1" good.covece >changed.covece
    run 1 verify changed.covece
    has out "$2"
    run 1 verify changed.covece --json
    has out "\"reason\":\"$3\""
}
changed 's/^red 2 -/red 3 -/' 'Roll 1 (red) does not match: the record has 3, but the secret gives 2.' die
changed 's/^red 5/red 4/' 'Roll 4 (red)' die
changed 's/^red 6 0-1/red 5 0-1/' 'Roll 2 (red)' die
has err 'changed.covece:10: '
changed 's/^red 6 1-7/red 5 1-6/' 'Roll 3 (red)' die
has err 'changed.covece:12: '
changed 's/^secret: 0/secret: 1/' 'does not match its seal' commit
changed '/^secret/d' 'Unverifiable' no_secret
changed '/^commit/d' 'Unverifiable' no_commit
changed 's/hmac1/manual/' 'typed in' typed

# A wrong move is not blamed on its die.
sed 's/1-7/1-8/' good.covece >broken.covece
refused 1 'broken.covece:11: ' verify broken.covece
refused 1 'missing.covece: ' verify missing.covece
: >empty.covece
refused 1 'empty.covece' verify empty.covece

# Whoever is chosen to start, the roll for it has one winner.
bots=(--red bot:greedy --green bot:greedy --pieces 1 --seed 3)
run 0 play "${bots[@]}" --record rolled.covece
run 0 verify rolled.covece
has out 'The roll for who starts matches too'
grep -q 'turn=red' rolled.covece && other=green || other=red
run 0 play "${bots[@]}" --first "$other" --record chosen.covece
run 0 verify chosen.covece
has out 'someone else began'
