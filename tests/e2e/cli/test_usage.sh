#!/usr/bin/env bash
# Help, the rules page, mistakes and exit statuses.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

fits_80_columns() {
    local line
    while IFS= read -r line; do
        ((${#line} <= 80)) || fail "too wide: $line"
    done <out
}

is_ascii() {
    if LC_ALL=C grep -q '[^ -~]' out err; then
        fail "not printable ASCII"
    fi
}

for command in '' play resume replay review rules engine help; do
    run 0 $command --version
    has out 'covece '
    for greeting in en:Usage de:Aufruf sr:Upotreba sr-Cyrl:Употреба; do
        run 0 --lang "${greeting%:*}" $command --help
        has out "${greeting#*:}: covece $command"
        is err ''
        fits_80_columns
    done
    mv out by_flag
    run 0 help $command --lang=sr-Cyrl
    cmp out by_flag
done

for language in en sr sr-Cyrl de; do
    run 0 rules --lang $language
    has out '14.'
    fits_80_columns
    mv out traditional
    run 0 rules --lang $language --rules capture=forced --pieces 2 --head-start
    cmp -s out traditional && fail "the flags change nothing"
    LC_ALL=C run 0 rules --lang $language
    is_ascii
    fits_80_columns
    LC_ALL=C run 0 help --lang $language
    is_ascii
    LC_ALL=C run 2 Ђорђе --lang $language
    is_ascii
done

LANGUAGE=sr_RS@latin run 0 -h
has out Upotreba

refused 2 'Did you mean resume?' resme
refused 2 'Did you mean play?' help paly
refused 2 'Did you mean --yellow?' play --yelow Ana
refused 2 'Da li misliš na --plain?' play --plian --lang sr
refused 2 'covece replay --help' replay
refused 2 'needs a value' play --seed
refused 2 'too many' engine now
refused 2 "'?[2J'" $'\e[2J'

refused 1 'Did you mean sr-Cyrl?' --lang sr-cyrillic
refused 1 'Did you mean instant?' --pace instnat
refused 1 'Did you mean manual?' play --dice manaul
refused 1 'easy, medium' play --red Ana --green bot:nobody
refused 1 '--red: ' play --red 'No #1'
refused 1 '--pieces: ' play --pieces 5
refused 1 '--rules: ' rules --rules home=roof
refused 1 '--position: ' play --position 'red=3,3 green=0,0 turn=red'
refused 1 'contradicts' play --position 'red=3 green=0 turn=red' --first green
refused 1 'blue is not playing' play --red Ana --first blue
[[ -z $(find . -name '*.covece') ]] || fail "a refused game was saved"

for command in --version --help rules; do
    last="$command, with its output closed"
    status=0
    "$covece" $command >&- 2>err || status=$?
    [[ $status == 1 ]] || fail "the status is $status"
    has err 'could not be written'
done

# A hint names the program as it was started.
hinted() {
    last="${*:2}, started as '$1'"
    (exec -a "$1" "$covece" "${@:2}") >out 2>err || true
}
hinted ./run.sh play --nothing
has err 'For help, run: ./run.sh play --help'
hinted '' --nothing
has err 'For help, run: covece --help'
HOME=$scratch/new hinted ./run.sh resume
has err 'start one with: ./run.sh play'
