#!/usr/bin/env bash
# play, resume and replay, through the files that they leave.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

bots=(--red bot:greedy --green bot:greedy)

refused 1 'no game to continue' resume

# Given rolls are played from the first seat, and a resumed game goes on from them.
run 0 play "${bots[@]}" --dice 2,6,4,3 --record given.covece
has given.covece 'dice: manual'
stands given.covece 'red=0,0,0,5 green=0,0,0,0 turn=green missed=1'
run 0 resume --dice 6,2
stands given.covece 'red=0,0,0,5 green=0,0,0,3 turn=red'
run 0 play "${bots[@]}" --first green --pieces 2 --head-start --dice=3 --record=first.covece
stands first.covece 'red=0,1 green=0,4 turn=red'

# Neither a new game nor a replay changes a record.
cp given.covece copy
refused 1 'given.covece: ' play "${bots[@]}" --record given.covece
run 0 replay given.covece
cmp given.covece copy

# The end of input leaves a person's move pending.
run 0 play --red Đorđe --position 'red=4,9 green=0,0 turn=red' --dice 2 --record pending.covece < <(echo)
has pending.covece 'red: Đorđe'
has pending.covece 'green: bot:easy'
[[ $(tail -n 1 pending.covece) == 'red 2' ]] || fail "the roll was lost"
stands pending.covece 'red=4,9 green=0,0 turn=red'

# Bots play to the end, and a seed repeats the game.
for name in one two; do
    run 0 play --red bot:easy --blue bot:random --seed 7 --record $name.covece
    grep -E '^(red|blue) ' $name.covece >$name.rolls
done
cmp one.rolls two.rolls
run 0 replay --position one.covece
has out 'done='

# The last set-up is offered again, but only to a command that names no seat.
run 0 play --blue Mira --yellow Vuk --rules home=jump --pieces 2
run 0 play --dice 1 --record again.covece
has again.covece 'yellow: Vuk'
has again.covece 'home=jump'
run 0 play --blue Mira --dice 1 --record fresh.covece
lacks fresh.covece 'home=jump'
has fresh.covece 'blue=0,0,0,0'

# A wrong record is named with its line, and kept.
printf 'covece 1\nred: Ana\ngreen: Iva\n\nred 5 0-1\n' >wrong.covece
cp wrong.covece copy
refused 1 'wrong.covece:5: ' replay wrong.covece --position
refused 1 'wrong.covece:5: ' resume wrong.covece
cmp wrong.covece copy
refused 1 'absent.covece: ' replay absent.covece

# A damaged save is named, and the next game is taken.
export HOME=$scratch/other
run 0 play "${bots[@]}" --dice 6
damaged=$(find "$HOME" -name '*.covece')
run 0 play "${bots[@]}" --dice 6,1 --record sound.covece
echo 'red 9' >>"$damaged"
run 0 resume --dice 6
has err "$damaged:"
has "$damaged" 'red 9'
stands sound.covece 'red=0,0,0,2 green=0,0,0,1 turn=green'

# Damaged settings are named in the language that was asked for.
mkdir -p "$HOME/.config/covece"
printf '\377\376\0' >"$HOME/.config/covece/settings"
LANGUAGE=sr_RS@latin run 0 play "${bots[@]}" --dice 1
grep -hF covece/settings out err >by_locale || fail "the settings are not named"
run 0 play "${bots[@]}" --dice 1 --lang sr
grep -hF covece/settings out err | cmp - by_locale

# A limit on file size fails the saves, not the game.
last='play, with no room for files'
(ulimit -f 0 && exec "$covece" play "${bots[@]}" --pieces 1 --seed 1 --record full.covece 2>&1) | cat >out
[[ ${PIPESTATUS[0]} == 0 ]] || fail "the game did not survive"
has out 'wins'
