/* One roll of every game in a batch, with no branch that depends on a game. See batch.h.
 *
 * This is compiled once for each width. The including file defines KERNEL (the name to export),
 * TARGET, INLINE, BYTES, the types Bytes and Mask (which takes &, | and ~), and, lane by lane:
 *
 *     equal(a, b), less(a, b)    a mask; `less` reads bytes as signed
 *     choose(mask, yes, no)      mask ? yes : no
 *     only(mask, bytes)          mask ? bytes : 0
 *     count_up(mask, count)      mask ? count + 1 : count
 *     put_in_order(&low, &high)  swaps two steps if they are out of order */
#pragma once

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Words are read as bytes, lowest first.");

enum {
    PARTS = LANE_COUNT / BYTES, /* The vectors in a row. */
    FULL_HOME_SUM = (USUAL_FIRST_HOME + STEP_DEEPEST) * MAX_PIECES / 2,
};

INLINE Bytes all(int value) {
    return (Bytes){0} + (uint8_t)value;
}

INLINE Bytes load(const LaneRow *row, int part) {
    return ((const Bytes *)row->lanes)[part];
}

INLINE void store(LaneRow *row, int part, Bytes bytes) {
    ((Bytes *)row->lanes)[part] = bytes;
}

#include "ai/simulate/lanes/kernel_dice.h"
#include "ai/simulate/lanes/kernel_moves.h"

INLINE Bytes sum_of(const Bytes steps[MAX_PIECES]) {
    return (steps[0] + steps[1]) + (steps[2] + steps[3]);
}

INLINE void copy_steps(Bytes to[MAX_PIECES], const Bytes from[MAX_PIECES]) {
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        to[piece] = from[piece];
    }
}

INLINE Mask has_three_tries(const LanePlan *plan, const Games *games) {
    const Bytes *steps = games->steps[0];
    if (has_rule(plan, RULE_TRIES, TRIES_BASE)) {
        return equal(sum_of(steps), all(plan->parked_sum));
    }
    if (has_rule(plan, RULE_TRIES, TRIES_OPENING)) {
        return equal(games->tags[0] & TAG_ENTERED, all(0));
    }
    if (has_rule(plan, RULE_TRIES, TRIES_ONE)) {
        return (Mask){0};
    }
    Mask stuck = ~(Mask){0};
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        stuck &= equal(steps[piece], all(STEP_BASE)) |
                 equal(steps[piece], all(USUAL_FIRST_HOME + piece));
    }
    return stuck;
}

INLINE Games load_games(const LaneBatch *batch, int part, int seats) {
    Games games = {0};
    UNROLLED for (int seat = 0; seat < seats; seat++) {
        UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
            games.steps[seat][piece] = load(&batch->steps[seat][piece], part);
        }
        games.tags[seat] = load(&batch->tags[seat], part);
    }
    return games;
}

/* What one stage of a roll hands to the next. */
typedef struct {
    Bytes die;
    Bytes steps[MAX_PIECES]; /* The mover's. */
    Bytes to;                /* Where it landed, or STEP_NOWHERE. */
    Mask turn_ends;          /* Unless the move wins. */
} LaneRoll;

INLINE void throw_die(const LanePlan *plan, LaneBatch *batch, const Noise *noise, int part,
                      LaneRoll *roll) {
    Bytes die_noise = load(&noise->die, part);
    Mask rolls = less(load(&batch->playing, part), all(0)) & is_usable(die_noise) &
                 is_usable(load(&noise->choice, part));
    store(&batch->rolls, part, count_up(rolls, load(&batch->rolls, part)));
    /* A game that sits out gets a die that no piece can play. */
    roll->die = choose(rolls, die_of(die_noise), all(STEP_DEEPEST + 1));

    Games games = load_games(batch, part, 1);
    sort_pieces(games.steps[0]);
    copy_steps(roll->steps, games.steps[0]);

    /* A seat with three tries can move only by a six. */
    Bytes missed = load(&batch->missed, part);
    Mask no_six = less(roll->die, all(DIE_SIX));
    Mask tries_again = no_six & has_three_tries(plan, &games) & less(missed, all(MAX_TRIES - 1));
    store(&batch->missed, part, choose(rolls, only(tries_again, missed + 1), missed));
    roll->turn_ends = no_six & ~tries_again;
}

INLINE void move_piece(const LanePlan *plan, int seats, const LaneBatch *batch, const Noise *noise,
                       int part, LaneRoll *roll) {
    Games games = load_games(batch, part, seats);
    copy_steps(games.steps[0], roll->steps);
    Moves moves = legal_moves(plan, &games, seats, roll->die);
    keep_chosen(plan, &games, load(&noise->choice, part), &moves);

    Bytes to = all(STEP_NOWHERE);
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        roll->steps[piece] = choose(moves.legal[piece], moves.to[piece], games.steps[0][piece]);
        to = choose(moves.legal[piece], moves.to[piece], to);
    }
    roll->to = to;
}

/* Captures, looks for a win, and shifts the seats up in the games whose turn ends. */
INLINE void end_roll(const LanePlan *plan, int seats, LaneBatch *batch, int part,
                     const LaneRoll *roll) {
    Games games = load_games(batch, part, seats);
    copy_steps(games.steps[0], roll->steps);
    if (has_rule(plan, RULE_TRIES, TRIES_OPENING)) {
        games.tags[0] |= only(equal(roll->to, all(STEP_START)), all(TAG_ENTERED));
    }
    Mask goes_on = ~equal(sum_of(roll->steps), all(FULL_HOME_SUM));
    store(&batch->playing, part, only(goes_on, load(&batch->playing, part)));
    Mask shifts = roll->turn_ends & goes_on;

    Bytes targets[USUAL_COLOURS] = {0};
    UNROLLED for (int seat = 1; seat < seats; seat++) {
        targets[seat] = step_for_seat(&games, seats, seat, roll->to);
    }
    UNROLLED for (int piece = 0; piece < MAX_PIECES; piece++) {
        Bytes steps[USUAL_COLOURS] = {games.steps[0][piece]};
        UNROLLED for (int seat = 1; seat < seats; seat++) {
            Bytes step = load(&batch->steps[seat][piece], part);
            steps[seat] = only(~equal(step, targets[seat]), step);
        }
        UNROLLED for (int seat = 0; seat < seats; seat++) {
            store(&batch->steps[seat][piece], part,
                  choose(shifts, steps[(seat + 1) % seats], steps[seat]));
        }
    }
    UNROLLED for (int seat = 0; seat < seats; seat++) {
        store(&batch->tags[seat], part,
              choose(shifts, games.tags[(seat + 1) % seats], games.tags[seat]));
    }
}

/* Each stage is a short chain of dependent steps, done for every part before the next begins, so
 * that the processor works on several parts at once. The plan is a copy, so that the compiler knows
 * that no store changes it. */
INLINE void roll_rounds(LanePlan plan, int seats, LaneBatch *batch, const Noise *noise,
                        int rounds) {
    for (int round = 0; round < rounds; round++) {
        LaneRoll rolls[PARTS];
        for (int part = 0; part < PARTS; part++) {
            throw_die(&plan, batch, &noise[round], part, &rolls[part]);
        }
        for (int part = 0; part < PARTS; part++) {
            move_piece(&plan, seats, batch, &noise[round], part, &rolls[part]);
        }
        for (int part = 0; part < PARTS; part++) {
            end_roll(&plan, seats, batch, part, &rolls[part]);
        }
    }
}

/* Each call below becomes a loop of its own, with what is constant folded in. */
TARGET static void roll(const LanePlan *plan, LaneBatch *batch, const Noise *noise, int rounds) {
    batch->rolls = (LaneRow){0};
    int seats = colour_count(plan->seats);
    bool is_usual = !plan->any_greedy && rules_are_default(&plan->rules);
    LanePlan usual = {.parked_sum = plan->parked_sum};
    if (is_usual && seats == 4) {
        roll_rounds(usual, 4, batch, noise, rounds);
    } else if (seats == 4) {
        roll_rounds(*plan, 4, batch, noise, rounds);
    } else if (seats == 3) {
        roll_rounds(*plan, 3, batch, noise, rounds);
    } else {
        roll_rounds(*plan, 2, batch, noise, rounds);
    }
}

const Kernel KERNEL = {draw, roll};
