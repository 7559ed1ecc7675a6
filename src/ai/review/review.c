#include "ai/review/review.h"

#include "ai/neural/search.h"
#include "ai/review/story.h"

#include <stdlib.h>

/* The rolls that are searched past each move. */
enum {
    LUCK_DEPTH = 3,   /* For each face of every roll. */
    CHOICE_DEPTH = 4, /* For the few rolls that had a choice. */
};

static const Rules *rules_of(const Review *review) {
    return &review->table->record.rules;
}

/* The moves of `die`, best first, with the chances after each. True if those are exact. */
static bool rank_moves(Review *review, const Position *position, int die, int depth,
                       RankedMoves *ranked) {
    if (oracle_rank(review->oracle, rules_of(review), position, die, ranked)) {
        return true;
    }
    review->exact = false;
    /* A longer game, and a slower network: at the same depth it would take ten times as long. */
    depth -= network_kind_for(rules_of(review)) == NETWORK_SIX_AND_TEAMS;
    search_rank(review->network, rules_of(review), position, die, depth, ranked);
    return false;
}

/* The chances before the roll in `position`. Until someone has won, it also fills `ahead`. */
static Chances look_ahead(Review *review, const Position *position) {
    if (position_winners(position) != 0) {
        return chances_certain(position_winners(position));
    }
    Chances mean = {0};
    const RankedMoves *pass = NULL; /* Below a six, one pass is like another. */
    for (int die = 1; die <= DIE_FACES; die++) {
        RankedMoves *ranked = &review->ahead[die];
        bool passes = die != DIE_SIX && moves_legal(rules_of(review), position, die).count == 0;
        if (passes && pass != NULL) {
            *ranked = *pass;
        } else {
            rank_moves(review, position, die, LUCK_DEPTH, ranked);
            pass = passes ? ranked : pass;
        }
        chances_add(&mean, &ranked->moves[0].chances, 1);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        mean.of[colour] /= DIE_FACES;
    }
    return mean;
}

static void count_choice(SeatReview *seat, const RollReview *roll, float at_stake) {
    seat->choices++;
    seat->slips += roll->grade == GRADE_SLIP;
    seat->mistakes += roll->grade == GRADE_MISTAKE;
    seat->at_stake += at_stake;
    seat->blamed += grade_is_fault(roll->grade) ? roll->lost : 0;
}

static const RatedMove *ranked_move(const RankedMoves *ranked, Move move) {
    const RatedMove *rated = ranked->moves;
    while (rated->move.from != move.from) {
        rated++;
    }
    return rated;
}

static float cost_of(const RankedMoves *ranked, Move move, Colour chooser) {
    const RatedMove *rated = ranked_move(ranked, move);
    return ranked->moves[0].chances.of[chooser] - rated->chances.of[chooser];
}

/* Grades the move, and returns what it did to each seat's chance, against the best one. */
static Chances judge_choice(Review *review, const Event *event, RollReview *roll) {
    Chances change = {0};
    roll->best = event->move;
    MoveList legal = moves_legal(rules_of(review), &event->before, event->die);
    if (legal.count < 2) {
        return change;
    }
    RankedMoves ranked;
    roll->exact = rank_moves(review, &event->before, event->die, CHOICE_DEPTH, &ranked);
    const RatedMove *best = &ranked.moves[0];
    const RatedMove *played = ranked_move(&ranked, event->move);
    Colour mover = event->colour;
    for (int i = 0; i < legal.count; i++) {
        roll->costs[i] = cost_of(&ranked, legal.moves[i], mover);
    }
    roll->lost = cost_of(&ranked, event->move, mover);
    roll->grade = grade_of(roll->lost);
    if (roll->grade != GRADE_BEST) {
        roll->best = best->move;
        roll->reason = reason_between(rules_of(review), &event->before, best, played);
        change = played->chances;
        chances_add(&change, &best->chances, -1);
    }
    if (!roll->for_place) {
        const RatedMove *worst = &ranked.moves[ranked.count - 1];
        count_choice(&review->seats[mover], roll,
                     best->chances.of[mover] - worst->chances.of[mover]);
    }
    return change;
}

static void review_roll(Review *review, size_t index) {
    Event event = table_event(review->table, index);
    Chances before = review_chances_at(review, index);
    RollReview *roll = &review->rolls[index];
    *roll = (RollReview){.chances = before, .for_place = position_winners(&event.before) != 0};
    Chances choice = judge_choice(review, &event, roll);
    if (roll->for_place) {
        return;
    }
    Chances rolled = review->ahead[event.die].moves[0].chances;
    roll->luck = rolled.of[event.colour] - before.of[event.colour];
    roll->chances = look_ahead(review, &event.after);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        SeatReview *seat = &review->seats[colour];
        double luck = (double)rolled.of[colour] - before.of[colour];
        if (colour == event.colour) {
            seat->luck += luck;
            seat->lost += roll->lost;
        } else {
            seat->others_luck += luck;
            seat->others_choices += choice.of[colour];
        }
        seat->result = roll->chances.of[colour];
        if (!review->exact) { /* A tablebase leaves only its rounding. */
            seat->remainder += seat->result - rolled.of[colour] - choice.of[colour];
        }
    }
}

bool review_begin(Review *review, const Oracle *oracle, const Network *network,
                  const Table *table) {
    *review = (Review){
        .oracle = oracle, .network = network, .table = table, .total = table->record.roll_count};
    /* One more, since calloc may give NULL for none. */
    review->rolls = calloc(review->total + 1, sizeof *review->rolls);
    if (review->rolls == NULL) {
        return false;
    }
    Position start = table_position_at(table, 0);
    review->exact = position_winners(&start) == 0; /* Until the network is asked. */
    review->start = look_ahead(review, &start);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        review->seats[colour].start = review->start.of[colour];
        review->seats[colour].result = review->start.of[colour];
    }
    return true;
}

bool review_step(Review *review, size_t rolls) {
    for (; rolls > 0 && review->done < review->total; rolls--) {
        review_roll(review, review->done++);
    }
    if (review->done < review->total) {
        return false;
    }
    review->story = story_of(review);
    story_find_moments(review);
    return true;
}

void review_free(Review *review) {
    free(review->rolls);
    *review = (Review){0};
}
