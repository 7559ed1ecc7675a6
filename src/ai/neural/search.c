#include "ai/neural/search.h"

#include <limits.h>

/* Inside the tree, a second move is followed too if the network has it this close to the first. */
static const float RIVAL_MARGIN = 0.003F;

/* At the root, a move is dropped once it trails by this much at that depth. */
static const float MARGINS[] = {0.025F, 0.012F, 0.007F, 0.004F, 0.003F, 0.002F};

enum {
    MAX_DEPTH = sizeof MARGINS / sizeof MARGINS[0],
    GROWTH = 5, /* A roll deeper costs at least about this much more. */
};

typedef struct {
    const Network *network;
    const Rules *rules;
    long left; /* Evaluations. Below zero, results mean nothing. */
} Search;

static Chances look_ahead(Search *search, const Position *position, int depth);

/* Replaces the chances of the first `count` moves by deeper ones, and keeps only those moves. */
static void deepen(Search *search, const Position *position, Prospects *prospects, int count,
                   int depth) {
    prospects->count = count;
    for (int i = 0; i < count && depth > 0; i++) {
        Prospect *prospect = &prospects->moves[i];
        if (prospect->after.done_count == position->done_count) {
            prospect->chances = look_ahead(search, &prospect->after, depth);
        }
    }
    prospects_rank(prospects, position->turn);
}

static int count_within(const Prospects *prospects, Colour colour, float margin) {
    float least = prospects->moves[0].chances.of[colour] - margin;
    int count = 1;
    while (count < prospects->count && prospects->moves[count].chances.of[colour] >= least) {
        count++;
    }
    return count;
}

static Chances look_ahead(Search *search, const Position *position, int depth) {
    if (search->left < 0) {
        return (Chances){0};
    }
    Outlook outlook;
    outlook_of(search->network, search->rules, position, &outlook);
    search->left -= outlook.evaluations;
    if (depth == 1) {
        return outlook.mean;
    }
    Chances mean = {0};
    const Prospects *pass = NULL;
    for (int die = 1; die <= DIE_FACES; die++) {
        Prospects *prospects = &outlook.by_die[die];
        bool passes = move_is_pass(prospects->moves[0].move) && die != DIE_SIX;
        if (passes && pass != NULL) {
            *prospects = *pass;
        } else {
            deepen(search, position, prospects,
                   count_within(prospects, position->turn, RIVAL_MARGIN), depth - 1);
            pass = passes ? prospects : pass;
        }
        chances_add(&mean, &prospects->moves[0].chances, 1.0F / DIE_FACES);
    }
    return mean;
}

Chances search_chances(const Network *network, const Rules *rules, const Position *position,
                       int depth) {
    Search search = {network, rules, LONG_MAX};
    return depth > 0 ? look_ahead(&search, position, depth)
                     : network_chances(network, rules, position);
}

void search_rank(const Network *network, const Rules *rules, const Position *position, int die,
                 int depth, Prospects *prospects) {
    Search search = {network, rules, LONG_MAX};
    outlook_for_die(network, rules, position, die, prospects);
    deepen(&search, position, prospects, prospects->count, depth);
}

Move search_spend(const Network *network, const Rules *rules, const Position *position, int die,
                  long *left) {
    Search search = {network, rules, *left};
    Prospects prospects;
    outlook_for_die(network, rules, position, die, &prospects);
    Move best = prospects.moves[0].move;
    long cost_a_move = 0;
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
        int close = count_within(&prospects, position->turn, MARGINS[depth - 1]);
        long before = search.left;
        if (close == 1 || close * cost_a_move * GROWTH > before) {
            break;
        }
        deepen(&search, position, &prospects, close, depth);
        if (search.left < 0) {
            break;
        }
        best = prospects.moves[0].move;
        cost_a_move = (before - search.left) / close;
    }
    *left = search.left;
    return best;
}

Move search_best(const Network *network, const Rules *rules, const Position *position, int die,
                 long budget) {
    return search_spend(network, rules, position, die, &budget);
}
