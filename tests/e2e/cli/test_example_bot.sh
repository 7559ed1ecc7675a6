#!/usr/bin/env bash
# examples/bot.py against the real engine.
bot=$(cd "$(dirname "$0")/../../../examples" && pwd)/bot.py
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

last='engine, for the example bot'
python3 "$bot" --covece "$covece" --against random --games 10 --seed 1 >out 2>err || fail "it failed"
grep -qxE 'won ([6-9]|10) of 10 against random' out || fail "it should beat random moves"

if python3 "$bot" --covece "$covece" --against nobody >out 2>err; then
    fail "it played against a bot that does not exist"
fi
has err 'nobody: error'
