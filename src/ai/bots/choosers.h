/* The ways of choosing, private to this folder. Each is given at least two legal moves. */
#pragma once

#include "ai/bots/rng.h"
#include "core/rules/moves.h"

Move choose_random(const MoveList *legal, Rng *rng);
Move choose_greedy(const Position *position, const MoveList *legal);

/* How often, in percent of its choices, a casual player pays attention to each thing. */
typedef struct {
    int sees_captures;
    int sees_home;
    int sees_danger;
    int sees_plans; /* Bringing pieces out and running the leader, rather than any piece at all. */
} Attention;

Move choose_casually(const Attention *attention, const Rules *rules, const Position *position,
                     const MoveList *legal, Rng *rng);

/* The step, as its owner counts, of the piece that a capturing move lands on. */
static inline Step victim_step(const Position *position, Move move) {
    return square_to_step(position->board, moves_victim(position, move),
                          step_to_square(position->board, position_mover(position), move.to));
}
