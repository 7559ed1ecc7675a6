/* A game as the page and `covece join` see it, wherever it is played. The manual's page on HTTP
 * describes the fields. */
#pragma once

#include "play/game/game.h"
#include "present/json/writer.h"

/* What a view says of a person's seat beyond its record. */
typedef struct {
    bool is_free;
    bool host;
    bool automatic;
    const char *salt; /* NULL or empty without one. */
    /* The rest is written only where it is set. */
    unsigned person;
    const char *face;
    bool ready;
    bool quit;
    ColourSet wants;
} SeatView;

/* What the game itself does not know. */
typedef struct {
    SeatView seats[COLOUR_COUNT];
    bool in_lobby;
    ColourSet undoable;
    ColourSet asked; /* Those whose answer to a proposal is awaited. */
} ViewExtras;

/* A roll from which no log follows on. */
#define LOG_RESET SIZE_MAX

/* These write fields into an object that the caller has begun. */
void game_put_view(JsonWriter *json, const Game *game, const ViewExtras *extras);
void game_put_undo_plan(JsonWriter *json, const UndoPlan *plan);

/* `reset`, and the `log` from the roll of index `first` on. */
void game_put_log(JsonWriter *json, const Game *game, size_t first);
