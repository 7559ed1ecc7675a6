#!/usr/bin/env bash
# history, from the files that games leave.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"
export TZ=UTC

run 0 history
has out 'No game has been finished'
run 0 history --json
is out '{"games":[],"names":[],"damaged":[],"waiting":0}'

games=.local/share/covece/games
mkdir -p "$games"
# game NAME DAY LINE…: both need exactly a one, so whoever rolls it is lucky.
game() {
    printf '%s\n' 'covece 1' 'red: Ana' 'green: Boris' 'position: red=40 green=40 turn=red' \
        "${@:3}" >"$games/$1.covece"
    touch -t "202401${2}1200" "$games/$1.covece"
}
game first 01 'red 1 40-41'
game second 02 'red 6 -' 'red 5 -' 'green 1 40-41'
game third 03 'red 1 40-41'
game stopped 04 'ended: agreed'
game unfinished 05
game broken 06 'red 1 40-44'

run 0 history
has out '2024-01-02 12:00  Ana, Boris. Winner: Boris.'
has out '2024-01-04 12:00  Ana, Boris. Ended early.'
has out "$games/first.covece"
lacks out unfinished.covece
has err 'broken.covece:5: '
grep -qE '^Ana +4 +2 .* [▆█][▁▂][▆█]▄$' out || fail "Ana's row is wrong"
# Boris never rolled in two games: Ana's good luck was his bad luck, as the review says.
grep -qE '^Boris +4 +1 .* [▁▂][▆█][▁▂]▄$' out || fail "Boris's row is wrong"
run 0 history --lang sr-Cyrl
has out 'Победник: Boris'

run 0 history --json
has out '"names":[{"name":"Ana","games":4,"wins":2},{"name":"Boris","games":4,"wins":1}]'
has out '"date":"2024-01-03T12:00:00Z"'
has out 'broken.covece"],"waiting":0}'
cp out cached

# The cache is not written again, gives what a fresh start does, and follows a record's content.
cache=.cache/covece/luck-2
ln "$cache" same
run 0 history --json
[[ $cache -ef same ]] || fail 'the luck was worked out again'
echo rubbish >"$cache"
run 0 history --json
cmp out cached
game third 03 'red 6 -' 'red 5 -' 'green 1 40-41'
run 0 history
grep -qE '^Ana +4 +1 .* [▆█][▁▂][▁▂]▄$' out || fail "the changed game kept its luck"

run 0 --plain <<<9
has out '9. Past games'
has out 'Winner: Ana'
