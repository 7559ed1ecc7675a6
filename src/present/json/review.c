#include "present/json/review.h"

#include "core/rules/notation.h"
#include "present/json/hints.h"
#include "present/json/replay.h"
#include "present/json/view.h"

static void put_seat(Json *json, const Review *review, Colour colour) {
    const Seat *player = &review->table->record.seats[colour];
    const SeatReview *seat = &review->seats[colour];
    json_begin_object(json, colour_word(colour));
    json_put_text(json, "name", player->kind == SEAT_PERSON ? player->name : NULL);
    json_put_text(json, "bot", player->kind == SEAT_BOT ? player->name : NULL);
    json_put_fraction(json, "start", seat->start);
    json_put_fraction(json, "luck", seat->luck);
    json_put_fraction(json, "others_luck", seat->others_luck);
    json_put_fraction(json, "lost", seat->lost);
    json_put_fraction(json, "others_choices", seat->others_choices);
    json_put_fraction(json, "remainder", seat->remainder);
    json_put_fraction(json, "result", seat->result);
    int accuracy = review_accuracy(seat);
    if (accuracy < 0) {
        json_put_null(json, "accuracy");
    } else {
        json_put_count(json, "accuracy", (uint64_t)accuracy);
    }
    json_put_count(json, "choices", seat->choices);
    json_put_count(json, "slips", seat->slips);
    json_put_count(json, "mistakes", seat->mistakes);
    json_end_object(json);
}

static void put_choice(Json *json, const Review *review, size_t index) {
    static const char *const GRADES[GRADE_COUNT] = {[GRADE_BEST] = "best",
                                                    [GRADE_FINE] = "fine",
                                                    [GRADE_SLIP] = "slip",
                                                    [GRADE_MISTAKE] = "mistake"};
    const Roll *played = &review->table->record.rolls[index];
    const RollReview *roll = &review->rolls[index];
    json_begin_object(json, NULL);
    json_put_count(json, "roll", index + 1);
    view_put_colour(json, "colour", played->colour);
    json_put_text(json, "played", notation_move(played->move).text);
    json_put_text(json, "best", notation_move(roll->best).text);
    json_put_fraction(json, "lost", roll->for_place ? 0 : roll->lost);
    if (roll->for_place) {
        json_put_fraction(json, "place_lost", roll->lost);
    }
    json_put_text(json, "grade", GRADES[roll->grade]);
    json_put_flag(json, "exact", roll->exact);
    if (grade_is_fault(roll->grade)) {
        view_put_reason(json, roll->reason);
    }
    json_end_object(json);
}

static void put_graph(Json *json, const Review *review) {
    json_begin_object(json, "graph");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(review->table->position.seats, colour)) {
            continue;
        }
        json_begin_array(json, colour_word(colour));
        for (size_t rolls = 0; rolls <= review->total; rolls++) {
            json_put_fraction(json, NULL, review_chances_at(review, rolls).of[colour]);
        }
        json_end_array(json);
    }
    json_end_object(json);
    json_begin_array(json, "luck");
    for (size_t index = 0; index < review->total; index++) {
        json_put_fraction(json, NULL, review->rolls[index].luck);
    }
    json_end_array(json);
}

static void put_story(Json *json, const Story *story) {
    static const char *const KINDS[STORY_KIND_COUNT] = {
        [STORY_EMPTY] = "empty",   [STORY_OPEN] = "open",       [STORY_AHEAD] = "ahead",
        [STORY_LUCK] = "luck",     [STORY_DESPITE] = "despite", [STORY_BOTH] = "both",
        [STORY_HELPED] = "helped", [STORY_SKILL] = "skill",
    };
    json_begin_object(json, "story");
    json_put_text(json, "kind", KINDS[story->kind]);
    view_put_colour(json, "hero", story->hero);
    json_put_fraction(json, "dice", story->dice);
    json_put_fraction(json, "choices", story->choices);
    json_put_fraction(json, "chance", story->chance);
    json_put_fraction(json, "lowest", story->lowest);
    json_put_flag(json, "comeback", story->comeback);
    json_end_object(json);
}

static void put_move(Json *json, const char *key, const Event *event, const Rules *rules,
                     Move move) {
    Position after = moves_apply(rules, &event->before, event->die, move);
    json_begin_object(json, key);
    json_put_count(json, "from", move.from);
    view_put_move(json, &event->before, move);
    json_put_text(json, "position", notation_position(&after).text);
    json_end_object(json);
}

static void put_moment(Json *json, const Review *review, const Moment *moment) {
    static const char *const KINDS[MOMENT_KIND_COUNT] = {
        [MOMENT_LUCKY] = "lucky", [MOMENT_UNLUCKY] = "unlucky", [MOMENT_MISTAKE] = "mistake"};
    const Rules *rules = &review->table->record.rules;
    const RollReview *roll = &review->rolls[moment->index];
    Event event = table_event(review->table, moment->index);
    json_begin_object(json, NULL);
    json_put_text(json, "kind", KINDS[moment->kind]);
    json_put_count(json, "roll", moment->index + 1);
    view_put_colour(json, "colour", event.colour);
    json_put_count(json, "die", event.die);
    json_put_text(json, "position", notation_position(&event.before).text);
    view_put_colour(json, "subject", moment->subject);
    json_put_fraction(json, "from", moment->from);
    json_put_fraction(json, "to", moment->to);
    json_put_fraction(json, "lost", roll->lost);
    put_move(json, "played", &event, rules, event.move);
    if (moment->has_better) {
        put_move(json, "better", &event, rules, roll->best);
        view_put_reason(json, roll->reason);
    } else {
        json_put_null(json, "better");
        json_put_null(json, "reason");
    }
    json_put_text(json, "retry", notation_position(&moment->retry).text);
    json_end_object(json);
}

void view_put_review(Json *json, const Review *review) {
    json_put_flag(json, "exact", review->exact);
    json_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour)) {
            put_seat(json, review, colour);
        }
    }
    json_end_object(json);
    json_begin_array(json, "moves");
    for (size_t index = 0; index < review->total; index++) {
        if (review->rolls[index].grade != GRADE_FORCED) {
            put_choice(json, review, index);
        }
    }
    json_end_array(json);
    put_graph(json, review);
    put_story(json, &review->story);
    json_begin_array(json, "moments");
    for (int i = 0; i < review->moment_count; i++) {
        put_moment(json, review, &review->moments[i]);
    }
    json_end_array(json);
    json_begin_object(json, "game");
    view_put_replay(json, review->table);
    json_end_object(json);
}
