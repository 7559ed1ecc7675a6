#!/usr/bin/env bash
# examples/bot.py as a seat of the simulator.
bot=$(cd "$(dirname "$0")/../../../examples" && pwd)/bot.py
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

seat=(--red "exec:python3 \"$bot\"" --seed 1)

run 0 simulate "${seat[@]}" --green random --games 10 --threads 1 --json --records games
grep -qE '"wins": \{"red": ([6-9]|10),' out || fail 'it should beat random moves'
is err ''
has games/000001.covece 'turn=red'
has games/000002.covece 'turn=green'

mv out first
run 0 simulate "${seat[@]}" --green random --games 10 --threads 2 --json
cmp -s first out || fail 'the threads or the records change the figures'

run 0 simulate "${seat[@]}" --blue easy --green easy --yellow easy --purple easy --black easy \
    --pieces 2 --games 2 --threads 1 --compare teams=pairs
has out '  red     exec'
