#include "core/rules/moves.h"
#include "core/rules/notation.h"

static const char *const REASONS[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = N_("{found} does not match the die (legal: {expected})"),
    [REFUSAL_NO_PIECE] = N_("{found} starts where this seat has no piece (legal: {expected})"),
    [REFUSAL_NEEDS_SIX] = N_("{found} needs a six to enter (legal: {expected})"),
    [REFUSAL_START_TAKEN] = N_("{found} is blocked by an own piece on START (legal: {expected})"),
    [REFUSAL_OWN_PIECE] = N_("{found} lands on an own piece (legal: {expected})"),
    [REFUSAL_PARTNER] = N_("{found} lands on a partner's piece (legal: {expected})"),
    [REFUSAL_OVERSHOOT] = N_("{found}: this die goes past the end of home (legal: {expected})"),
    [REFUSAL_WALL] = N_("{found} jumps over a piece in home (legal: {expected})"),
    [REFUSAL_SAFE_START] = N_("{found} lands on a piece safe on its START (legal: {expected})"),
    [REFUSAL_MUST_ENTER] = N_("{found} is not allowed: a piece must enter (legal: {expected})"),
    [REFUSAL_MUST_CLEAR] = N_("{found} is not allowed: START must be cleared (legal: {expected})"),
    [REFUSAL_MUST_CAPTURE] = N_("{found} is not allowed: a capture is forced (legal: {expected})"),
};

bool moves_check(const Rules *rules, const Position *position, int die, Move *move,
                 Problem *problem) {
    if (position_is_over(position)) {
        return problem_set(problem, N_("the game is already over"));
    }
    if (!die_is_valid(die)) {
        return problem_set(problem, N_("a die shows 1 to 6"));
    }
    MoveList list = moves_legal(rules, position, die);
    const Move *legal = moves_find(&list, move->from);
    const char *reason = NULL;
    if (move_is_pass(*move)) {
        if (list.count == 0) {
            return true;
        }
        reason = N_("a move must be made (legal: {expected})");
    } else if (legal == NULL || legal->to != move->to) {
        reason = REASONS[moves_refusal(rules, position, die, move->from)];
    } else if (move->captures && !legal->captures) {
        reason = N_("{found} captures nothing (legal: {expected})");
    } else {
        *move = *legal;
        return true;
    }
    return problem_expected(problem, reason, notation_move(*move).text, notation_moves(&list).text);
}
