#include "browser/wasm/outcome.h"

#include "play/game/redo.h"

#include <stdlib.h>

/* As in a room, only a game with a real die is opened again after its end. */
bool outcome_can_undo(const Match *match) {
    bool is_closed = match_wait(match) == WAIT_OVER && match->game.dice.kind != DICE_REAL;
    return !is_closed && match_can_undo(match);
}

static void put_game(JsonWriter *json, const Match *match) {
    char opening[MAX_OPENING_ROLLS + 1] = "";
    /* More ties than can be kept begin the opening again. */
    int count =
        match->game.opening.roll_count < MAX_OPENING_ROLLS ? match->game.opening.roll_count : 0;
    for (int i = 0; i < count; i++) {
        opening[i] = (char)('0' + match->game.opening.rolls[i].die);
    }
    char *record = record_write(&match->game.table.record, NULL);
    json->failed = json->failed || record == NULL;
    writer_begin_object(json, "game");
    writer_put_text(json, "record", record);
    writer_put_text(json, "opening", opening);
    writer_end_object(json);
    free(record);
}

static void put_view(JsonWriter *json, const Match *match, size_t log_from) {
    ColourSet people = table_people(&match->game.table);
    ViewExtras extras = {.undoable = outcome_can_undo(match) ? people : 0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        extras.seats[colour].host = colour_in(people, colour);
    }
    writer_begin_object(json, "view");
    writer_put_null(json, "proposal");
    writer_put_flag(json, "redoable", redo_is_possible(&match->game));
    game_put_view(json, &match->game, &extras);
    game_put_log(json, &match->game, log_from);
    writer_end_object(json);
}

void outcome_put(JsonWriter *json, const Match *match, size_t log_from) {
    put_game(json, match);
    put_view(json, match, log_from);
    writer_put_flag(json, "botPending", match_wait(match) == WAIT_BOT);
}
