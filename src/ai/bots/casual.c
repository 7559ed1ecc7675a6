/* A player who errs as people do: it wants the right things, but at each choice it overlooks some
 * of them. So it misses a capture or stops in front of a hunter, and never throws a game. */
#include "ai/bots/choosers.h"

#include <limits.h>

/* Worth is in sixths of a step, so that a one-in-six risk is a whole number. */
enum {
    WORTH_STEP = DIE_FACES,
    WORTH_ENTERING = 14 * WORTH_STEP,
    WORTH_HOME = 20 * WORTH_STEP,
    WORTH_MAKING_ROOM = 25 * WORTH_STEP, /* A piece left at the door of home blocks the rest. */
    WORTH_LEAD = 1,                      /* For each step that the moving piece has behind it. */
    WHIM = 12,                           /* The most that a liking for one piece adds. */
};

typedef struct {
    bool captures;
    bool home;
    bool danger;
    bool plans;
} Noticed;

/* What a piece's owner loses when it is captured. */
static int piece_worth(Step step) {
    return WORTH_ENTERING + step * WORTH_STEP;
}

/* How many faces of the die would let `hunter` capture on `square`. */
static int threats_from(const Rules *rules, const Position *position, Colour hunter,
                        Square square) {
    Position view = *position;
    view.turn = hunter;
    Step target = square_to_step(position->board, hunter, square);
    int threats = 0;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step from = position->steps[hunter][piece];
        if (from == STEP_BASE && (piece > 0 || target != STEP_START)) {
            continue;
        }
        int die = from == STEP_BASE ? DIE_SIX : target - from;
        if (die_is_valid(die) && moves_refusal(rules, &view, die, from) == REFUSAL_NONE) {
            threats++;
        }
    }
    return threats;
}

/* What the mover's piece on `step` can expect to lose before its next turn. */
static int risk(const Rules *rules, const Position *position, Step step) {
    if (!step_on_track(position->board, step)) {
        return 0;
    }
    Colour mover = position_mover(position);
    ColourSet hunters = position_unfinished(position) & (ColourSet)~position_team(position, mover);
    Square square = step_to_square(position->board, mover, step);
    int threats = 0;
    for (Colour hunter = 0; hunter < COLOUR_COUNT; hunter++) {
        if (colour_in(hunters, hunter)) {
            threats += threats_from(rules, position, hunter, square);
        }
    }
    return threats * piece_worth(step) / DIE_FACES;
}

static int worth(const Noticed *noticed, const Rules *rules, const Position *position, Move move) {
    int total = 0;
    if (noticed->captures && move.captures) {
        total += piece_worth(victim_step(position, move));
    }
    if (noticed->home && move_comes_home(position->board, move)) {
        total += WORTH_HOME;
    }
    if (noticed->home && step_in_home(position->board, move.from)) {
        total += WORTH_MAKING_ROOM;
    }
    if (noticed->plans && move_enters(move)) {
        total += WORTH_ENTERING;
    }
    if (noticed->plans && step_on_track(position->board, move.from)) {
        total += move.from * WORTH_LEAD;
    }
    if (noticed->danger) {
        total += risk(rules, position, move.from) - risk(rules, position, move.to);
    }
    return total;
}

Move choose_casually(const Attention *attention, const Rules *rules, const Position *position,
                     const MoveList *legal, Rng *rng) {
    /* Separate statements, since an initialiser would draw in no fixed order. */
    Noticed noticed;
    noticed.captures = rng_chance(rng, attention->sees_captures);
    noticed.home = rng_chance(rng, attention->sees_home);
    noticed.danger = rng_chance(rng, attention->sees_danger);
    noticed.plans = rng_chance(rng, attention->sees_plans);

    Move best = legal->moves[0];
    int best_worth = INT_MIN;
    for (int i = 0; i < legal->count; i++) {
        int total = worth(&noticed, rules, position, legal->moves[i]) + rng_below(rng, WHIM);
        if (total > best_worth) {
            best = legal->moves[i];
            best_worth = total;
        }
    }
    return best;
}
