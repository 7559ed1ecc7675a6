#!/usr/bin/env bash
# history, from the files that games leave.
sample_edits=$(cd "$(dirname "$0")/../../samples" && pwd)/history-edits-1
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"
export TZ=UTC

run 0 history
has out 'No game has been finished'
run 0 history --json
is out '{"games":[],"names":[],"damaged":[],"waiting":0}'

games=.local/share/covece/games
mkdir -p "$games"
# game NAME DAY LINE…: one piece each, from START. RED and GREEN name the seats.
game() {
    printf '%s\n' 'covece 1' "red: ${RED:-Ana}" "green: ${GREEN:-Boris}" \
        "position: ${START:-red=1 green=1} turn=red" "${@:3}" >"$games/$1.covece"
    touch -t "202401${2}1200" "$games/$1.covece"
}
# sixes COLOUR: it wins in one turn.
sixes() {
    local step
    for step in 1 7 13 19 25 31; do
        echo "$1 6 $step-$((step + 6))"
    done
    echo "$1 4 37-41"
}
red_wins=$(sixes red)
green_wins=$'red 1 1-2\n'$(sixes green)
game first 01 "$red_wins"
game second 02 "$green_wins"
game third 03 "$red_wins"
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
has out 'Побеђује: Boris'

run 0 history --json
has out '"names":[{"name":"Ana","colour":null,"games":4,"wins":2},{"name":"Boris","colour":null,"games":4,"wins":1}]'
has out '"date":"2024-01-03T12:00:00Z"'
has out 'broken.covece"],"waiting":0}'
cp out cached

# The cache is not written again, gives what a fresh start does, and follows a record's content.
cache=.cache/covece/luck-3
ln "$cache" same
run 0 history --json
[[ $cache -ef same ]] || fail 'the luck was worked out again'
echo rubbish >"$cache"
run 0 history --json
cmp out cached
game third 03 "$green_wins"
run 0 history
grep -qE '^Ana +4 +1 .* [▆█][▁▂][▁▂]▄$' out || fail "the changed game kept its luck"

run 0 --plain <<<9
has out '9. Past games'
has out 'Winner: Ana'

# totals LINE [FLAG…]: each name's wins and games.
totals() {
    run 0 history --json "${@:2}"
    sed -E 's/.*"names":\[\{?([^]]*)\].*/\1/; s/"(name|colour|games|wins)"://g; s/null,|["{}]//g' out >names
    is names "$1"
}
rm "$games"/*

# Two files of one game count once, as the newer has it.
game mistyped 01 'game-id: 7' "$red_wins"
game corrected 02 'game-id: 7' 'undos: 1' "$green_wins"
totals Boris,1,1,Ana,1,0

START='red=40 green=40' game again 03 'red 1 40-41'
totals Boris,1,1,Ana,1,0
run 0 history
has out 'Winner: Ana, practice, not counted.'

RED=АНА GREEN=boris game folded 04 "$green_wins"
totals boris,2,2,АНА,2,0
totals Boris,1,1,Ana,1,0 --remove "$games/folded.covece"
totals boris,2,2,АНА,2,0 --restore "$games/folded.covece"
totals boris,1,1,АНА,1,0 --remove "$games/corrected.covece"

RED=Nana game other 05 "$red_wins"
totals Ana,2,1,Boris,2,1 --merge nana --into Ana
totals Boris,2,1,Nana,1,1,АНА,1,0 --merge Nana
run 1 history --merge bot:easy --into Ana
run 2 history --into Ana
run 1 history --remove nowhere.covece

cp "$sample_edits" .local/share/covece/history-1
totals Baka,1,1,Boris,2,1,АНА,1,0

# The seats of one game stay apart.
rm "$games"/*
RED=Ana GREEN=ana game namesakes 01 "$green_wins"
RED=bot:easy GREEN=bot:easy game bots 02 "$red_wins"
totals ana,green,1,1,Ana,red,1,0,bot:easy,red,1,1,bot:easy,green,1,0
run 0 history
grep -qE '^Meda \(easy, green\) +1 +0 +-.* [▁▂]$' out || fail "the losing bot's row is wrong"
