#include "core/rules/moves.h"

#include <assert.h>

static Step destination(Step from, int die) {
    return from == STEP_BASE ? STEP_START : (Step)(from + die);
}

static bool jumps_in_home(const Position *position, Colour mover, Step from, Step to) {
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[mover][piece];
        if (step_in_home(position->board, step) && step > from && step < to) {
            return true;
        }
    }
    return false;
}

/* What stops a piece from landing on the track. If nothing does, it marks a capture. */
static Refusal landing(const Rules *rules, const Position *position, Colour mover, Move *move) {
    Square square = step_to_square(position->board, mover, move->to);
    Colour occupant = position_occupant(position, square);
    if (occupant == COLOUR_NONE) {
        return REFUSAL_NONE;
    }
    if (occupant == mover) {
        return move->from == STEP_BASE ? REFUSAL_START_TAKEN : REFUSAL_OWN_PIECE;
    }
    if (occupant == position_partner(position, mover)) {
        return REFUSAL_PARTNER;
    }
    if (rules->value[RULE_START] == START_SAFE &&
        step_to_square(position->board, occupant, STEP_START) == square) {
        return REFUSAL_SAFE_START;
    }
    move->captures = true;
    return REFUSAL_NONE;
}

/* What stops the piece on `move->from` itself, whatever the seat's other pieces could do. If
 * nothing does, it completes `move`. */
static inline Refusal obstacle(const Rules *rules, const Position *position, int die, Move *move) {
    if (move->from == STEP_BASE && die != DIE_SIX) {
        return REFUSAL_NEEDS_SIX;
    }
    Colour mover = position_mover(position);
    move->to = destination(move->from, die);
    if (!step_in_home(position->board, move->to)) {
        return landing(rules, position, mover, move);
    }
    if (move->to > position_last_step(position)) {
        return REFUSAL_OVERSHOOT;
    }
    if (rules->value[RULE_HOME] == HOME_WALL &&
        jumps_in_home(position, mover, move->from, move->to)) {
        return REFUSAL_WALL;
    }
    return position_has_piece(position, mover, move->to) ? REFUSAL_OWN_PIECE : REFUSAL_NONE;
}

static MoveList unobstructed_moves(const Rules *rules, const Position *position, int die) {
    assert(!position_is_over(position) && die_is_valid(die));
    MoveList list = {0};
    const Step *steps = position->steps[position_mover(position)];
    for (int piece = 0; piece < position->pieces; piece++) {
        Move move = {.from = steps[piece]};
        bool repeated = piece > 0 && steps[piece - 1] == move.from;
        if (!repeated && obstacle(rules, position, die, &move) == REFUSAL_NONE) {
            list.moves[list.count++] = move;
        }
    }
    return list;
}

/* The forced rules, in the order in which they narrow the moves. */
static const struct {
    Rule rule;
    Refusal refusal;
} DUTIES[] = {
    {RULE_ENTER, REFUSAL_MUST_ENTER},
    {RULE_CLEAR, REFUSAL_MUST_CLEAR},
    {RULE_CAPTURE, REFUSAL_MUST_CAPTURE},
};
enum {
    DUTY_COUNT = sizeof DUTIES / sizeof DUTIES[0]
};

static bool fulfils(Rule duty, const Position *position, Move move) {
    if (duty == RULE_ENTER) {
        return move_enters(move);
    }
    if (duty == RULE_CLEAR) {
        return move.from == STEP_START && position_in_base(position, position_mover(position)) > 0;
    }
    return move.captures;
}

/* Keeps the moves that fulfil `duty`, if it is in force and any does. */
static void narrow(const Rules *rules, Rule duty, const Position *position, MoveList *list) {
    if (rules->value[duty] != DUTY_FORCED) {
        return;
    }
    MoveList kept = {0};
    for (int i = 0; i < list->count; i++) {
        if (fulfils(duty, position, list->moves[i])) {
            kept.moves[kept.count++] = list->moves[i];
        }
    }
    if (kept.count > 0) {
        *list = kept;
    }
}

MoveList moves_legal(const Rules *rules, const Position *position, int die) {
    MoveList list = unobstructed_moves(rules, position, die);
    for (int duty = 0; duty < DUTY_COUNT && list.count > 1; duty++) {
        narrow(rules, DUTIES[duty].rule, position, &list);
    }
    return list;
}

const Move *moves_find(const MoveList *list, Step from) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i].from == from) {
            return &list->moves[i];
        }
    }
    return NULL;
}

Refusal moves_refusal(const Rules *rules, const Position *position, int die, Step from) {
    MoveList list = unobstructed_moves(rules, position, die);
    if (!position_has_piece(position, position_mover(position), from)) {
        return REFUSAL_NO_PIECE;
    }
    if (moves_find(&list, from) == NULL) {
        return obstacle(rules, position, die, &(Move){.from = from});
    }
    for (int duty = 0; duty < DUTY_COUNT; duty++) {
        narrow(rules, DUTIES[duty].rule, position, &list);
        if (moves_find(&list, from) == NULL) {
            return DUTIES[duty].refusal;
        }
    }
    return REFUSAL_NONE;
}

Colour moves_victim(const Position *position, Move move) {
    if (!move.captures) {
        return COLOUR_NONE;
    }
    return position_occupant(position,
                             step_to_square(position->board, position_mover(position), move.to));
}

static void send_back(const Rules *rules, Position *position, Colour victim, Square square) {
    position_shift(position, victim, square_to_step(position->board, victim, square), STEP_BASE);
    if (rules->value[RULE_TRIES] == TRIES_OPENING &&
        position_in_base(position, victim) == position->pieces) {
        position->returned |= colour_bit(victim);
    }
}

Position moves_apply(const Rules *rules, const Position *position, int die, Move move) {
    Colour mover = position_mover(position);
    Position after = *position;
    after.missed = 0;
    bool rolls_again = die == DIE_SIX;

    if (!move_is_pass(move)) {
        if (move.captures) {
            send_back(rules, &after, moves_victim(position, move),
                      step_to_square(position->board, mover, move.to));
        }
        position_shift(&after, mover, move.from, move.to);
        after.returned &= (ColourSet)~colour_bit(mover);
        if (step_in_home(position->board, after.steps[mover][0])) {
            after.done[after.done_count++] = mover;
            rolls_again = false;
        }
    } else if (!rolls_again && position_tries_left(rules, position) > 1) {
        after.missed = (uint8_t)(position->missed + 1);
        rolls_again = true;
    }

    bool all_play = after.done_count == 0; /* Mostly so, and it spares two calls. */
    if (!all_play && position_is_decided(rules, &after)) {
        after.turn = COLOUR_NONE;
    } else if (!rolls_again) {
        after.turn =
            colour_after(all_play ? after.seats : position_playing(&after), position->turn);
    }
    return after;
}

uint64_t moves_perft(const Rules *rules, const Position *position, int depth) {
    if (depth <= 0 || position_is_over(position)) {
        return 1;
    }
    uint64_t leaves = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList list = moves_legal(rules, position, die);
        /* An empty list is zeroed, so its first entry is the pass. */
        int branches = list.count > 0 ? list.count : 1;
        if (depth == 1) {
            leaves += (uint64_t)branches;
            continue;
        }
        for (int i = 0; i < branches; i++) {
            Position after = moves_apply(rules, position, die, list.moves[i]);
            leaves += moves_perft(rules, &after, depth - 1);
        }
    }
    return leaves;
}
