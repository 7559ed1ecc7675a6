#!/usr/bin/env bash
# run_test.sh COMMAND…: runs a test, and ends with 77 if it passed but skipped any of its checks.
# With CI=true that is a failure.
#
# cmocka and Node end with 0 after a skip, and only print it. A shell test prints `SKIPPED: reason`.
# CTest's own SKIP_REGULAR_EXPRESSION would hide a failure in the same run.
set -u

SKIP_LINE='^(SKIPPED: |\[  SKIPPED \]|(#|ℹ) skipped [1-9])'
SKIP_STATUS=77

# Copies its input, and tells whether that had a skip.
copy_and_find_skip() {
    local line found=false
    while IFS= read -r line || [[ -n $line ]]; do
        printf '%s\n' "$line"
        if [[ $line =~ $SKIP_LINE ]]; then
            found=true
        fi
    done
    $found
}

"$@" 2>&1 | copy_and_find_skip
statuses=("${PIPESTATUS[@]}")

if ((statuses[0] != 0)); then
    echo "The test ended with status ${statuses[0]}."
    exit 1
elif ((statuses[1] != 0)); then
    exit 0
elif [[ ${CI:-} == true ]]; then
    echo "Nothing may be skipped in CI."
    exit 1
fi
exit "$SKIP_STATUS"
