#!/usr/bin/env bash
# Programs as seats of the simulator: good ones, each kind of bad one, and the records of games.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

game=(--green easy --pieces 2 --seed 3)

# It plays as the engine's `greedy`, and runs its argument in place of its 40th move.
cat >'my bot' <<'END'
#!/usr/bin/env bash
moves=0
coproc "$COVECE" engine
while read -r line; do
    if [[ $line == best* ]]; then
        line+=' greedy'
        ((++moves == 40)) && eval "${1:-}"
    fi
    echo "$line" >&"${COPROC[1]}"
    read -r answer <&"${COPROC[0]}"
    echo "$answer"
done
END
chmod +x 'my bot'
export COVECE=$covece

# The games are those of the bot that it imitates, on any number of threads.
run 0 simulate --red greedy "${game[@]}" --games 12 --json
sed 's|"red": "greedy"|"red": "exec:./my bot"|' out >expected
for threads in 1 3; do
    run 0 simulate --red 'exec:./my bot' "${game[@]}" --games 12 --json --threads "$threads"
    cmp -s expected out || fail 'these are not the games of greedy'
done

run 0 simulate --red "exec:'$covece' engine" --green 'exec:./my bot' --games 2 --without-luck \
    --position 'red=30,35 green=31,36 turn=red' --seed 1 --threads 1 --records games
has out 'with the luck taken out'
has games/000002.covece 'red: Program'
lacks games/000002.covece 'engine'
run 0 review games/000002.covece
has out 'Program'
refused 1 'games: this folder has files in it' simulate --games 1 --records games
refused 1 'in the range 1-100000' simulate --games 100001 --records more

# misbehaves COMMAND REASON [FLAG…]
misbehaves() {
    run 1 simulate --red "exec:'./my bot' \"$1\"" "${game[@]}" --threads 1 "${@:3}"
    has out 'These are the figures so far.'
    has err "covece: --red exec:'./my bot'"
    has err "$2"
    has err '  > best '
}

# What a program starts holds this pipe open, so its reader ends only once all of that has.
mkfifo alive
leave_child='exec 3>alive; sleep 600 &'

misbehaves 'echo 43-44' '(legal: '
has err '  < 43-44'
misbehaves "printf '\\e[2J\\0\\xff\\n'" "it answered '?[2J??' for a move"
lacks err $'\e'
timeout 120 cat alive &
misbehaves "$leave_child exit 7" 'it exited with status 7'
wait $! || fail 'its child is still running'
misbehaves 'cat /dev/zero' 'more than one short line'

run 1 simulate --red 'exec:sleep 60' --timeout 1 --threads 2 --json
is out '{"games": 0, "interrupted": true}'
has err 'it did not answer in 1 s'
has err '  > rules'
run 1 simulate --red 'exec:yes ok' --threads 1
has out 'No game was finished.'
run 1 simulate --red exec:cat --rules home=jump --threads 1
has err "it answered 'rules home=jump' where ok was due"

refused 1 '--blue exec:./absent cannot start: there is no such file' simulate --blue exec:./absent
refused 1 'name the program' simulate --red exec:
refused 1 'a quotation mark is not closed' simulate --red 'exec:"my bot'

# Ctrl-C does not wait for a program, even one that ignores signals and its input.
last='simulate, interrupted'
timeout 120 cat alive &
reader=$!
"$covece" simulate --red "exec:'./my bot' 'trap \"\" INT TERM; $leave_child touch stuck; wait'" \
    "${game[@]}" --threads 1 --timeout 600 >out 2>err &
until [[ -e stuck ]]; do
    kill -0 $! || fail 'it has ended'
    sleep 0.1
done
kill -INT $!
wait $! || fail "the status is $?"
has out 'These are the figures so far.'
wait "$reader" || fail 'the program is still running'

# No shell reads the text, and nothing but a flag of simulate names a program.
printf '#!/bin/sh\ntouch ran\n' >decoy
chmod +x decoy
run 1 simulate --red 'exec:true; ./decoy' --threads 1
run 1 simulate --red 'exec:true && ./decoy' --threads 1
COVECE_RED=exec:./decoy run 0 simulate --games 1
run 0 play --red exec:./decoy --green bot:easy --dice 6,6,1 --record named.covece
has named.covece 'red: exec:./decoy'
mkdir -p .config/covece
printf 'red: exec:./decoy\ngreen: bot:easy\n' >.config/covece/settings
run 0 play --dice 6,6,1
has out 'exec:./decoy rolls'
run 0 simulate --games 1
for command in replay review resume; do
    "$covece" "$command" named.covece >out 2>err || true
done
printf 'position red=0,5 green=0,31 turn=red\nbest 6 exec:./decoy\n' | run 0 engine
has out 'error there is no bot'
[[ ! -e ran ]] || fail 'the program was started'
