#include "ai/advice/reason.h"

#include "ai/advice/reach.h"

/* What a move does, in the terms that are compared. */
typedef struct {
    Move move;
    Colour victim;
    Step victim_step; /* STEP_BASE without one. */
    int danger;       /* To the piece, where it lands. */
    int threat;       /* By the piece, from there. */
    /* The same two for the piece where it stands, if the other move is played instead. */
    int danger_if_left;
    int threat_if_left;
} Effect;

static Effect effect_of(const Rules *rules, const Position *position, const RatedMove *played,
                        const RatedMove *instead) {
    Colour colour = position_mover(position);
    Move move = played->move;
    Effect effect = {
        .move = move,
        .victim = moves_victim(position, move),
        .danger = reach_danger(rules, &played->after, colour, move.to),
        .threat = reach_threat(rules, &played->after, colour, move.to),
        .danger_if_left = reach_danger(rules, &instead->after, colour, move.from),
        .threat_if_left = reach_threat(rules, &instead->after, colour, move.from),
    };
    if (effect.victim != COLOUR_NONE) {
        effect.victim_step = square_to_step(position->board, effect.victim,
                                            step_to_square(position->board, colour, move.to));
    }
    return effect;
}

static Reason counting(ReasonKind kind, int faces) {
    return (Reason){kind, faces, COLOUR_NONE};
}

static Reason plainly(ReasonKind kind) {
    return counting(kind, 0);
}

/* STEP_BASE if none is on the track. */
static Step leading_step(const Position *position) {
    Step leader = STEP_BASE;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[position_mover(position)][piece];
        leader = step_on_track(position->board, step) ? step : leader;
    }
    return leader;
}

static Reason quiet_reason(const Position *position, const Effect *better, const Effect *other) {
    Step from = better->move.from;
    if (from == STEP_START && position_in_base(position, position_mover(position)) > 0) {
        return plainly(REASON_FREES_START);
    }
    if (step_in_home(position->board, from) && !step_in_home(position->board, other->move.from)) {
        return plainly(REASON_MAKES_ROOM);
    }
    if (better->threat > other->threat && better->threat > better->threat_if_left) {
        return counting(REASON_THREATENS, better->threat);
    }
    if (other->threat_if_left > 0 && other->threat == 0 && !other->move.captures) {
        return counting(REASON_KEEPS_WATCH, other->threat_if_left);
    }
    bool leads = step_on_track(position->board, from) && from == leading_step(position);
    return plainly(leads ? REASON_LEADS : REASON_JUDGEMENT);
}

static Reason compare(const Position *position, const Effect *better, const Effect *other) {
    if (better->victim_step > other->victim_step) {
        ReasonKind kind = other->move.captures ? REASON_CAPTURES_FURTHER : REASON_CAPTURES;
        return (Reason){kind, 0, better->victim};
    }
    if (move_comes_home(position->board, better->move) &&
        !move_comes_home(position->board, other->move)) {
        return plainly(REASON_HOME);
    }
    if (better->danger == 0 && better->danger_if_left > 0) {
        return counting(REASON_ESCAPES, better->danger_if_left);
    }
    if (move_enters(better->move)) {
        return plainly(REASON_ENTERS);
    }
    if (better->danger == 0 && other->danger > other->danger_if_left) {
        return counting(REASON_AVOIDS, other->danger);
    }
    return quiet_reason(position, better, other);
}

Reason reason_between(const Rules *rules, const Position *position, const RatedMove *better,
                      const RatedMove *other) {
    if (other == NULL) {
        return plainly(REASON_ONLY);
    }
    Colour colour = position->turn;
    if (better->chances.of[colour] - other->chances.of[colour] < REASON_EQUAL_WITHIN) {
        return plainly(REASON_EQUAL);
    }
    Effect of_better = effect_of(rules, position, better, other);
    Effect of_other = effect_of(rules, position, other, better);
    return compare(position, &of_better, &of_other);
}
