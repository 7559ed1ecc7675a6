# shellcheck shell=bash
# A test is a function named test_*. Each runs in an empty folder of its own, after set_up.

# shellcheck source=../../../scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../../scripts/common.sh"

# expect STATUS COMMAND…: keeps what the command prints in the files out and err.
expect() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "$* ended with $status, not $wanted: $(cat err)"
}

# holds FILE TEXT
holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(cat "$1")"
}

# is FILE TEXT
is() {
    [[ $(cat "$1") == "$2" ]] || fail "$1 is not '$2': $(cat "$1")"
}

run_tests() {
    local name
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for name in $(compgen -A function test_); do
        echo "$name"
        mkdir "$scratch/$name"
        (
            cd "$scratch/$name" || exit
            set_up
            "$name"
        )
    done
}
