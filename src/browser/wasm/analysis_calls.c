/* The calls that change nothing, and are answered at once. */
#include "ai/bots/bots.h"
#include "ai/bots/game_length.h"
#include "browser/wasm/calls.h"
#include "browser/wasm/weights.h"
#include "play/game/check.h"
#include "play/game/lengths.h"
#include "present/json/hints.h"
#include "present/json/replay.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_POSITIONS = 64 /* In one answer. */
};

static bool with_table(Query *query, void (*tell)(Query *query, const Table *table)) {
    Table table;
    if (!query_read_table(query, &table)) {
        return false;
    }
    tell(query, &table);
    table_free(&table);
    return true;
}

/* Answers that the call has to wait, if the game's weights have not come. */
static bool waits_for_weights(Query *query, const Table *table) {
    const Rules *rules = &table->record.rules;
    return !weights_are_here(rules) && weights_ask_for(query, rules);
}

static void hint(Query *query, const Table *table) {
    if (waits_for_weights(query, table)) {
        return;
    }
    if (table_pending(table) != PENDING_MOVE) {
        query_forbid(query);
        return;
    }
    const Record *record = &table->record;
    Hint best = advice_hint(NULL, network_built_in(), &record->rules, &table->position,
                            record->pending_die);
    view_put_hint(&query->answer, &best);
}

static void chances(Query *query, const Table *table) {
    if (waits_for_weights(query, table)) {
        return;
    }
    JsonWriter *json = &query->answer;
    size_t played = table->record.roll_count;
    const char *text = query_field(query, "from");
    size_t from = text != NULL ? strtoul(text, NULL, 10) : played;
    size_t first = from < played ? from : played;
    writer_begin_array(json, "positions");
    for (size_t roll = first; roll <= played && roll < first + MAX_POSITIONS; roll++) {
        Position position = table_position_at(table, roll);
        writer_begin_object(json, NULL);
        writer_put_count(json, "rolls", roll);
        view_put_chances(json, network_built_in(), &table->record.rules, &position);
        writer_end_object(json);
    }
    writer_end_array(json);
}

static void replay(Query *query, const Table *table) {
    view_put_replay(&query->answer, table);
}

bool answer_hint(Query *query) {
    return with_table(query, hint);
}

bool answer_chances(Query *query) {
    return with_table(query, chances);
}

bool answer_replay(Query *query) {
    return with_table(query, replay);
}

static bool get_field(void *query, const char *key, char *out, size_t size) {
    const char *value = query_field(query, key);
    return value != NULL && snprintf(out, size, "%s", value) >= 0;
}

bool answer_check(Query *query) {
    Witness witness = check_read_witness(get_field, query);
    return check_put(&query->answer, query->record, query->record_size, &witness, &query->problem);
}

bool answer_start_chances(Query *query) {
    Setup setup;
    if (!query_read_setup(query, &setup)) {
        return false;
    }
    Position start = setup_position(&setup);
    Chances chances = estimate_chances(&setup.rules, &start);
    view_put_seat_chances(&query->answer, start.seats, &chances);
    return true;
}

bool answer_estimate(Query *query) {
    Setup setup;
    if (!query_read_setup(query, &setup)) {
        return false;
    }
    lengths_put_estimate(&query->answer, &setup);
    return true;
}

bool answer_levels(Query *query) {
    writer_begin_array(&query->answer, "bots");
    for (int level = 0; level < BOT_LEVEL_COUNT; level++) {
        writer_put_text(&query->answer, NULL, bot_name((Bot)level));
    }
    writer_end_array(&query->answer);
    return true;
}
