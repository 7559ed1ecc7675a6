#!/usr/bin/env bash
# What a tmux pane runs: a command as a shell's foreground job. While it lives, its process id is in
# the file pid. The terminal's modes are left in modes-before and modes-after.
set -m
STOPPED=$((128 + $(kill -l TSTP)))

report() {
    status=$?
    ((status == STOPPED)) || rm -f pid
    stty -g >modes-after
    echo "status $status"
    read -r
}

stty -g >modes-before
bash -c 'echo $$ >pid; exec "$@"' - "$@"
report
if ((status == STOPPED)); then
    fg
    report
fi
