#include "browser/wasm/query.h"

#include "core/dice/proof.h"
#include "core/rules/notation.h"
#include "play/game/setup_fields.h"

#include <string.h>

const char *query_field(const Query *query, const char *key) {
    const char *next = query->fields;
    while (*next != '\0') {
        const char *value = next + strlen(next) + 1;
        if (strcmp(next, key) == 0) {
            return value;
        }
        next = value + strlen(value) + 1;
    }
    return NULL;
}

bool query_field_is(const Query *query, const char *key, const char *value) {
    const char *given = query_field(query, key);
    return given != NULL && strcmp(given, value) == 0;
}

Language query_language(const Query *query) {
    const char *code = query_field(query, "language");
    Language language = LANGUAGE_ENGLISH;
    if (code != NULL) {
        language_from_code(code, &language);
    }
    return language;
}

static bool read_seats(Query *query, Setup *setup) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *seat = query_field(query, colour_word(colour));
        if (seat != NULL && !seat_read(seat, &setup->seats[colour], &query->problem)) {
            return false;
        }
    }
    rules_fit_board(&setup->rules, setup_seats(setup));
    return true;
}

bool query_read_setup(Query *query, Setup *setup) {
    *setup = setup_default();
    bool read = read_seats(query, setup);
    for (size_t i = 0; read && i < SETUP_FIELD_COUNT; i++) {
        const SetupField *field = &SETUP_FIELDS[i];
        read = field->read(query_field(query, field->key), setup, &query->problem);
    }
    return read && setup_check(setup, &query->problem);
}

bool query_read_table(Query *query, Table *table) {
    Record record;
    return proof_read_record(query->record, query->record_size, &record, &query->problem) &&
           (table_open(table, &record) ||
            problem_set(&query->problem, N_("there is not enough memory")));
}

bool query_forbid(Query *query) {
    writer_put_text(&query->answer, "error", "against_rules");
    return true;
}
