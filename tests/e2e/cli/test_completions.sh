#!/usr/bin/env bash
# The generated completions for bash.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

completions=$(dirname "$covece")/completions
# shellcheck source=/dev/null
source "$completions/covece"

# offers LINE WORDS: pressing Tab at the end of the line offers just these.
offers() {
    last=$1
    COMP_LINE="covece $1"
    COMP_POINT=${#COMP_LINE}
    COMP_WORDBREAKS=$' =:'
    _covece
    echo "${COMPREPLY[*]:-}" >out
    is out "$2"
}

offers 're' 'resume replay review'
offers '--lang sr pl' 'play'
offers 'help e' 'engine'
offers 'play --p' '--purple --pieces --position --pace --plain'
offers 'rules --p' '--pieces --plain'
offers 'play --pace f' 'fast'
offers 'play --pace=f' 'fast'
offers 'play --red bot:g' 'greedy'
offers 'play --rules capture=' 'forced'
offers 'play --seed ' ''
