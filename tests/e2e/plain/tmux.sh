# shellcheck shell=bash
# The harness, with a terminal of 80x24 that tmux provides. The file out holds what it last showed.
PLAIN_TESTS=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tests/e2e/plain/harness.sh
source "$PLAIN_TESTS/harness.sh"
unset NO_COLOR COLORFGBG
SESSION=0
PID_FILE=$SCRATCH/pid

terminal() {
    tmux -S "$SCRATCH/tmux" -u -f /dev/null "$@"
}

# A hang-up during LeakSanitizer's check at exit can leave the program spinning for good, so it is
# ended before its terminal is.
end_program() {
    local pid
    if pid=$(cat "$PID_FILE" 2>/dev/null) && kill -s KILL "$pid" 2>/dev/null; then
        eventually test ! -e "$PID_FILE"
    fi
}
trap 'end_program; terminal kill-server 2>/dev/null || true; rm -rf "$SCRATCH"' EXIT

# start [NAME=VALUE…] ARGUMENT…: the program, in a new terminal.
start() {
    local variables=(TERM=xterm-256color "HOME=$HOME") name
    for name in "${!XDG_@}"; do
        variables+=("$name=${!name}")
    done
    while [[ ${1:-} == [A-Z]*=* ]]; do
        variables+=("$1")
        shift
    done
    end_program
    PID_FILE=$PWD/pid
    SESSION=$((SESSION + 1))
    terminal new-session -d -s "$SESSION" -x 80 -y 24 -c "$PWD" \
        env "${variables[@]}" bash "$PLAIN_TESTS/pane.sh" "$COVECE" "$@"
}

press() {
    terminal send-keys -t "$SESSION:" "$@"
}

resize() {
    terminal resize-window -t "$SESSION:" -x "$1" -y "$2"
}

signal() {
    kill -s "$1" "$(<pid)"
}

# capture [FLAG…]
capture() {
    terminal capture-pane -t "$SESSION:" -p -S - "$@" >out
}

shows() {
    capture -J
    grep -qF -- "$1" out
}

# eventually COMMAND…: tries until it succeeds, for at most PATIENCE seconds.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-20}))
    while ((SECONDS < deadline)); do
        if "$@"; then
            return 0 # In a trap, a bare return gives the status of the failed test.
        fi
        sleep 0.02
    done
    fail "never true: $*"
}

# wait_for TEXT…
wait_for() {
    local text
    for text in "$@"; do
        eventually shows "$text"
    done
}
