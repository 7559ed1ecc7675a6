/* Part of kernel.h: the legal moves, and which of them a bot plays. Every `if` here asks about the
 * job, never about one game. */
#pragma once

/* One vector's worth of a batch. */
typedef struct {
    Bytes steps[USUAL_COLOURS][MAX_PIECES];
    Bytes tags[USUAL_COLOURS];
} Games;

/* For each of the mover's pieces, in ascending order. */
typedef struct {
    Bytes to[MAX_PIECES];
    Mask legal[MAX_PIECES];
    Bytes victim[MAX_PIECES]; /* The step of the piece that it would capture, or 0. */
} Moves;

enum {
    STEP_NOWHERE = 100 /* No piece stands here, as any seat counts. */
};

INLINE bool has_rule(const LanePlan *plan, Rule rule, int value) {
    return plan->rules.value[rule] == value;
}

INLINE Mask in_home(Bytes step) {
    return less(all(USUAL_LAST_TRACK), step);
}

INLINE void sort_pieces(Bytes steps[MAX_PIECES]) {
    put_in_order(&steps[0], &steps[1]);
    put_in_order(&steps[2], &steps[3]);
    put_in_order(&steps[0], &steps[2]);
    put_in_order(&steps[1], &steps[3]);
    put_in_order(&steps[1], &steps[2]);
}

/* What `seat` calls the mover's step `to`. No piece's step if `to` is in home. */
INLINE Bytes step_for_seat(const Games *games, int seats, int seat, Bytes to) {
    Bytes ahead = all(seat * USUAL_SPACING);
    if (seats < USUAL_COLOURS) {
        ahead = (games->tags[seat] & TAG_START) - (games->tags[0] & TAG_START);
        ahead += only(less(ahead, all(0)), all(USUAL_SQUARES));
    }
    Bytes step = choose(in_home(to), all(STEP_NOWHERE), to) - ahead;
    return step + only(less(step, all(STEP_START)), all(USUAL_SQUARES));
}

/* Of the pieces that wait in the base only the first may enter, so entering is one move. */
INLINE void find_unobstructed(const LanePlan *plan, const Bytes from[MAX_PIECES], Bytes die,
                              Moves *moves) {
    Bytes wall = all(STEP_DEEPEST + 1);
    UNROLLED for (int piece = MAX_PIECES - 1; piece >= 0; piece--) {
        Bytes to = from[piece] + die;
        Mask waits = equal(from[piece], all(STEP_BASE));
        if (piece == 0) {
            Mask enters = waits & equal(die, all(DIE_SIX));
            to = choose(enters, all(STEP_START), to);
            waits &= ~enters;
        }
        Mask legal = less(to, wall) & ~waits;
        UNROLLED for (int ahead = piece + 1; ahead < MAX_PIECES; ahead++) {
            legal &= ~equal(to, from[ahead]);
        }
        moves->to[piece] = to;
        moves->legal[piece] = legal;
        if (has_rule(plan, RULE_HOME, HOME_WALL)) {
            wall = choose(in_home(from[piece]), from[piece], wall);
        }
    }
}

INLINE void find_victims(const Games *games, int seats, Moves *moves) {
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        UNROLLED for (int seat = 1; seat < seats; seat++) {
            const Bytes *theirs = games->steps[seat];
            Bytes step = step_for_seat(games, seats, seat, moves->to[piece]);
            Mask hit = equal(step, theirs[0]) | equal(step, theirs[1]) | equal(step, theirs[2]) |
                       equal(step, theirs[3]);
            moves->victim[piece] = choose(hit, step, moves->victim[piece]);
        }
    }
}

/* Keeps the moves whose entry in `values` is in low..high, in the games that have such a move. */
INLINE void narrow(Moves *moves, const Bytes values[MAX_PIECES], Bytes low, Bytes high) {
    Mask fulfils[MAX_PIECES];
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        Mask outside = less(values[piece], low) | less(high, values[piece]);
        fulfils[piece] = moves->legal[piece] & ~outside;
    }
    Mask any = fulfils[0] | fulfils[1] | fulfils[2] | fulfils[3];
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        moves->legal[piece] &= fulfils[piece] | ~any;
    }
}

INLINE Moves legal_moves(const LanePlan *plan, const Games *games, int seats, Bytes die) {
    const Bytes *from = games->steps[0];
    Moves moves = {0};
    find_unobstructed(plan, from, die, &moves);

    bool safe_start = has_rule(plan, RULE_START, START_SAFE);
    bool must_capture = has_rule(plan, RULE_CAPTURE, DUTY_FORCED);
    if (plan->any_greedy || safe_start || must_capture) {
        find_victims(games, seats, &moves);
    }
    if (safe_start) {
        UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
            moves.legal[piece] &= ~equal(moves.victim[piece], all(STEP_START));
        }
    }
    if (has_rule(plan, RULE_ENTER, DUTY_FORCED)) {
        narrow(&moves, from, all(STEP_BASE), all(STEP_BASE));
    }
    if (has_rule(plan, RULE_CLEAR, DUTY_FORCED)) {
        Bytes step = choose(equal(from[0], all(STEP_BASE)), all(STEP_START), all(STEP_NOWHERE));
        narrow(&moves, from, step, step);
    }
    if (must_capture) {
        narrow(&moves, moves.victim, all(STEP_START), all(USUAL_LAST_TRACK));
    }
    return moves;
}

/* 1 for any move, 2 for entering, 3 for coming home, and more for a capture, by the victim's step.
 */
INLINE Bytes greedy_rank(Bytes from, Bytes to, Bytes victim) {
    Bytes rank = count_up(equal(from, all(STEP_BASE)), all(1));
    rank = choose(in_home(to) & ~in_home(from), all(3), rank);
    return choose(equal(victim, all(0)), rank, victim + 3);
}

/* Leaves one move legal in each game that has any: the one that its bot plays. */
INLINE void keep_chosen(const LanePlan *plan, const Games *games, Bytes noise, Moves *moves) {
    Bytes index[MAX_PIECES]; /* Among the legal moves. */
    Bytes count = all(0);
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        index[piece] = count;
        count = count_up(moves->legal[piece], count);
    }
    Bytes chosen = one_of(count, noise);

    if (plan->any_greedy) {
        Mask greedy = equal(games->tags[0] & TAG_GREEDY, all(TAG_GREEDY));
        Bytes best = all(0);
        UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
            Bytes rank =
                greedy_rank(games->steps[0][piece], moves->to[piece], moves->victim[piece]);
            Mask as_good = greedy & moves->legal[piece] & ~less(rank, best);
            best = choose(as_good, rank, best);
            chosen = choose(as_good, index[piece], chosen);
        }
    }
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        moves->legal[piece] &= equal(index[piece], chosen);
    }
}
