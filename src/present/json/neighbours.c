#include "present/json/neighbours.h"

#include "core/table/neighbours.h"
#include "present/json/view.h"

#include <stdlib.h>

static void put_near_piece(JsonWriter *json, const Position *position, Colour colour, Step step) {
    Neighbours near = neighbours_of(position, colour, step);
    for (int i = 0; i < near.count; i++) {
        int offset = near.pieces[i].offset;
        writer_begin_object(json, NULL);
        view_put_colour(json, "seat", colour);
        writer_put_count(json, "step", step);
        view_put_colour(json, "other", near.pieces[i].colour);
        writer_put_count(json, offset < 0 ? "behind" : "ahead", (uint64_t)abs(offset));
        writer_end_object(json);
    }
}

void view_put_neighbours(JsonWriter *json, const Table *table) {
    const Position *position = &table->position;
    ColourSet people = table_pending(table) == PENDING_NOTHING ? 0 : table_people(table);
    writer_begin_array(json, "near");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        for (int piece = 0; colour_in(people, colour) && piece < position->pieces; piece++) {
            put_near_piece(json, position, colour, position->steps[colour][piece]);
        }
    }
    writer_end_array(json);
}
