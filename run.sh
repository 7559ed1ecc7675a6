#!/usr/bin/env bash
# Installs what playing needs and is missing, builds the game, and runs it with these arguments.
set -euo pipefail

scripts="$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || echo "$0")")/scripts"
# shellcheck source=scripts/common.sh
source "$scripts/common.sh"
# shellcheck source=scripts/packages.sh
source "$scripts/packages.sh"
# shellcheck source=scripts/build.sh
source "$scripts/build.sh"

BUILD="$ROOT/build"
STAMP="$BUILD/built.stamp"

# All that the build reads. A saved game, a database or a site may lie beside these.
SOURCES=(CMakeLists.txt cmake data include packaging po scripts src web)

# Far quicker than asking make. A removed file shows in the time of its folder.
is_up_to_date() {
    [[ -x $BUILD/covece && -f $STAMP ]] &&
        [[ -z $(cd "$ROOT" && find "${SOURCES[@]}" -newer "$STAMP" 2>/dev/null) ]]
}

build_game() (
    lock_folder "$BUILD"
    if is_up_to_date; then
        return
    fi
    say "building the game"
    # The stamp has the time of the start, so that an edit during the build counts as newer.
    rm -f "$STAMP"
    touch "$STAMP.next"
    configure "$BUILD"
    compile "$BUILD"
    mv "$STAMP.next" "$STAMP"
)

# The command that is to be run: none for help, and `menu` where none is named.
command_in() {
    if [[ " $* " =~ \ (-h|--help|-V|--version)\  ]]; then
        return
    fi
    while [[ ${1:-} == -* ]]; do
        if [[ $1 =~ ^--(lang|listen|db|public-url)$ && $# -gt 1 ]]; then
            shift
        fi
        shift
    done
    echo "${1:-menu}"
}

# The site needs the WebAssembly tools. A server is better with them, and the menu can start one.
get_module_tools() {
    local declined="$BUILD/no-module-tools"
    case $1 in
    site) require site ;;
    serve | menu)
        # After a failure, the menu does not try again at every start.
        [[ $1 == serve || ! -f $declined ]] || return 0
        if ! (require site); then
            say "going on without them: every game in the browser will need the server"
            mkdir -p "$BUILD"
            touch "$declined"
            return 0
        fi
        ;;
    *) return 0 ;;
    esac
    rm -f "$STAMP"
}

# Whether the command is to use PostgreSQL.
wants_postgres() {
    [[ ! " $* " =~ \ (-h|--help|-V|--version)\  ]] &&
        [[ " $* " =~ \ (serve|copy-rooms)\  && " $* ${COVECE_DB:-}" =~ [\ =]postgres(ql)?:// ]]
}

# Standard input and output are the game's alone.
{
    require play
    if [[ ! -f $BUILD/wasm/covece.wasm ]]; then
        get_module_tools "$(command_in "$@")"
    fi
    if wants_postgres "$@" && ! grep -qsx 'PQ_FOUND:INTERNAL=1' "$BUILD/CMakeCache.txt"; then
        require postgres
        rm -f "$STAMP"
    fi
    if ! is_up_to_date; then
        build_game
    fi
} </dev/null >&2

# The game's hints name it as it was started, so it takes this script's name, ready to type.
name=$0
if [[ $name != */* ]]; then
    name=./$name
fi
if [[ $name =~ [^[:alnum:]/._-] ]]; then
    printf -v name %q "$name"
fi
exec -a "$name" "$BUILD/covece" "$@"
