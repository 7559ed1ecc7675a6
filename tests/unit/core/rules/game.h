/* Games written in notation, so that a test reads like the rule that it checks. */
#pragma once

#include "core/rules/notation.h"
#include "unit.h"

typedef struct {
    Rules rules;
    Position position;
} Game;

/* These fail the test if the text or the move is refused. */
Game game_of(const char *rules, const char *position);
void play(Game *game, int die, const char *move);

Notation legal_moves(const Game *game, int die);

/* Macros, so that a failure names the test's own line. */
#define assert_moves(game, die, expected) assert_string_equal(legal_moves(game, die).text, expected)
#define assert_position(game, expected)                                                            \
    assert_string_equal(notation_position(&(game)->position).text, expected)
#define assert_turn(game, colour) assert_int_equal((game)->position.turn, colour)
#define assert_tries_left(game, tries)                                                             \
    assert_int_equal(position_tries_left(&(game)->rules, &(game)->position), tries)
#define assert_refusal(game, die, from, refusal)                                                   \
    assert_int_equal(moves_refusal(&(game)->rules, &(game)->position, die, from), refusal)

/* Fails unless the problem, written out in English, holds `words`. */
void assert_problem(const Problem *problem, const char *words);
