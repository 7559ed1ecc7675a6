#!/usr/bin/env bash
# Slips and interruptions that must cost a player nothing.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

pair=(--red Ana --green Boris)

# With a standard stream closed, no output lands in the save.
if "$covece" play "${pair[@]}" --dice 1,2,3,4 --record closed.covece >&- 2>&-; then
    fail 'output that was lost is no failure'
fi
stands closed.covece 'red=0,0,0,0 green=0,0,0,0 turn=green missed=1'
[[ ! -e closed.covece.orig ]] || fail 'something else was written to the save'

# A mistyped --record is refused before a game is played that cannot be kept.
refused 1 'absent/game.covece: there is no such' play "${pair[@]}" --record absent/game.covece
refused 1 'not a folder' play "${pair[@]}" --record closed.covece/game.covece

# The winner is told from a namesake.
last_step=(--position 'red=0 green=40 turn=green' --dice 1)
run 0 play --red bot:easy --green bot:easy "${last_step[@]}" --record bots.covece
has out 'Meda wins!'
run 0 play --red Ana --green Ana "${last_step[@]}"
has out 'Ana (green) rolls 1.'
has out 'Ana (green) wins!'

# A replay says where the pieces began.
run 0 replay bots.covece
has out 'green: on the track at 40.'

# Leaving while a real die settles who starts does not hand the start to red.
run 0 play "${pair[@]}" --dice manual --record opening.covece <<<2
cp opening.covece given.covece
cp opening.covece auto.covece
run 0 resume opening.covece <<<$'2\n5'
has out 'First to play: Boris (green).'
stands opening.covece 'red=0,0,0,0 green=0,0,0,0 turn=green'
run 0 resume opening.covece
lacks out 'Everyone rolls once'
run 0 resume auto.covece --dice auto
has out 'First to play'
lacks auto.covece opening-rolls
run 0 resume given.covece --dice 6
stands given.covece 'red=0,0,0,1 green=0,0,0,0 turn=red'
lacks given.covece opening-rolls

# The count of undos stays one that can be read back.
printf 'covece 1\nred: Ana\ngreen: Boris\ndice: manual\nundos: 999999999\nred 2 -\n' >undos.covece
run 0 resume undos.covece <<<undo
stands undos.covece 'red=0,0,0,0 green=0,0,0,0 turn=red'

# Asking for the moves again gives the die too.
choice=(--position 'red=0,5 green=0,0 turn=red' --dice 6)
run 0 play "${pair[@]}" "${choice[@]}" <<<moves
[[ $(grep -c 'Ana rolls 6' out) == 2 ]] || fail 'the die is not repeated'

# "auto off" never switches it on.
run 0 play "${pair[@]}" "${choice[@]}" <<<$'auto off\nauto off\nauto perhaps'
has out '"perhaps" does nothing here'
lacks out 'now plays itself'
has .config/covece/settings 'play-forced: no'

# Given rolls play out whatever that setting is.
run 0 play "${pair[@]}" --dice 6,3,1 --record scripted.covece
stands scripted.covece 'red=0,0,0,4 green=0,0,0,0 turn=green missed=1'

# A finished game that is resumed and taken back goes on with its own dice, or admits to others.
midway=(--position 'red=10 green=5 turn=red' --seed 5)
run 0 play "${pair[@]}" "${midway[@]}" --record straight.covece <<<$'auto off\n\n\n\n\n\n\n\n'
run 0 play "${pair[@]}" "${midway[@]}" --record ended.covece <<<$'\n\nend\nyes'
cp ended.covece typed.covece
run 0 resume ended.covece <<<$'undo\n\n\n\n\n\n\n'
grep -E '^(red|green) ' ended.covece >rolls
is rolls "$(grep -E '^(red|green) ' straight.covece)"
run 0 resume typed.covece --dice manual <<<undo
has typed.covece 'dice: manual'

# Three tries whenever the base is full are not promised where the house gives them only once.
rm .config/covece/settings
run 0 play "${pair[@]}" --rules tries=opening --dice 1
lacks out 'With no piece in play'
run 0 play "${pair[@]}" --dice 1
has out 'With no piece in play'
