#!/usr/bin/env bash
# A test that skips a check shows as skipped, fails in CI, and hides no failure.
set -euo pipefail
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

RUN_TEST=$ROOT/scripts/run_test.sh

set_up() {
    unset CI
}

is_skipped() {
    expect 77 "$RUN_TEST" "$@"
    CI=true expect 1 "$RUN_TEST" "$@"
    holds out 'Nothing may be skipped in CI.'
}

test_a_pass_and_a_failure_keep_their_output() {
    CI=true expect 0 "$RUN_TEST" printf 'a damaged file is skipped'
    is out 'a damaged file is skipped'
    expect 1 "$RUN_TEST" bash -c 'echo wrong >&2; exit 77'
    holds out wrong
}

test_a_skip_in_the_shell() {
    is_skipped echo 'SKIPPED: no perl'
}

test_a_skip_in_node() {
    local reporter
    echo "require('node:test')('one', { skip: process.argv[2] }, () => {});" >one.cjs
    for reporter in tap spec; do
        expect 0 "$RUN_TEST" node --test-reporter=$reporter one.cjs
        is_skipped node --test-reporter=$reporter one.cjs 'not here'
    done
}

test_a_skip_in_cmocka() {
    local flags
    cat >one.c <<'END'
#include "unit.h"
TEST(one) { skip(); }
int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
END
    read -ra flags <<<"$(pkg-config --cflags --libs cmocka)"
    "${CC:-cc}" "-I$ROOT/tests/support" one.c "${flags[@]}" -o one
    is_skipped ./one
}

test_a_failure_beside_a_skip_is_a_failure() {
    expect 1 "$RUN_TEST" bash -c 'echo "SKIPPED: no perl"; false'
}

test_every_test_is_added_so_that_its_skips_show() {
    expect 1 grep -rn --include=CMakeLists.txt add_test "$ROOT/tests"
}

run_tests
