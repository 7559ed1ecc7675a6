#include "ai/neural/outlook.h"

void prospects_rank(Prospects *prospects, Colour colour) {
    Prospect *moves = prospects->moves;
    for (int sorted = 1; sorted < prospects->count; sorted++) {
        for (int i = sorted; i > 0 && moves[i].chances.of[colour] > moves[i - 1].chances.of[colour];
             i--) {
            Prospect better = moves[i];
            moves[i] = moves[i - 1];
            moves[i - 1] = better;
        }
    }
}

static void judge(const Network *network, const Rules *rules, const Position *position, int die,
                  const MoveList *legal, Prospects *prospects) {
    prospects->count = legal->count > 0 ? legal->count : 1;
    for (int i = 0; i < prospects->count; i++) {
        Prospect *prospect = &prospects->moves[i];
        prospect->move = legal->count > 0 ? legal->moves[i] : (Move){0};
        prospect->after = moves_apply(rules, position, die, prospect->move);
        prospect->chances = network_chances_after(network, rules, position, &prospect->after);
    }
    prospects_rank(prospects, position->turn);
}

void outlook_for_die(const Network *network, const Rules *rules, const Position *position, int die,
                     Prospects *prospects) {
    MoveList legal = moves_legal(rules, position, die);
    judge(network, rules, position, die, &legal, prospects);
}

void outlook_of(const Network *network, const Rules *rules, const Position *position,
                Outlook *outlook) {
    const Prospects *pass = NULL; /* Below a six, one pass is like another. */
    outlook->mean = (Chances){0};
    outlook->evaluations = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        Prospects *prospects = &outlook->by_die[die];
        MoveList legal = moves_legal(rules, position, die);
        if (legal.count == 0 && pass != NULL && die != DIE_SIX) {
            *prospects = *pass;
        } else {
            judge(network, rules, position, die, &legal, prospects);
            outlook->evaluations += prospects->count;
            pass = legal.count == 0 ? prospects : pass;
        }
        chances_add(&outlook->mean, &prospects->moves[0].chances, 1.0F / DIE_FACES);
    }
}
