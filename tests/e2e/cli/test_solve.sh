#!/usr/bin/env bash
# Solving small games, the table that is kept, and the refusals.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=common.sh
source "$here/common.sh"

cache=$HOME/.cache/covece
table=$cache/exact-1.table
sample=$here/../../samples/exact-1.table

refused 2 '--pieces 1, 2, 3 or 4, or --endgames' solve
refused 1 --pieces solve --pieces 5
refused 1 'only for four pieces' solve --pieces 3 --endgames
refused 1 --rules solve --pieces 1 --rules capture=never
refused 1 --threads solve --pieces 1 --threads 0
for size in '' 0 -1G lots 1X 1GG inf 1e9 99999999999T; do
    refused 1 'is not a size' solve --pieces 1 --memory="$size"
done
HOME='' refused 1 'HOME is not set' solve --pieces 1

refused 1 'is needed, and --memory allows 1.5 MiB' solve --pieces 1 --memory 1.5m
refused 1 'is needed, and --memory allows 1.0 GiB' solve --pieces 4 --memory 1GiB
has err 'GiB of disk, and roughly'
needed=$(sed -n 's/.* \([0-9]*\)\.[0-9] GiB of disk.*/\1/p' err)
free=$(df -Pk . | awk 'NR == 2 { print int($4 / 1048576) }')
if ((free < needed)); then
    has err "too little disk for $cache/exact-4.table: $needed."
elif ((free > needed)); then
    lacks err 'too little disk'
fi
[[ -z $(ls "$cache") ]] || fail 'a refused job left a file'

# --memory only lowers the limit. The limit on files stops the job where the machine is large enough.
(ulimit -f 2 && run 1 solve --pieces 4 --memory 100T --threads 256)
needed=$(sed -n 's/This needs \([0-9]*\)\.[0-9] GiB of memory.*/\1/p' err)
if (($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE) < ${needed:-0} << 30)); then
    has err 'iB is available'
fi

# A table that could not be written is no hindrance later.
(ulimit -f 2 && refused 1 'no file this large' solve --pieces 1)
run 0 solve --pieces 1 --memory 100M
has out 'perfect play: 0.52341'
has out '(all positions: 1723)'
has out "$table"
is err ''
run 0 solve --pieces 1 --json --head-start --rules tries=one,enter=forced,clear=forced,home=jump
has out '{"first_player": 0.53073'
has out '"position": "red=1 green=1 turn=red"'
has out exact-1-tries-one-enter-forced-clear-forced-home-jump.table

run 0 solve --pieces 2 --value-only
has out 'perfect play: 0.50840'
has out "the same command finishes $cache/exact-2.table"
run 0 solve --pieces 2 --value-only --json
has out '"checked_all": false'
has out '"value_only": true'
run 0 solve --pieces 1 --value-only --head-start --anew --json
has out '"value_only": false'

# A finished table is used as it is, and needs no room. So is one of version 1.
cp "$sample" "$table"
run 0 solve --pieces 1 --memory 1K --rules finish=places
has out 'perfect play: 0.5234107'
refused 1 'too little memory' solve --pieces 1 --memory 1K --anew
cmp "$table" "$sample" || fail 'the table changed'

# unusable REASON: the table is named and left alone, until --anew replaces it.
unusable() {
    cp "$table" before
    refused 1 "$table: $1" solve --pieces 1
    has err --anew
    cmp "$table" before || fail 'the file changed'
    run 0 solve --pieces 1 --anew
    has out 'perfect play: 0.52341'
}

overwrite() {
    printf x | dd of="$table" bs=1 seek="$1" conv=notrunc 2>/dev/null
}

for size in 20 1008 5000; do
    head -c "$size" "$sample" >"$table"
    unusable 'this table is damaged or cut short'
done
for offset in 32 40 5003; do
    overwrite "$offset"
    unusable 'this table is damaged or cut short'
done
overwrite 16
unusable 'this table is for a later version'
echo 'Shopping list' >"$table"
unusable 'this is not a table'
cp "$cache"/exact-1-tries-*.table "$table"
unusable 'this table is for other rules'
rm "$table"
mkdir "$table"
refused 1 "$table: this is a folder" solve --pieces 1

# Ctrl-C, as soon as a large job has said what it needs.
last='solve --pieces 3 --json'
rm err
"$covece" solve --pieces 3 --json --threads 1 >out 2>err &
solver=$!
while [[ ! -s err ]] && kill -0 "$solver"; do
    sleep 0.05
done
kill -INT "$solver"
wait "$solver" || fail 'the status is not 0'
has err 'This needs'
has err 'The same command goes on'
is out '{"first_player": null, "interrupted": true}'
