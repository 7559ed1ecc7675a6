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
static void deepen(Search *search, const Position *position, RankedMoves *ranked, int count,
                   int depth) {
    ranked->count = count;
    for (int i = 0; i < count && depth > 0; i++) {
        RatedMove *rated = &ranked->moves[i];
        if (!position_settles_place(position, &rated->after)) {
            rated->chances = look_ahead(search, &rated->after, depth);
        }
    }
    ranked_moves_sort(ranked, position->turn);
}

static int count_within(const RankedMoves *ranked, Colour colour, float margin) {
    float least = ranked->moves[0].chances.of[colour] - margin;
    int count = 1;
    while (count < ranked->count && ranked->moves[count].chances.of[colour] >= least) {
        count++;
    }
    return count;
}

static Chances look_ahead(Search *search, const Position *position, int depth) {
    if (search->left < 0) {
        return (Chances){0};
    }
    Lookahead lookahead;
    lookahead_all_dice(search->network, search->rules, position, &lookahead);
    search->left -= lookahead.evaluations;
    if (depth == 1) {
        return lookahead.mean;
    }
    Chances mean = {0};
    const RankedMoves *pass = NULL;
    for (int die = 1; die <= DIE_FACES; die++) {
        RankedMoves *ranked = &lookahead.by_die[die];
        bool passes = move_is_pass(ranked->moves[0].move) && die != DIE_SIX;
        if (passes && pass != NULL) {
            *ranked = *pass;
        } else {
            deepen(search, position, ranked, count_within(ranked, position->turn, RIVAL_MARGIN),
                   depth - 1);
            pass = passes ? ranked : pass;
        }
        chances_add(&mean, &ranked->moves[0].chances, 1.0F / DIE_FACES);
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
                 int depth, RankedMoves *ranked) {
    Search search = {network, rules, LONG_MAX};
    lookahead_one_die(network, rules, position, die, ranked);
    deepen(&search, position, ranked, ranked->count, depth);
}

Move search_spend(const Network *network, const Rules *rules, const Position *position, int die,
                  long *left) {
    Search search = {network, rules, *left};
    RankedMoves ranked;
    lookahead_one_die(network, rules, position, die, &ranked);
    Move best = ranked.moves[0].move;
    long cost_a_move = 0;
    for (int depth = 1; depth <= MAX_DEPTH; depth++) {
        int close = count_within(&ranked, position->turn, MARGINS[depth - 1]);
        long before = search.left;
        if (close == 1 || close * cost_a_move * GROWTH > before) {
            break;
        }
        deepen(&search, position, &ranked, close, depth);
        if (search.left < 0) {
            break;
        }
        best = ranked.moves[0].move;
        cost_a_move = (before - search.left) / close;
    }
    *left = search.left;
    return best;
}

Move search_best(const Network *network, const Rules *rules, const Position *position, int die,
                 long budget) {
    return search_spend(network, rules, position, die, &budget);
}
