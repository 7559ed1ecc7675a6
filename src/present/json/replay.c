#include "present/json/replay.h"

#include "core/record/character.h"
#include "core/record/identity.h"
#include "core/record/name_key.h"
#include "core/rules/notation.h"
#include "present/json/view.h"

#include <inttypes.h>
#include <stdio.h>

void view_put_record_seats(JsonWriter *json, const Record *record) {
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &record->seats[colour];
        if (colour_in(record->start.seats, colour)) {
            writer_begin_object(json, colour_word(colour));
            writer_put_text(json, "kind", seat->kind == SEAT_BOT ? "bot" : "human");
            writer_put_text(json, "name", seat->name);
            writer_put_text(json, "name_key", name_key(seat->name).text);
            writer_put_text(json, "character", character_of_seat(seat, colour));
            writer_end_object(json);
        }
    }
    writer_end_object(json);
}

static void put_identity(JsonWriter *json, uint64_t identity) {
    char hex[sizeof "0123456789abcdef"];
    snprintf(hex, sizeof hex, "%016" PRIx64, identity);
    writer_put_text(json, "identity", identity != 0 ? hex : NULL);
}

void view_put_replay(JsonWriter *json, const Table *table) {
    view_put_record_seats(json, &table->record);
    put_identity(json, record_identity(&table->record));
    writer_put_flag(json, "practice", record_is_practice(&table->record));
    writer_put_text(json, "start", notation_position(&table->record.start).text);
    writer_put_text(json, "phase", view_phase(table));
    view_put_table(json, table);
    view_put_log(json, table, 0);
}
