#!/usr/bin/env bash
# The checks of the catalogues and of the includes find each fault that they are there for.
set -euo pipefail
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

# catalogue NAME LINE…
catalogue() {
    {
        sed '/^$/q' "$ROOT/po/sr/notation.po"
        printf '%s\n' "${@:2}"
    } >"po/sr/$1.po"
}

plurals() {
    catalogue count 'msgid "one try"' 'msgid_plural "{count} tries"' "$@"
}

set_up() {
    mkdir -p src/{low,group/middle,high/deep} po/sr cmake
    printf '%s\n' 'covece_layer(low)' 'covece_layer(group/middle USES low LINKS high)' \
        'covece_layer(high' '  USES middle)' >cmake/layers.cmake
    printf '#include %s\n' '"low/a.h"' '<sys/file.h>' '"near.h"' >src/high/deep/a.c
    echo 'SAY(in, "{name} wins", "name", name); tr_count(in, "one try", "{count} tries", n);' \
        >src/low/a.c
    catalogue main 'msgid "{name} wins"' 'msgstr "Побеђује {name}"'
    plurals 'msgstr[0] "{count} а"' 'msgstr[1] "{count} б"' 'msgstr[2] "{count} в"'
}

catalogues_fail_with() {
    expect 1 "$ROOT/scripts/check_catalogues.sh" .
    holds err "$1"
}

test_a_sound_project_passes() {
    cp po/sr/main.po po/sr/twin.po
    expect 0 "$ROOT/scripts/check_catalogues.sh" .
    expect 0 "$ROOT/scripts/check_includes.sh" .
}

test_an_untranslated_message() {
    echo 'N_("new"); tr(in, "newer");' >src/low/b.h
    catalogues_fail_with 'src/low/b.h:1: not translated: "new"'
    holds err '"newer"'
}

test_an_untranslated_message_of_the_page() {
    mkdir -p web/js
    echo "tr('{name} wins'); tr('new'); N_('newer'); trCount('a die', '{count} dice', 2);" >web/js/a.js
    catalogues_fail_with 'web/js/a.js:1: not translated: "new"'
    holds err '"newer"'
    holds err '"a die"'
}

test_an_empty_or_fuzzy_translation() {
    catalogue main 'msgid "{name} wins"' 'msgstr ""'
    catalogues_fail_with "empty or fuzzy"
    catalogue main '#, fuzzy' 'msgid "{name} wins"' 'msgstr "{name}"'
    catalogues_fail_with "empty or fuzzy"
}

test_a_translation_that_is_left_over() {
    catalogue old 'msgid "gone"' 'msgstr "нема"' '' '#~ msgid "older"' '#~ msgstr "нема"'
    catalogues_fail_with 'po/sr/old.po: not in the source: "gone"'
    holds err 'obsolete: "older"'
}

test_two_translations_that_disagree() {
    catalogue other 'msgid "{name} wins"' 'msgstr "{name} побеђује"'
    catalogues_fail_with "translated differently in po/sr/main.po"
}

test_a_lost_or_an_invented_placeholder() {
    catalogue main 'msgid "{name} wins"' 'msgstr "Победа"'
    catalogues_fail_with "placeholders differ"
    catalogue main 'msgid "{name} wins"' 'msgstr "{name} {ime}"'
    catalogues_fail_with "placeholders differ"
}

test_a_missing_plural_form() {
    plurals 'msgstr[0] "{count} а"' 'msgstr[1] "{count} б"'
    catalogues_fail_with "3 plural forms"
}

test_each_language_has_its_own_plural_forms_and_all_the_messages() {
    plurals 'msgstr[0] "{count} a"' 'msgstr[1] "{count} b"'
    mkdir po/xx
    sed 's/nplurals=3/nplurals=2/' po/sr/count.po >po/xx/count.po
    set_up
    catalogues_fail_with 'po/xx: src/low/a.c:1: not translated: "{name} wins"'
    cp po/sr/main.po po/xx
    expect 0 "$ROOT/scripts/check_catalogues.sh" .
}

test_an_include_against_the_layers() {
    printf '#include %s\n' '"high/a.h"' '"../high/a.h"' '<high/a.h>' >src/group/middle/a.h
    expect 1 "$ROOT/scripts/check_includes.sh" .
    holds err "src/group/middle/a.h:1: src/group/middle may not include from high"
    holds err "src/group/middle/a.h:2:"
    holds err "src/group/middle/a.h:3:"
}

test_a_type_name_that_means_two_things() {
    printf '%s\n' 'typedef struct {' '    int x;' '} Cell;' 'typedef int Row;' >src/low/cell.h
    expect 0 "$ROOT/scripts/check_type_names.sh" .
    echo 'typedef uint8_t Cell[4];' >src/high/cell.c
    expect 1 "$ROOT/scripts/check_type_names.sh" .
    holds err "the type Cell is also defined in"
}

run_tests
