#include "present/json/review.h"

#include "ai/review/balance.h"
#include "ai/review/options.h"
#include "ai/review/seat_moments.h"
#include "core/rules/notation.h"
#include "present/json/hints.h"
#include "present/json/replay.h"
#include "present/json/view.h"

static const char *const GRADES[GRADE_COUNT] = {[GRADE_BEST] = "best",
                                                [GRADE_FINE] = "fine",
                                                [GRADE_SLIP] = "slip",
                                                [GRADE_MISTAKE] = "mistake"};

void view_put_accuracy(JsonWriter *json, const SeatReview *seat) {
    int accuracy = review_accuracy(seat);
    if (accuracy < 0) {
        writer_put_null(json, "accuracy");
    } else {
        writer_put_count(json, "accuracy", (uint64_t)accuracy);
    }
}

static void put_choice(JsonWriter *json, const Review *review, size_t index) {
    const Roll *played = &review->table->record.rolls[index];
    const RollReview *roll = &review->rolls[index];
    writer_begin_object(json, NULL);
    writer_put_count(json, "roll", index + 1);
    view_put_colour(json, "colour", played->colour);
    writer_put_text(json, "played", notation_move(played->move).text);
    writer_put_text(json, "best", notation_move(roll->best).text);
    writer_put_fraction(json, "lost", roll->for_place ? 0 : roll->lost);
    if (roll->for_place) {
        writer_put_fraction(json, "place_lost", roll->lost);
    }
    writer_put_text(json, "grade", GRADES[roll->grade]);
    writer_put_flag(json, "exact", roll->exact);
    if (grade_is_fault(roll->grade)) {
        view_put_reason(json, roll->reason);
    }
    writer_end_object(json);
}

static void put_graph(JsonWriter *json, const Review *review) {
    writer_begin_object(json, "graph");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(review->table->position.seats, colour)) {
            continue;
        }
        writer_begin_array(json, colour_word(colour));
        for (size_t rolls = 0; rolls <= review->total; rolls++) {
            writer_put_fraction(json, NULL, review_chances_at(review, rolls).of[colour]);
        }
        writer_end_array(json);
    }
    writer_end_object(json);
    writer_begin_array(json, "luck");
    for (size_t index = 0; index < review->total; index++) {
        writer_put_fraction(json, NULL, review->rolls[index].luck);
    }
    writer_end_array(json);
}

static void put_story(JsonWriter *json, const Story *story) {
    static const char *const KINDS[STORY_KIND_COUNT] = {
        [STORY_EMPTY] = "empty",   [STORY_OPEN] = "open",       [STORY_AHEAD] = "ahead",
        [STORY_LUCK] = "luck",     [STORY_DESPITE] = "despite", [STORY_BOTH] = "both",
        [STORY_HELPED] = "helped", [STORY_SKILL] = "skill",
    };
    writer_begin_object(json, "story");
    writer_put_text(json, "kind", KINDS[story->kind]);
    view_put_colour(json, "hero", story->hero);
    if (story->partner != COLOUR_NONE) {
        view_put_colour(json, "partner", story->partner);
    }
    writer_put_fraction(json, "dice", story->dice);
    writer_put_fraction(json, "choices", story->choices);
    writer_put_fraction(json, "chance", story->chance);
    writer_put_fraction(json, "lowest", story->lowest);
    writer_put_flag(json, "comeback", story->comeback);
    writer_end_object(json);
}

static void put_move(JsonWriter *json, const char *key, const Event *event, const Rules *rules,
                     Move move) {
    Position after = moves_apply(rules, &event->before, event->die, move);
    writer_begin_object(json, key);
    writer_put_count(json, "from", move.from);
    view_put_move(json, &event->before, move);
    writer_put_text(json, "position", notation_position(&after).text);
    writer_end_object(json);
}

static void put_options(JsonWriter *json, const Review *review, size_t index) {
    Position before = table_position_at(review->table, index);
    ReviewOptions options = review_options(review, index);
    writer_begin_array(json, "options");
    for (int i = 0; i < options.count; i++) {
        const ReviewOption *option = &options.moves[i];
        writer_begin_object(json, NULL);
        writer_put_count(json, "from", option->move.from);
        view_put_move(json, &before, option->move);
        writer_put_fraction(json, "lost", option->lost);
        writer_put_text(json, "grade", GRADES[option->grade]);
        if (grade_is_fault(option->grade)) {
            view_put_reason(json, option->reason);
        }
        writer_end_object(json);
    }
    writer_end_array(json);
}

static void put_moment(JsonWriter *json, const char *key, const Review *review,
                       const Moment *moment) {
    static const char *const KINDS[MOMENT_KIND_COUNT] = {[MOMENT_LUCKY] = "lucky",
                                                         [MOMENT_UNLUCKY] = "unlucky",
                                                         [MOMENT_MISTAKE] = "mistake",
                                                         [MOMENT_TURN] = "turn",
                                                         [MOMENT_BEST] = "best"};
    const Rules *rules = &review->table->record.rules;
    const RollReview *roll = &review->rolls[moment->index];
    Event event = table_event(review->table, moment->index);
    writer_begin_object(json, key);
    writer_put_text(json, "kind", KINDS[moment->kind]);
    writer_put_count(json, "roll", moment->index + 1);
    view_put_colour(json, "colour", event.colour);
    writer_put_count(json, "die", event.die);
    writer_put_text(json, "position", notation_position(&event.before).text);
    view_put_colour(json, "subject", moment->subject);
    writer_put_fraction(json, "from", moment->from);
    writer_put_fraction(json, "to", moment->to);
    writer_put_fraction(json, "lost", roll->lost);
    put_move(json, "played", &event, rules, event.move);
    if (moment->has_better) {
        put_move(json, "better", &event, rules, roll->best);
        put_options(json, review, moment->index);
    } else {
        writer_put_null(json, "better");
    }
    if (moment->has_better || moment->kind == MOMENT_BEST) {
        view_put_reason(json, moment->reason);
    } else {
        writer_put_null(json, "reason");
    }
    writer_put_text(json, "retry", notation_position(&moment->retry).text);
    writer_end_object(json);
}

static void put_moment_or_null(JsonWriter *json, const char *key, const Review *review,
                               const Moment *moment) {
    if (moment != NULL) {
        put_moment(json, key, review, moment);
    } else {
        writer_put_null(json, key);
    }
}

static void put_seat_moments(JsonWriter *json, const Review *review, Colour colour) {
    SeatMoments moments = seat_moments(review, colour);
    put_moment_or_null(json, "turn", review, moments.has_turn ? &moments.turn : NULL);
    put_moment_or_null(json, "best", review, moments.has_best ? &moments.best : NULL);
    writer_begin_array(json, "faults");
    for (int i = 0; i < moments.fault_count; i++) {
        put_moment(json, NULL, review, &moments.faults[i]);
    }
    writer_end_array(json);
}

static void put_balance(JsonWriter *json, Balance balance) {
    writer_begin_object(json, "balance");
    writer_put_integer(json, "start", balance.start);
    writer_put_integer(json, "dice", balance.dice);
    writer_put_integer(json, "own_choices", balance.own_choices);
    writer_put_integer(json, "others_choices", balance.others_choices);
    writer_put_integer(json, "unexplained", balance.unexplained);
    writer_put_integer(json, "end", balance.end);
    writer_end_object(json);
}

static void put_seat(JsonWriter *json, const Review *review, Colour colour) {
    const Seat *player = &review->table->record.seats[colour];
    const SeatReview *seat = &review->seats[colour];
    writer_begin_object(json, colour_word(colour));
    writer_put_text(json, "name", player->kind == SEAT_PERSON ? player->name : NULL);
    writer_put_text(json, "bot", player->kind == SEAT_BOT ? player->name : NULL);
    writer_put_fraction(json, "start", seat->start);
    writer_put_fraction(json, "luck", seat->luck);
    writer_put_fraction(json, "others_luck", seat->others_luck);
    writer_put_fraction(json, "lost", seat->lost);
    writer_put_fraction(json, "others_choices", seat->others_choices);
    writer_put_fraction(json, "remainder", seat->remainder);
    writer_put_fraction(json, "result", seat->result);
    view_put_accuracy(json, seat);
    writer_put_count(json, "choices", seat->choices);
    writer_put_count(json, "slips", seat->slips);
    writer_put_count(json, "mistakes", seat->mistakes);
    put_balance(json, balance_of(review, colour));
    put_seat_moments(json, review, colour);
    writer_end_object(json);
}

void view_put_review(JsonWriter *json, const Review *review) {
    writer_put_flag(json, "exact", review->exact);
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour)) {
            put_seat(json, review, colour);
        }
    }
    writer_end_object(json);
    writer_begin_array(json, "moves");
    for (size_t index = 0; index < review->total; index++) {
        if (review->rolls[index].grade != GRADE_FORCED) {
            put_choice(json, review, index);
        }
    }
    writer_end_array(json);
    put_graph(json, review);
    put_story(json, &review->story);
    writer_begin_array(json, "moments");
    for (int i = 0; i < review->moment_count; i++) {
        put_moment(json, NULL, review, &review->moments[i]);
    }
    writer_end_array(json);
    writer_begin_object(json, "game");
    view_put_replay(json, review->table);
    writer_end_object(json);
}
