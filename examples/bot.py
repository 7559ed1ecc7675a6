#!/usr/bin/env python3
"""A small bot for `covece simulate`, which deals the dice and keeps the score:

    covece simulate --red "exec:python3 bot.py" --green easy --games 1000

Each line that comes in gets one line back. To make the bot your own, change choose().
Print anything else to sys.stderr.
"""

import os
import subprocess
import sys


def choose(position, moves):
    """Captures if it can, or else enters a piece, or else moves the one that is furthest on.

    `position` is like {"red": "0,9,38", "green": "0,1,33", "turn": "red"}, and `moves`, from the
    rearmost piece on, like ["9x13", "38-42"].
    """
    captures = [move for move in moves if "x" in move]
    if captures:
        return captures[-1]
    return "0-1" if "0-1" in moves else moves[-1]


def ask(engine, line):
    print(line, file=engine.stdin, flush=True)
    return engine.stdout.readline().strip()


def main():
    # The engine knows the rules, so the bot need not. `simulate` says in COVECE where it is.
    command = [os.environ.get("COVECE", "covece"), "engine"]
    engine = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    position = {}
    for line in sys.stdin:
        verb, *words = line.split()
        if verb == "position":
            position = dict(word.split("=") for word in words)
        if verb == "best":
            answer = choose(position, ask(engine, f"moves {words[0]}").split())
        else:
            answer = ask(engine, line.strip())  # `rules` and `position` get its "ok".
        print(answer, flush=True)


if __name__ == "__main__":
    main()
