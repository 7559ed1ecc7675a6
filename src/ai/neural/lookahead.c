#include "ai/neural/lookahead.h"

void ranked_moves_sort(RankedMoves *ranked, Colour colour) {
    RatedMove *moves = ranked->moves;
    for (int sorted = 1; sorted < ranked->count; sorted++) {
        for (int i = sorted; i > 0 && moves[i].chances.of[colour] > moves[i - 1].chances.of[colour];
             i--) {
            RatedMove better = moves[i];
            moves[i] = moves[i - 1];
            moves[i - 1] = better;
        }
    }
}

static void judge(const Network *network, const Rules *rules, const Position *position, int die,
                  const MoveList *legal, RankedMoves *ranked) {
    ranked->count = legal->count > 0 ? legal->count : 1;
    for (int i = 0; i < ranked->count; i++) {
        RatedMove *rated = &ranked->moves[i];
        rated->move = legal->count > 0 ? legal->moves[i] : (Move){0};
        rated->after = moves_apply(rules, position, die, rated->move);
        rated->chances = network_chances_after(network, rules, position, &rated->after);
    }
    ranked_moves_sort(ranked, position->turn);
}

void lookahead_one_die(const Network *network, const Rules *rules, const Position *position,
                       int die, RankedMoves *ranked) {
    MoveList legal = moves_legal(rules, position, die);
    judge(network, rules, position, die, &legal, ranked);
}

void lookahead_all_dice(const Network *network, const Rules *rules, const Position *position,
                        Lookahead *lookahead) {
    const RankedMoves *pass = NULL; /* Below a six, one pass is like another. */
    lookahead->mean = (Chances){0};
    lookahead->evaluations = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        RankedMoves *ranked = &lookahead->by_die[die];
        MoveList legal = moves_legal(rules, position, die);
        if (legal.count == 0 && pass != NULL && die != DIE_SIX) {
            *ranked = *pass;
        } else {
            judge(network, rules, position, die, &legal, ranked);
            lookahead->evaluations += ranked->count;
            pass = legal.count == 0 ? ranked : pass;
        }
        chances_add(&lookahead->mean, &ranked->moves[0].chances, 1.0F / DIE_FACES);
    }
}
