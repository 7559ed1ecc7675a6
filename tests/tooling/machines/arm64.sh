#!/usr/bin/env bash
# arm64.sh NATIVE SOURCE WEIGHTS FLAG…: cross-builds seeded_games.c, and all the code that differs by
# processor, with warnings as errors. Under qemu it must print what the NATIVE build prints.
# shellcheck source-path=SCRIPTDIR source=../../e2e/cli/common.sh
source "$(dirname "$0")/../../e2e/cli/common.sh"
checkout=$2 weights=$3 src=$2/src
cc=(aarch64-linux-gnu-gcc -std=c17 -O2 -Werror "${@:4}" "-I$src")
touch out err

last='for arm64'
{
    grep -rlE --include='*.c' 'HAS_WIDE_VECTORS|__x86_64__|__aarch64__' "$src"
    printf '%s\n' "$src"/base/{embedded,problem,utf8}.c "$src"/core/rules/*.c \
        "$src"/ai/{neural,bots,simulate/lanes}/*.c
} | sort -u >sources
has sources equations.c
while read -r source; do
    name=${source#"$src/"}
    "${cc[@]}" -c "$source" -o "${name//\//_}.o" 2>err || fail "$name does not compile"
done <sources
# From an archive the linker takes only what the games need.
aarch64-linux-gnu-ar rcs all.a ./*.o
"${cc[@]}" -static "$checkout/tests/tooling/machines/seeded_games.c" "$weights" all.a -lm \
    -o games 2>err || fail "it does not link"

"$covece" >native 2>err || fail "the native games failed"
has native '2000 games'
qemu-aarch64 games >emulated 2>err || fail "the games failed under qemu"
diff native emulated >out || fail "the games differ"
