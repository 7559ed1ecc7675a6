#!/usr/bin/env bash
# Stages that run side by side keep their output apart, and no failure of theirs is lost.
set -euo pipefail
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

set_up() {
    mkfifo meeting
}

# stages COMMANDS: runs them as test.sh does.
stages() {
    bash -euo pipefail -c '
        source "$1/scripts/common.sh"
        source "$1/scripts/stages.sh"
        stage_caller() { echo one; echo >meeting; echo two; }
        stage_host() { read -r <meeting; echo three; }
        stage_endless() { { echo >meeting; sleep 30; : >outlived; } >held; }
        stage_broken() { false; }
        stage_partial() { return 77; }
        stage_dying() { exit 3; }
        begin_stages logs
        eval "$2"
        finish_stages' stages "$ROOT" "$1"
}

test_two_stages_meet_and_their_output_does_not() {
    expect 0 stages 'aside 0; aside 19 caller; in_turn host'
    grep -v '^covece:' out >said
    is said $'three\none\ntwo'
}

test_a_failure_aside_fails_the_run_and_stops_nothing() {
    expect 1 stages 'aside 0 broken caller; in_turn host'
    holds err 'failed: broken'
    holds out 'caller passed'
    expect 1 stages 'aside 0 dying'
    holds err 'failed: logs/dying.log'
}

test_a_stage_that_skips_is_not_called_passed() {
    expect 0 stages 'in_turn partial'
    holds err 'partial SKIPPED'
}

test_side_jobs_end_with_the_run() {
    mkfifo held
    cat held &
    expect 143 stages 'aside 0 endless; read -r <meeting; kill $$'
    wait $!
    [[ ! -e outlived ]] || fail 'the stage went on'
}

run_tests
