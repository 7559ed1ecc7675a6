# shellcheck shell=bash
# Sourced by each script here, whose first argument is the program. run_tests runs every function
# named test_*, each in a fresh folder that is also its home.
set -euo pipefail

COVECE=$1
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
export LC_ALL=C.UTF-8
unset LANGUAGE

fail() {
    printf 'FAILED: %s\n' "$1"
    tail -n 60 out err 2>/dev/null || true
    exit 1
}

# run INPUT ARGUMENT…: INPUT may have printf's escapes. Leaves the files out and err.
run() {
    printf '%b' "$1" >in
    shift
    "$COVECE" "$@" <in >out 2>err || fail "exit status $?"
}

# play INPUT FLAG…: Ana as red against Boris as green, saved in game.covece.
play() {
    local input=$1
    shift
    run "$input" play --plain --red Ana --green Boris --record game.covece "$@"
}

# says TEXT…: each is in the output, on a later line than the one before it.
says() {
    local after=0 text found
    for text in "$@"; do
        found=$(TEXT=$text awk -v after="$after" \
            'NR > after && index($0, ENVIRON["TEXT"]) { print NR; exit }' out)
        [[ -n $found ]] || fail "missing, or out of order: $text"
        after=$found
    done
}

# count_is COUNT TEXT [FILE]: so many lines of the output hold TEXT.
count_is() {
    local count
    count=$(grep -cF -- "$2" "${3:-out}" || true)
    ((count == $1)) || fail "$count lines, not $1, with: $2"
}

saved_rolls() {
    { grep -E '^(red|blue|green|yellow) [1-6]' game.covece || true; } | paste -s -d , -
}

rolls_are() {
    [[ $(saved_rolls) == "$1" ]] || fail "the record has '$(saved_rolls)', not '$1'"
}

run_tests() {
    local name
    for name in $(compgen -A function test_); do
        echo "$name"
        mkdir "$SCRATCH/$name"
        cd "$SCRATCH/$name"
        export HOME=$PWD XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data \
            XDG_STATE_HOME=$PWD/state XDG_CACHE_HOME=$PWD/cache
        "$name"
    done
}
