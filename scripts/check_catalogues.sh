#!/usr/bin/env bash
# check_catalogues.sh PROJECT: tests each folder of po/ against the messages in src/ and web/js/.
set -euo pipefail
scripts=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
cd "$1"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# extract FOLDER PATTERN KEYWORD…: prints the messages of the files that match.
extract() {
    local folder=$1 pattern=$2
    shift 2
    find . -path "./$folder/*" -name "$pattern" | cut -c 3- | sort |
        xgettext --files-from=- --from-code=UTF-8 --force-po --keyword "${@/#/--keyword=}" --output=-
}

extract src '*.[ch]' tr:2 SAY:2 tr_count:2,3 N_ >"$scratch/program.pot"
extract web/js '*.js' tr trCount:1,2 N_ >"$scratch/page.pot"
xgettext --force-po --no-wrap --output="$scratch/source.pot" "$scratch/program.pot" "$scratch/page.pot"

for catalogue in po/*/*.po; do
    mkdir -p "$scratch/${catalogue%/*}"
    msgfmt --output-file=/dev/null "$catalogue"
    msgcat --force-po --no-wrap --output-file="$scratch/$catalogue" "$catalogue"
done

cd "$scratch"
for folder in po/*; do
    awk -v folder="$folder" -f "$scripts/check_catalogues.awk" source.pot "$folder"/*.po >&2
done
