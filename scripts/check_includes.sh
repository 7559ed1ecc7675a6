#!/usr/bin/env bash
# check_includes.sh PROJECT: a folder of src/ may include itself, the folders that its USES list in
# cmake/layers.cmake names, and what those may include.
set -euo pipefail
cd "$1"

{
    sed 's/#.*//' cmake/layers.cmake | tr '\n' ' ' | grep -o 'covece_layer([^)]*)'
    grep -rnE --include='*.[ch]' '^ *# *include *["<]' src
} | awk '
    function reaches(from, to,    used, count, i) {
        count = split(uses[from], used, " ")
        for (i = 1; i <= count; i++) {
            if (reaches(folder_named[used[i]], to)) {
                return 1
            }
        }
        return from == to
    }

    # The folder that a path below src/ lies in; empty if it is in none.
    function folder_of(path,    folder) {
        for (folder in uses) {
            if (index(path, folder "/") == 1) {
                return folder
            }
        }
        return ""
    }

    function refuse(reason) {
        print place[1] ":" place[2] ": " reason
        status = 1
    }

    /^covece_layer/ {
        gsub(/[()]/, " ")
        name = $2
        sub(/.*\//, "", name)
        folder_named[name] = $2
        uses[$2] = list = ""
        for (i = 3; i <= NF; i++) {
            if ($i ~ /^[A-Z]+$/) {
                list = $i
            } else if (list == "USES") {
                uses[$2] = uses[$2] " " $i
            }
        }
        next
    }

    {
        split($0, place, ":")
        split($0, quoted, /["<>]/)
        from = folder_of(substr(place[1], length("src/") + 1))
        to = folder_of(quoted[2])
        if (from == "") {
            refuse("its folder is not in cmake/layers.cmake")
        } else if (quoted[2] ~ /^[.][.]/) {
            refuse("an include gives the whole path below src/")
        } else if (to != "" && !reaches(from, to)) {
            refuse("src/" from " may not include from " to)
        }
    }

    END { exit status }
' >&2
