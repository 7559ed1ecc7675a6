#include "present/json/replay.h"

#include "core/rules/notation.h"
#include "present/json/view.h"

static void put_seats(JsonWriter *json, const Record *record) {
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &record->seats[colour];
        if (colour_in(record->start.seats, colour)) {
            writer_begin_object(json, colour_word(colour));
            writer_put_text(json, "kind", seat->kind == SEAT_BOT ? "bot" : "human");
            writer_put_text(json, "name", seat->name);
            writer_end_object(json);
        }
    }
    writer_end_object(json);
}

void view_put_replay(JsonWriter *json, const Table *table) {
    put_seats(json, &table->record);
    writer_put_text(json, "start", notation_position(&table->record.start).text);
    writer_put_text(json, "phase", view_phase(table));
    view_put_table(json, table);
    view_put_log(json, table, 0);
}
