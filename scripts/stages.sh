# shellcheck shell=bash
# Runs stages, which are functions named stage_NAME, in turn or side by side. Needs common.sh.

side_jobs=()
side_logs=()

# begin_stages FOLDER: where the output of side jobs waits, and failures are noted.
begin_stages() {
    STAGE_FOLDER=$1
    mkdir -p "$STAGE_FOLDER"
    : >"$STAGE_FOLDER/failed"
    trap end_side_jobs EXIT
}

end_side_jobs() {
    local job
    for job in $(jobs -pr); do
        kill -- "-$job" 2>/dev/null || true
    done
}

# in_turn STAGE…: a failure does not stop the stages after it. Status 77 is run_test.sh's skip.
in_turn() {
    local stage began status
    for stage in "$@"; do
        say "$stage"
        began=$SECONDS status=0
        "stage_$stage" || status=$?
        case $status in
        0) say "$stage passed in $((SECONDS - began)) s" ;;
        77) say "$stage SKIPPED some of its checks" ;;
        *)
            say "$stage FAILED"
            printf ' %s' "$stage" >>"$STAGE_FOLDER/failed"
            ;;
        esac
    done
}

has_failed() {
    grep -qw -- "$1" "$STAGE_FOLDER/failed"
}

# aside NICENESS STAGE…: the same as a side job, whose output finish_stages shows.
aside() {
    (($# > 1)) || return 0
    local log=$STAGE_FOLDER/$2.log
    # Job control gives it a process group of its own, in which SIGINT is not ignored.
    set -m
    in_turn "${@:2}" >"$log" 2>&1 9>&- &
    set +m
    side_jobs+=("$!")
    side_logs+=("$log")
    renice -n "$1" -g "$!" >/dev/null 2>&1 || true
}

finish_stages() {
    local i
    for ((i = 0; i < ${#side_jobs[@]}; i++)); do
        wait "${side_jobs[i]}" || printf ' %s' "${side_logs[i]}" >>"$STAGE_FOLDER/failed"
        cat "${side_logs[i]}"
    done
    if [[ -s $STAGE_FOLDER/failed ]]; then
        fail "failed:$(cat "$STAGE_FOLDER/failed")"
    fi
}
