/* The reference players. Published figures rest on them, so their choices must never change. */
#include "ai/bots/choosers.h"

Move choose_random(const MoveList *legal, Rng *rng) {
    return legal->moves[rng_below(rng, legal->count)];
}

enum {
    RANK_OTHER,
    RANK_ENTER,
    RANK_HOME,
    RANK_CAPTURE, /* And upwards, by the victim's step. */
};

static int greedy_rank(const Position *position, Move move) {
    if (move.captures) {
        return RANK_CAPTURE + victim_step(position, move);
    }
    if (move_comes_home(position->board, move)) {
        return RANK_HOME;
    }
    return move_enters(move) ? RANK_ENTER : RANK_OTHER;
}

Move choose_greedy(const Position *position, const MoveList *legal) {
    Move best = legal->moves[0];
    /* Moves ascend by start, so a tie goes to the piece with the highest step. */
    for (int i = 1; i < legal->count; i++) {
        if (greedy_rank(position, legal->moves[i]) >= greedy_rank(position, best)) {
            best = legal->moves[i];
        }
    }
    return best;
}
