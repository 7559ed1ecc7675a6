#include "browser/wasm/outcome.h"

#include "core/table/score.h"
#include "present/json/company.h"
#include "present/json/view.h"

#include <stdlib.h>

/* As in a room, only a game with a real die is opened again after its end. */
bool outcome_can_undo(const Match *match) {
    bool is_closed = match_wait(match) == WAIT_OVER && match->options.dice != DICE_TYPED;
    return !is_closed && match_can_undo(match);
}

static void put_game(Json *json, const Match *match) {
    char opening[MAX_OPENING_ROLLS + 1] = "";
    /* More ties than can be kept begin the opening again. */
    int count = match->opening_roll_count < MAX_OPENING_ROLLS ? match->opening_roll_count : 0;
    for (int i = 0; i < count; i++) {
        opening[i] = (char)('0' + match->opening_rolls[i].die);
    }
    char *record = record_write(&match->table.record, NULL);
    json->failed = json->failed || record == NULL;
    json_begin_object(json, "game");
    json_put_text(json, "record", record);
    json_put_text(json, "opening", opening);
    json_end_object(json);
    free(record);
}

static void put_seats(Json *json, const Table *table) {
    Score score = score_of(table);
    json_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &table->record.seats[colour];
        if (seat->kind != SEAT_EMPTY) {
            SeatView shown = {.host = seat->kind == SEAT_PERSON, .wins = score.wins[colour]};
            view_put_seat(json, colour, seat, shown);
        }
    }
    json_end_object(json);
}

static void put_view(Json *json, const Match *match, size_t log_from) {
    const Table *table = &match->table;
    bool in_opening = match_wait(match) == WAIT_OPENING_DIE;
    json_begin_object(json, "view");
    json_put_text(json, "phase", view_phase(table));
    put_seats(json, table);
    json_put_text(json, "dice", match->options.dice == DICE_TYPED ? "manual" : "hmac1");
    json_put_text(json, "commit", record_header(&table->record, "commit"));
    json_begin_array(json, "salts");
    json_end_array(json);
    view_put_opening(json, match->opening_rolls, match->opening_roll_count,
                     in_opening ? match->opening.next : COLOUR_NONE);
    json_put_null(json, "proposal");
    view_put_colours(json, "undoable", outcome_can_undo(match) ? table_people(table) : 0);
    view_put_table(json, table);
    json_put_flag(json, "reset", log_from == LOG_RESET);
    view_put_log(json, table, log_from == LOG_RESET ? view_reset_log_start(table) : log_from);
    json_end_object(json);
}

void outcome_put(Json *json, const Match *match, size_t log_from) {
    put_game(json, match);
    put_view(json, match, log_from);
    json_put_flag(json, "botPending", match_wait(match) == WAIT_BOT);
}
