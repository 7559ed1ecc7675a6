/* The moments: the costliest mistake, and the rolls that moved the chances most. */
#include "ai/review/story.h"

enum {
    APART = 6 /* Rolls. Nearer ones belong to the same moment, unless there are no others. */
};

static const float NOTICEABLE = 0.01F;

static float size_of(const Moment *moment) {
    return moment->to > moment->from ? moment->to - moment->from : moment->from - moment->to;
}

Moment story_mistake_at(const Review *review, size_t index) {
    const RollReview *roll = &review->rolls[index];
    Colour mover = review->table->record.rolls[index].colour;
    float played = roll->chances.of[mover];
    float better = played + roll->lost;
    return (Moment){.kind = MOMENT_MISTAKE,
                    .index = index,
                    .subject = mover,
                    .from = better < 1 ? better : 1,
                    .to = played};
}

static Moment moment_at(const Review *review, size_t index) {
    const RollReview *roll = &review->rolls[index];
    bool lucky = roll->luck >= 0;
    if (!roll->for_place && grade_is_fault(roll->grade) &&
        roll->lost > (lucky ? roll->luck : -roll->luck)) {
        return story_mistake_at(review, index);
    }
    Colour mover = review->table->record.rolls[index].colour;
    Chances before = review_chances_at(review, index);
    Moment moment = {.kind = lucky ? MOMENT_LUCKY : MOMENT_UNLUCKY,
                     .index = index,
                     .subject = mover,
                     .from = before.of[mover],
                     .to = roll->chances.of[mover]};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Moment other = moment;
        other.subject = colour;
        other.from = before.of[colour];
        other.to = roll->chances.of[colour];
        if (size_of(&other) > size_of(&moment) + NOTICEABLE) {
            moment = other;
        }
    }
    return moment;
}

Moment story_with_better_move(const Review *review, Moment moment) {
    const RollReview *roll = &review->rolls[moment.index];
    Event event = table_event(review->table, moment.index);
    moment.has_better = grade_is_fault(roll->grade);
    moment.retry = event.before;
    if (moment.has_better) {
        Position better =
            moves_apply(&review->table->record.rules, &event.before, event.die, roll->best);
        moment.retry = position_winners(&better) == 0 ? better : event.before;
        moment.reason = roll->reason;
    }
    return moment;
}

void story_insert_moment(Moment *moments, int *count, Moment moment) {
    int at = (*count)++;
    for (; at > 0 && moments[at - 1].index > moment.index; at--) {
        moments[at] = moments[at - 1];
    }
    moments[at] = moment;
}

static void add_moment(Review *review, Moment moment) {
    story_insert_moment(review->moments, &review->moment_count,
                        story_with_better_move(review, moment));
}

static void add_costliest_mistake(Review *review, ColourSet movers) {
    const RollReview *costliest = NULL;
    for (size_t index = 0; index < review->total; index++) {
        const RollReview *roll = &review->rolls[index];
        if (roll->grade == GRADE_MISTAKE && !roll->for_place &&
            colour_in(movers, review->table->record.rolls[index].colour) &&
            (costliest == NULL || roll->lost > costliest->lost)) {
            costliest = roll;
        }
    }
    if (costliest != NULL) {
        add_moment(review, story_mistake_at(review, (size_t)(costliest - review->rolls)));
    }
}

static bool stands_apart(const Review *review, size_t index, size_t apart) {
    for (int i = 0; i < review->moment_count; i++) {
        size_t taken = review->moments[i].index;
        if (index + apart > taken && taken + apart > index) {
            return false;
        }
    }
    return true;
}

/* The last roll of a clear leader only ends a game that other rolls decided. */
static bool is_foregone(const Moment *moment) {
    return moment->from >= FAR_AHEAD && moment->to >= 1;
}

static bool add_largest_swing(Review *review, size_t apart) {
    Moment largest = {0};
    for (size_t index = 0; index < review->total; index++) {
        Moment moment = moment_at(review, index);
        if (size_of(&moment) > size_of(&largest) && !is_foregone(&moment) &&
            stands_apart(review, index, apart)) {
            largest = moment;
        }
    }
    if (size_of(&largest) < WORTH_TELLING) {
        return false;
    }
    add_moment(review, largest);
    return true;
}

void story_find_moments(Review *review) {
    review->moment_count = 0;
    /* People learn from their own mistakes, so a bot's gets no place kept for it among them. */
    ColourSet people = table_people(review->table);
    add_costliest_mistake(review, people != 0 ? people : review->table->position.seats);
    while (review->moment_count < MAX_MOMENTS &&
           (add_largest_swing(review, APART) || add_largest_swing(review, 1))) {
    }
}
