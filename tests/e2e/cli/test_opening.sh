#!/usr/bin/env bash
# What every command says on opening a record.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

# With a secret of zeros, red rolls 2, 6, 6, 5.
cat >good.covece <<END
covece 1
red: Ana
green: Boris
position: red=0,0,0,0 green=0,0,0,9 turn=red
dice: hmac1
commit: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
secret: $(printf '%064d' 0)
red 2 -
red 6 0-1
red 6 1-7
END
watching=(replay 'replay --position' review 'review --json')

# opens STATUS EDIT COMMAND: runs it on the record after that edit.
opens() {
    local words
    read -ra words <<<"$3"
    sed "$2" good.covece >game.covece
    run "$1" "${words[@]}" game.covece
}

for command in resume "${watching[@]}"; do
    opens 0 '' "$command"
    is err ''
    opens 0 's/^red 6 1-7/red 4 1-5/' "$command"
    has err 'This record has been changed. Roll 3 (red) does not match'
    opens 0 's/^red 2 -/red 1 -/; s/^dice/ended: early\ndice/' "$command"
    has err 'Roll 1 (red)'
    opens 0 's/^secret: 0/secret: 1/' "$command"
    has err 'does not match its seal'
    opens 1 's/^red 6 0-1/red 5 0-1/' "$command"
    has err 'game.covece:9: the game breaks off here, and roll 2 has been changed'
    opens 1 's/1-7/1-8/' "$command"
    lacks err 'changed'
done

# New dice are announced once, and only where they are rolled.
for edit in '/^secret/d; /^red [0-9]/d' '/^secret/d; /^commit/d; /^dice/d' '/^secret/d'; do
    opens 0 "$edit" resume
    has err 'goes on with new dice'
done
printf '\nquit\n' | run 0 resume game.covece
run 0 resume game.covece
is err ''
run 1 verify game.covece
has out 'went on with new dice'
for command in 'resume --dice manual' "${watching[@]}"; do
    opens 0 '/^secret/d' "$command"
    is err ''
done
opens 0 '/^secret/d; /^commit/d; s/hmac1/manual/' resume
is err ''

opens 1 's/Boris/bot:genius/' resume
has err 'there is no bot "genius"'
for command in "${watching[@]}"; do
    opens 0 's/Boris/bot:genius/' "$command"
    has err 'There is no bot “genius” here'
done

printf '\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0' >photo.jpg
printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' >screen.png
printf 'PK\x03\x04\x14\0\0\0\x08\0game.covece\x8d\x90' >games.zip
for command in resume replay review verify; do
    for file in photo.jpg screen.png games.zip; do
        refused 1 "$file:1: this is not a game record" "$command" "$file"
    done
done
sed 's/Ana/Đorđe/' good.covece >utf8.covece
for encoding in CP1250 UTF-32; do
    iconv -f UTF-8 -t "$encoding" utf8.covece >other.covece
    refused 1 'save it again as UTF-8' replay other.covece
done

# The menu's Continue opens the game that was saved last.
opens 0 's/^red 6 1-7/red 4 1-5/' replay
printf '\nquit\n' | run 0 resume game.covece
printf '2\n1\nquit\n' | run 0
has err 'Roll 3 (red)'

# A game without hints has none wherever it goes on.
opens 0 's/^dice/hints: off\ndice/' resume
printf 'hint\nquit\n' | run 0 resume game.covece
has out 'turned hints off'
