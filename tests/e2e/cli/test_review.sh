#!/usr/bin/env bash
# review, in lines and as JSON.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

printf 'covece 1\nred: Ana\ngreen: Iva\nposition: red=4,30 green=27,42 turn=red\n' >empty.covece
run 0 review empty.covece
has out 'nothing to review'
run 0 review empty.covece --json
has out '"moves":[],"graph"'

printf '\nred 3 30-33\n' | cat empty.covece - >missed.covece
run 0 review missed.covece
has out 'Nobody has won, but Iva'
has out '1. Roll 1: Ana misses a better move.'
run 0 review missed.covece --lang sr
has out 'Bacanje 1: Ana'
run 0 review missed.covece --json
has out '{"roll":1,"colour":"red","played":"30-33","best":"4x7","lost":0.'
has out '"others_luck":-0.'

echo 'green 9' | cat missed.covece - >broken.covece
refused 1 'broken.covece:7: ' review broken.covece --json
