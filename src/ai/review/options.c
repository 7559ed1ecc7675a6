#include "ai/review/options.h"

/* A reason needs only the difference between two chances, so the best move's is taken as 0. */
static RatedMove rated(const Rules *rules, const Event *event, Move move, float lost) {
    RatedMove result = {.move = move,
                        .after = moves_apply(rules, &event->before, event->die, move)};
    result.chances.of[event->colour] = -lost;
    return result;
}

ReviewOptions review_options(const Review *review, size_t index) {
    const Rules *rules = &review->table->record.rules;
    const RollReview *roll = &review->rolls[index];
    Event event = table_event(review->table, index);
    MoveList legal = moves_legal(rules, &event.before, event.die);
    RatedMove best = rated(rules, &event, roll->best, 0);
    ReviewOptions options = {.count = legal.count};
    for (int i = 0; i < legal.count; i++) {
        float lost = roll->costs[i];
        RatedMove other = rated(rules, &event, legal.moves[i], lost);
        options.moves[i] =
            (ReviewOption){.move = other.move,
                           .lost = lost,
                           .grade = grade_of(lost),
                           .reason = reason_between(rules, &event.before, &best, &other)};
    }
    return options;
}
