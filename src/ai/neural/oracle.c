#include "ai/neural/oracle.h"

static const Oracle *at_hand;

const Oracle *oracle_at_hand(void) {
    return at_hand;
}

void oracle_set_at_hand(const Oracle *oracle) {
    at_hand = oracle;
}

static bool has_two_opposite(const Position *position) {
    if (position->board != BOARD_FOUR) {
        return false;
    }
    return position->seats == (colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN)) ||
           position->seats == (colour_bit(COLOUR_BLUE) | colour_bit(COLOUR_YELLOW));
}

bool oracle_chances(const Oracle *oracle, const Rules *rules, const Position *position,
                    Chances *chances) {
    double chance = 0;
    if (oracle == NULL || !has_two_opposite(position) ||
        !oracle->look_up(oracle->context, rules, position, &chance)) {
        return false;
    }
    *chances = (Chances){0};
    chances->of[position->turn] = (float)chance;
    chances->of[colour_after(position->seats, position->turn)] = (float)(1 - chance);
    return true;
}

bool oracle_rank(const Oracle *oracle, const Rules *rules, const Position *position, int die,
                 RankedMoves *ranked) {
    if (oracle == NULL || !has_two_opposite(position)) {
        return false;
    }
    MoveList legal = moves_legal(rules, position, die);
    ranked->count = legal.count > 0 ? legal.count : 1;
    for (int i = 0; i < ranked->count; i++) {
        Move move = legal.count > 0 ? legal.moves[i] : (Move){0};
        RatedMove *rated = &ranked->moves[i];
        *rated = (RatedMove){.move = move, .after = moves_apply(rules, position, die, move)};
        if (position_is_over(&rated->after)) {
            rated->chances.of[position->turn] = 1;
        } else if (!oracle_chances(oracle, rules, &rated->after, &rated->chances)) {
            return false;
        }
    }
    ranked_moves_sort(ranked, position->turn);
    return true;
}

bool oracle_covers(const Oracle *oracle, const Rules *rules, const Position *position,
                   Problem *problem) {
    if (!rules_are_usual_game(rules)) {
        return problem_set(problem, N_("only the usual board without teams can be solved"));
    }
    if (!has_two_opposite(position)) {
        return problem_set(problem, N_("exact plays only games of two seats opposite: red and "
                                       "green, or blue and yellow"));
    }
    if (oracle == NULL) {
        return problem_set(problem, N_("exact needs a table, and tables are turned off here"));
    }
    return oracle->has_tablebase(oracle->context, rules, position, problem);
}
