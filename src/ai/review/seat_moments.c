#include "ai/review/seat_moments.h"

#include "ai/review/options.h"
#include "ai/review/story.h"

/* How much a roll is part of a seat's own game. The turn is of the highest that there is. */
typedef enum {
    CONCERN_END,    /* The roll that won. */
    CONCERN_OTHERS, /* Such as a rival's run for home. */
    CONCERN_OWN,    /* Its own roll, or the capture of one of its team's pieces. */
} Concern;

typedef struct {
    size_t index;
    float size;
    Concern concern;
} Swing;

static bool is_own_choice(const Review *review, size_t index, Colour colour) {
    const RollReview *roll = &review->rolls[index];
    return review->table->record.rolls[index].colour == colour && roll->grade != GRADE_FORCED &&
           !roll->for_place;
}

static Concern concern_of(const Event *event, Colour colour) {
    if (position_winners(&event->after) != 0) {
        return CONCERN_END;
    }
    bool captured =
        event->move.captures && colour_in(position_team(&event->before, colour), event->victim);
    return event->colour == colour || captured ? CONCERN_OWN : CONCERN_OTHERS;
}

/* The roll that did most for the seat's result. Only what lasted counts: a loss that was won back
 * turned nothing. */
static Swing lasting_swing(const Review *review, Colour colour) {
    const SeatReview *seat = &review->seats[colour];
    float towards = seat->result > seat->start ? 1 : -1;
    float kept = towards * (float)seat->result; /* The least that it was from here on. */
    Swing largest = {0};
    for (size_t index = review->total; index-- > 0;) {
        float before = towards * review_chances_at(review, index).of[colour];
        Event event = table_event(review->table, index);
        Swing swing = {index, kept - before, concern_of(&event, colour)};
        bool counts_more = swing.concern == largest.concern ? swing.size > largest.size
                                                            : swing.concern > largest.concern;
        if (swing.size >= WORTH_TELLING && counts_more) {
            largest = swing;
        }
        kept = before < kept ? before : kept;
    }
    return largest;
}

static bool find_turn(const Review *review, Colour colour, Moment *turn) {
    Swing swing = lasting_swing(review, colour);
    if (swing.size < WORTH_TELLING) {
        return false;
    }
    Moment moment = {.kind = MOMENT_TURN,
                     .index = swing.index,
                     .subject = colour,
                     .from = review_chances_at(review, swing.index).of[colour],
                     .to = review->rolls[swing.index].chances.of[colour]};
    *turn = story_with_better_move(review, moment);
    return true;
}

/* The best of the moves that were not played. */
static ReviewOption next_best(const Review *review, size_t index) {
    Step played = review->table->record.rolls[index].move.from;
    ReviewOptions options = review_options(review, index);
    ReviewOption next = {.lost = 1};
    for (int i = 0; i < options.count; i++) {
        if (options.moves[i].move.from != played && options.moves[i].lost <= next.lost) {
            next = options.moves[i];
        }
    }
    return next;
}

/* The right choice that was furthest ahead of the next best. */
static bool find_best(const Review *review, Colour colour, Moment *best) {
    ReviewOption avoided = {0};
    size_t found = 0;
    for (size_t index = 0; index < review->total; index++) {
        if (is_own_choice(review, index, colour) && review->rolls[index].grade == GRADE_BEST) {
            ReviewOption next = next_best(review, index);
            found = next.lost > avoided.lost ? index : found;
            avoided = next.lost > avoided.lost ? next : avoided;
        }
    }
    if (!grade_is_fault(avoided.grade)) {
        return false;
    }
    float chance = review->rolls[found].chances.of[colour];
    Moment moment = {.kind = MOMENT_BEST,
                     .index = found,
                     .subject = colour,
                     .from = chance > avoided.lost ? chance - avoided.lost : 0,
                     .to = chance,
                     .reason = avoided.reason};
    *best = story_with_better_move(review, moment);
    return true;
}

/* Once they are full, the cheapest goes. */
static void add_fault(const Review *review, SeatMoments *moments, size_t index) {
    float lost = review->rolls[index].lost;
    int at = moments->fault_count;
    for (; at > 0 && review->rolls[moments->faults[at - 1].index].lost < lost; at--) {
        if (at < MAX_FAULTS) {
            moments->faults[at] = moments->faults[at - 1];
        }
    }
    if (at < MAX_FAULTS) {
        moments->faults[at] = story_with_better_move(review, story_mistake_at(review, index));
    }
    moments->fault_count += moments->fault_count < MAX_FAULTS;
}

static void mark(SeatMoments *moments, bool exists, const Moment *moment) {
    if (exists) {
        story_insert_moment(moments->marked, &moments->marked_count, *moment);
    }
}

SeatMoments seat_moments(const Review *review, Colour colour) {
    SeatMoments moments = {0};
    moments.has_turn = find_turn(review, colour, &moments.turn);
    moments.has_best = find_best(review, colour, &moments.best);
    for (size_t index = 0; index < review->total; index++) {
        if (is_own_choice(review, index, colour) && grade_is_fault(review->rolls[index].grade)) {
            add_fault(review, &moments, index);
        }
    }
    mark(&moments, moments.fault_count > 0, &moments.faults[0]);
    mark(&moments, moments.has_best, &moments.best);
    mark(&moments, moments.has_turn, &moments.turn);
    return moments;
}
