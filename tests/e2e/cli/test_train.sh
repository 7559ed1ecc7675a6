#!/usr/bin/env bash
# Training, its checkpoints, and the weights that it makes.
samples=$(cd "$(dirname "$0")/../../samples" && pwd)
# shellcheck source=common.sh
source "$(dirname -- "$0")/common.sh"

for games in 0 -1 many 1000000001; do
    refused 1 --games train --games="$games"
done
refused 1 --threads train --threads 0
refused 1 'is empty' train --output ''
refused 1 'no such file' train --output missing/new.bin
refused 1 'a folder' train --output .

run 0 train --games 4 --threads 1
run 0 train --games 4 --threads 3 --output twin.bin
cmp weights.bin twin.bin
[[ ! -e weights.bin.checkpoint ]] || fail 'the checkpoint is left'
refused 1 'already exists' train --games 5
cmp weights.bin twin.bin

printf 'position red=0,5 green=0,31 turn=red\neval hard\n' >questions
run 0 engine <questions
built_in=$(tail -n 1 out)
run 0 engine --weights weights.bin <questions
has out red=0.
lacks out "$built_in"

# The other network judges its own games, and leaves the usual one alone.
run 0 train --six-and-teams --games 4 --threads 1
run 0 train --six-and-teams --games 4 --threads 3 --output six-twin.bin
cmp six-and-teams.bin six-twin.bin
run 0 engine --weights six-and-teams.bin <questions
has out "$built_in"
printf 'rules board=six\nposition red=0,5 black=0,31 turn=red\neval hard\n' >questions-six
run 0 engine <questions-six
built_in=$(tail -n 1 out)
run 0 engine --weights six-and-teams.bin <questions-six
has out black=0.
lacks out "$built_in"
run 0 engine --weights "$samples/weights-2.bin" <questions-six
has out black=0.
run 0 engine --weights weights.bin <questions-six
has out "$built_in"

head -c 1000 weights.bin >short.bin
refused 1 'cut short' engine --weights short.bin
refused 1 'not a weights file' engine --weights questions
refused 1 'no such file' engine --weights missing.bin

# Presses Ctrl-C once the run has said its first line.
interrupt_long_run() {
    last='train --output long.bin'
    : >out
    "$covece" train --output long.bin >out 2>err &
    local trainer=$!
    while [[ ! -s out ]] && kill -0 "$trainer"; do
        sleep 0.05
    done
    kill -INT "$trainer"
    wait "$trainer" || fail 'the status is not 0'
}

interrupt_long_run
has out 'of 1200000. The same command goes on from long.bin.checkpoint.'
[[ ! -e long.bin ]] || fail 'there are weights already'
cp long.bin.checkpoint before
refused 1 'go on with --games 1200000 --seed 1' train --output long.bin --seed 2
refused 1 'another run' train --output long.bin --games 7
refused 1 'another run' train --output long.bin --games 1200000 --six-and-teams
cmp before long.bin.checkpoint

head -c 1000 before >long.bin.checkpoint
cp long.bin.checkpoint before
refused 1 'damaged' train --output long.bin
cmp before long.bin.checkpoint

# A file that only has the name of a checkpoint is left alone too.
echo notes >notes.bin.checkpoint
refused 1 'not a checkpoint' train --output notes.bin
is notes.bin.checkpoint notes
