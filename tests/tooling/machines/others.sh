#!/usr/bin/env bash
# What other systems have elsewhere, or under another name, against stand-ins for them.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR source=../setup/harness.sh
source "$(dirname -- "$0")/../setup/harness.sh"

set_up() {
    mkdir bin
}

test_libpq_is_loaded_from_where_homebrew_keeps_it() {
    mkdir -p brew/opt/libpq/lib
    cc -shared -x c -o brew/opt/libpq/lib/stand-in.so - <<<'int nothing;'
    cat >main.c <<'END'
#include "base/loader.h"
int main(void) {
    Problem problem;
    return loader_import("stand-in.so", NULL, 0, &problem) ? 0 : 3;
}
END
    local build=(cc "-I$ROOT/src" main.c "$ROOT"/src/base/{loader,problem,utf8}.c -ldl)
    "${build[@]}" -o plain
    expect 3 ./plain
    "${build[@]}" "-DHOMEBREW_PREFIX=\"$PWD/brew\"" -o brewed
    expect 0 ./brewed
}

test_wasi_is_found_under_either_name() {
    # shellcheck source=../../../scripts/packages.sh
    source "$ROOT/scripts/packages.sh"
    local triple PATH=$PWD/bin:$PATH
    for triple in wasm32-wasi wasm32-wasip1 none; do
        # shellcheck disable=SC2016 # The stand-in's own argument.
        printf '#!/bin/sh\n[ "$1" = --target=%s ]\n' "$triple" >bin/clang
        chmod +x bin/clang
        expect "$([[ $triple == none ]] && echo 1 || echo 0)" probe target:wasi
    done
}

run_tests
