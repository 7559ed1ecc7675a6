#include "browser/assets/boards.h"

#include "core/rules/geometry.h"
#include "core/rules/notation.h"

static void put_point(JsonWriter *json, const char *key, BoardPoint point) {
    writer_begin_array(json, key);
    writer_put_fraction(json, NULL, point.x);
    writer_put_fraction(json, NULL, point.y);
    writer_end_array(json);
}

static void put_colour(JsonWriter *json, Board board, Colour colour) {
    writer_begin_object(json, colour_word(colour));
    writer_put_text(json, "opposite", colour_word(board_opposite(board, colour)));
    put_point(json, "base", geometry_step(board, colour, STEP_BASE));
    writer_begin_array(json, "steps");
    for (Step step = STEP_START; step <= board_squares(board) + MAX_PIECES; step++) {
        put_point(json, NULL, geometry_step(board, colour, step));
    }
    writer_end_array(json);
    writer_end_object(json);
}

void boards_write(JsonWriter *json) {
    writer_begin_object(json, NULL);
    for (Board board = 0; board < BOARD_COUNT; board++) {
        writer_begin_object(json, rule_value_word(RULE_BOARD, board));
        writer_put_count(json, "squares", (uint64_t)board_squares(board));
        writer_put_count(json, "spacing", (uint64_t)board_spacing(board));
        put_point(json, "size", geometry_size(board));
        writer_put_fraction(json, "base_radius", geometry_base_radius(board));
        writer_begin_object(json, "colours");
        for (int colour = 0; colour < board_colour_count(board); colour++) {
            put_colour(json, board, (Colour)colour);
        }
        writer_end_object(json);
        writer_end_object(json);
    }
    writer_end_object(json);
}
