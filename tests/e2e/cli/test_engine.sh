#!/usr/bin/env bash
# The engine over real pipes. tests/unit/cli/engine has the protocol itself.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

position='red=0,5 green=0,31 turn=red'

# One line out for each line in, whatever it holds, and always in English.
{
    printf '\xef\xbb\xbfposition %s\r\n\nsh\0ow\n' "$position"
    head -c 1000000 /dev/zero | tr '\0' x
    printf '\nmoves 6'
} >in
run 0 engine --lang sr <in
cut -d ' ' -f 1-3 out >beginnings
is beginnings $'ok\nerror the line\nerror the line\nerror the line\n0-1 5x11'
is err ''

run 0 engine <<<$'rules\nquit\nrules'
is out ok
[[ -z $(find . -mindepth 1 -type d) ]] || fail "the engine made a folder"

# Each answer arrives while the input is still open.
last='engine, in a conversation'
mkfifo questions answers
"$covece" engine <questions >answers &
exec 3>questions 4<answers
echo "position $position" >&3
read -r -t 60 answer <&4 || fail "no answer"
[[ $answer == ok ]] || fail "it answered: $answer"
exec 3>&-
wait $!

last='engine, with its output closed'
status=0
"$covece" engine <<<rules >&- 2>err || status=$?
[[ $status == 1 ]] || fail "the status is $status"
