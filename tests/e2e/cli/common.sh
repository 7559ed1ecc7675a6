# shellcheck shell=bash
# What the tests of the commands share. The first argument is the program. Each test works in a
# scratch folder that is also its home.
set -eu

covece=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch LC_ALL=C.UTF-8
unset LANGUAGE XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME XDG_CACHE_HOME
# Tells a sanitizer's report from the program's own status 1.
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:exitcode=99 UBSAN_OPTIONS=${UBSAN_OPTIONS:-}:exitcode=99
exec </dev/null

last=
fail() {
    echo "FAILED: covece $last: $1" >&2
    tail -n 20 out err >&2
    exit 1
}

# run STATUS ARGUMENT…: leaves standard output in `out`, and standard error in `err`.
run() {
    local expected=$1 status=0
    shift
    last=$*
    "$covece" "$@" >out 2>err || status=$?
    [[ $status == "$expected" ]] || fail "the status is $status, not $expected"
}

# refused STATUS TEXT ARGUMENT…: says TEXT on standard error, and nothing on standard output.
refused() {
    run "$1" "${@:3}"
    has err "$2"
    is out ''
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

lacks() {
    if grep -qF -- "$2" "$1"; then
        fail "$1 has: $2"
    fi
}

is() {
    [[ $(<"$1") == "$2" ]] || fail "$1 is not: $2"
}

# stands FILE POSITION: the record ends in that position.
stands() {
    run 0 replay "$1" --position
    is out "$2"
}
