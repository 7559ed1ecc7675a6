#!/usr/bin/env bash
# The generated completions for other shells: zsh's are parsed, and fish's are tried.
# shellcheck source-path=SCRIPTDIR source=../../e2e/cli/common.sh
source "$(dirname "$0")/../../e2e/cli/common.sh"

completions=$(dirname "$covece")/completions

last='completions for zsh'
has "$completions/_covece" '(bot\:easy '
zsh -n "$completions/_covece"

last='play --pace f, in fish'
fish --no-config -c "source '$completions/covece.fish'; complete -C 'covece play --pace f'" >out
has out fast
