/* A room's standings by person. They are kept as sums, so they cost the same after any number of
 * games. */
#pragma once

#include "ai/review/results.h"
#include "play/room/room.h"

/* Adds the room's finished game to `people`, which are its own or a copy. The room's own get it
 * only when the next lobby opens, since until then the end might be undone. */
void league_count_game(const Room *room, People *people);

/* Puts the finished game among the `unreviewed`, once. The oldest gives way when they are full. */
void league_queue_review(Room *room);

/* Takes a game off that list, as an incidental change. `seats` is NULL if it cannot be reviewed.
 * False if it is not on the list. */
bool league_credit_review(Room *draft, unsigned game_number, const SeatReview *seats);

/* The finished games, which are numbered from 1. */
unsigned league_game_count(const Room *room);

/* Writes `name`, `people`, `game_count` and `unreviewed` into an object that has been begun. */
void league_put(JsonWriter *json, const Room *room);

/* Writes a finished game, from its record's text, into an array. A damaged one is left out. */
void league_put_game(JsonWriter *json, unsigned number, Millis finished_at, const char *text);
