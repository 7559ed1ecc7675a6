/* Matches of Ana as red against a bot as green, saved as MATCH_FILE. */
#pragma once

#include "core/rules/notation.h"
#include "scratch.h"
#include "storage/saves/saved_match.h"

#define MATCH_FILE "game.covece"

/* From `position`, or from the opening if that is NULL. */
void start(Match *match, const char *position, MatchOptions options);

/* Closes the match, and opens its file as a new run of the program would. */
void restart(Match *match, MatchOptions options);

/* Does what the match waits for. Ana takes her first legal move, or her last. */
void take_step(Match *match, bool last_move);
void play_out(Match *match);

/* Fails unless the file holds the game as it stands. */
void assert_saved(const Match *match);

#define assert_match(match, expected)                                                              \
    assert_string_equal(notation_position(&(match)->game.table.position).text, expected)
#define assert_header(match, key, expected)                                                        \
    assert_string_equal(record_header(&(match)->game.table.record, key), expected)
