# Reads the messages of the source, then one language's catalogues, as gettext writes them unwrapped.

function complain(where, what, message) {
    print where ": " what ": \"" message "\""
    status = 1
}

# Whether every {placeholder} of `text` is in `other` too.
function covered(text, other) {
    while (match(text, /[{][A-Za-z0-9_]+[}]/)) {
        if (!index(other, substr(text, RSTART, RLENGTH))) {
            return 0
        }
        text = substr(text, RSTART + RLENGTH)
    }
    return 1
}

# A first form may also serve 21 and 31, so every form is tested against the English plural.
function check_forms(id, plural,    english, form) {
    english = plural != "" ? plural : id
    if (plural != "" && forms != nplurals) {
        complain(file, "needs " nplurals " plural forms", id)
    }
    for (form = 1; form <= forms; form++) {
        if (field["form" form] == "" || fuzzy) {
            complain(file, "empty or fuzzy", id)
        } else if (!covered(english, field["form" form]) || !covered(field["form" form], english)) {
            complain(file, "the placeholders differ", id)
        }
    }
}

function check_translation(id, plural,    whole, form) {
    if (!(id in used_at)) {
        complain(file, "not in the source", id)
    } else if (plural != plural_of[id]) {
        complain(file, "the English plural differs from the source", id)
    }
    check_forms(id, plural)
    for (form = 1; form <= forms; form++) {
        whole = whole "\n" field["form" form]
    }
    if (id in translation && translation[id] != whole) {
        complain(file, "translated differently in " translated_in[id], id)
    }
    translation[id] = whole
    translated_in[id] = file
}

function end_entry(    id) {
    id = field["msgid"]
    if (id != "" && file == ARGV[1]) {
        used_at[id] = reference
        plural_of[id] = field["msgid_plural"]
    } else if (id != "") {
        check_translation(id, field["msgid_plural"])
    }
    split("", field)
    forms = fuzzy = 0
}

FNR == 1 || /^$/ { end_entry(); file = FILENAME }
/^"Plural-Forms:/ { nplurals = substr($0, index($0, "=") + 1) + 0 }
/^#: / { reference = $2 }
/^#,.*fuzzy/ { fuzzy = 1 }
/^#~ msgid / { complain(file, "obsolete", substr($0, 11, length($0) - 11)) }
/^msgid/ { key = $1 }
/^msgstr/ { key = "form" (++forms) }
/^(msg|")/ {
    quoted = substr($0, index($0, "\"") + 1)
    field[key] = field[key] substr(quoted, 1, length(quoted) - 1)
}

END {
    end_entry()
    for (id in used_at) {
        if (!(id in translation)) {
            complain(folder ": " used_at[id], "not translated", id)
        }
    }
    exit status
}
