#include "browser/wasm/query.h"

#include "core/rules/notation.h"

#include <stdlib.h>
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

static bool read_seats(Query *query, Setup *setup) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *seat = query_field(query, colour_word(colour));
        if (seat != NULL && !seat_read(seat, &setup->seats[colour], &query->problem)) {
            return false;
        }
    }
    return true;
}

static bool read_pieces(Query *query, Setup *setup) {
    const char *text = query_field(query, "pieces");
    long pieces = text != NULL ? strtol(text, NULL, 10) : setup->pieces;
    setup->pieces = (int)pieces;
    return (pieces >= 1 && pieces <= MAX_PIECES) ||
           problem_set(&query->problem, "\"pieces\" must be a whole number from 1 to 4");
}

bool query_read_setup(Query *query, Setup *setup) {
    Problem *problem = &query->problem;
    const char *rules = query_field(query, "rules");
    const char *first = query_field(query, "first");
    const char *position = query_field(query, "position");
    *setup = setup_default();
    setup->head_start = query_field_is(query, "head_start", "true");
    setup->has_position = position != NULL;
    return read_seats(query, setup) && read_pieces(query, setup) &&
           (rules == NULL || notation_read_rules(rules, &setup->rules, problem)) &&
           (first == NULL || notation_read_colour(first, &setup->first, problem)) &&
           (position == NULL ||
            notation_read_position(position, &setup->rules, &setup->position, problem)) &&
           setup_check(setup, problem);
}

bool query_read_table(Query *query, Table *table) {
    Record record;
    return record_read(query->record, query->record_size, &record, &query->problem) &&
           (table_open(table, &record) ||
            problem_set(&query->problem, N_("there is not enough memory")));
}

bool query_forbid(Query *query) {
    json_put_text(&query->answer, "error", "against_rules");
    return true;
}
