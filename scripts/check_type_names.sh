#!/usr/bin/env bash
# check_type_names.sh PROJECT: no two files of src/ define a type of the same name, so that a search
# for one finds one thing.
set -euo pipefail
cd "$1"

# Each width of the simulator's kernel defines its own Mask, for the same code to use.
grep -rE --include='*.[ch]' '^(\} [A-Z]\w*;|typedef [^{]*[;,]$)' src | awk '
    {
        file = $0
        sub(/:.*/, "", file)
        sub(/\(\*/, "")
        sub(/[[(;].*/, "")
        name = $NF
        sub(/^\*+/, "", name)
        if (name ~ /^[A-Z]/ && name != "Mask" && name in seen && seen[name] != file) {
            print file ": the type " name " is also defined in " seen[name]
            status = 1
        }
        seen[name] = file
    }

    END { exit status }
' >&2
