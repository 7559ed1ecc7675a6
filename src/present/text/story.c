#include "present/text/story.h"

#include "ai/review/balance.h"
#include "present/text/hints.h"
#include "present/text/narration.h"

#include <stdlib.h>

Text story_points(int points) {
    return points == 0 ? text_of("0%") : text_format("%+d%%", points);
}

static Text amount_of(int points) {
    return text_format("%d%%", abs(points));
}

static Text name_of(Language language, const Review *review, Colour colour) {
    return narrate_seat_among(language, review->table->record.seats, colour);
}

Text story_change(double change) {
    return story_points(balance_points(change));
}

Text story_accuracy(const SeatReview *seat) {
    int accuracy = review_accuracy(seat);
    return accuracy < 0 ? text_of("-") : text_format("%d/100", accuracy);
}

static const char *const SENTENCES[STORY_KIND_COUNT] = {
    [STORY_OPEN] = N_("Nobody has won, but {name} has the best chance: {chance}."),
    [STORY_AHEAD] = N_("{name} wins, and was far ahead from the start."),
    [STORY_LUCK] = N_("{name} wins by luck: this time the dice decided, not the moves."),
    [STORY_DESPITE] = N_("{name} wins by luck: the dice made up for some costly moves."),
    [STORY_BOTH] = N_("{name} wins mostly by luck, but the moves mattered too."),
    [STORY_HELPED] = N_("{name} wins, helped more by the others' moves than by the dice."),
    [STORY_SKILL] = N_("{name} wins by playing better: the moves mattered more than the dice."),
};

static const char *const TEAM_SENTENCES[STORY_KIND_COUNT] = {
    [STORY_OPEN] = N_("Nobody has won, but {name} and {partner} have the best chance: {chance}."),
    [STORY_AHEAD] = N_("{name} and {partner} win, and were far ahead from the start."),
    [STORY_LUCK] =
        N_("{name} and {partner} win by luck: this time the dice decided, not the moves."),
    [STORY_DESPITE] =
        N_("{name} and {partner} win by luck: the dice made up for some costly moves."),
    [STORY_BOTH] = N_("{name} and {partner} win mostly by luck, but the moves mattered too."),
    [STORY_HELPED] =
        N_("{name} and {partner} win, helped more by the others' moves than by the dice."),
    [STORY_SKILL] =
        N_("{name} and {partner} win by playing better: the moves mattered more than the dice."),
};

static Text verdict(Language language, const Review *review) {
    const Story *story = &review->story;
    Text name = name_of(language, review, story->hero);
    Text chance = hints_percent(story->chance);
    if (story->partner == COLOUR_NONE) {
        return SAY(language, SENTENCES[story->kind], "name", name.text, "chance", chance.text);
    }
    return SAY(language, TEAM_SENTENCES[story->kind], "name", name.text, "partner",
               name_of(language, review, story->partner).text, "chance", chance.text);
}

Text story_sentence(Language language, const Review *review) {
    const Story *story = &review->story;
    if (story->kind == STORY_EMPTY) {
        return text_of(tr(language, "No roll has been played, so there is nothing to review."));
    }
    Text sentence = verdict(language, review);
    if (story->comeback) {
        text_append(&sentence, " ",
                    SAY(language, "What a comeback, from only {lowest}!", "lowest",
                        hints_percent(story->lowest).text)
                        .text);
    }
    return sentence;
}

Text story_seat(Language language, const SeatReview *seat) {
    int others = balance_points(seat->luck + seat->others_luck) - balance_points(seat->luck);
    Text line =
        SAY(language, "Luck {all}: {luck} from own rolls, and {others} from the others' rolls.",
            "all", story_change(seat->luck + seat->others_luck).text, "luck",
            story_change(seat->luck).text, "others", story_points(others).text);
    if (seat->choices == 0) {
        text_append(&line, " ", tr(language, "There was never a move to choose."));
        return line;
    }
    text_append(&line, " ",
                SAY(language, "Choices cost {lost}. Accuracy {accuracy}; mistakes: {mistakes}.",
                    "lost", amount_of(balance_points(seat->lost)).text, "accuracy",
                    story_accuracy(seat).text, "mistakes", text_number(seat->mistakes).text)
                    .text);
    return line;
}

Text story_choices(Language language, const SeatReview *seat) {
    if (seat->choices == 0) {
        return text_of(tr(language, "There was never a move to choose."));
    }
    Text good = tr_count(language, "{count} good choice out of {all}.",
                         "{count} good choices out of {all}.",
                         seat->choices - seat->slips - seat->mistakes);
    return TEXT_FILL(good.text, "all", text_number(seat->choices).text);
}

Text story_sum(Language language, const Review *review, Colour colour) {
    Balance balance = balance_of(review, colour);
    const char *english =
        review->exact ? N_("Start {start}, all rolls {luck}, all choices {choices}, end {result}.")
                      : N_("Start {start}, all rolls {luck}, all choices {choices}, "
                           "unexplained {rest}, end {result}.");
    return SAY(language, english, "start", amount_of(balance.start).text, "luck",
               story_points(balance.dice).text, "choices",
               story_points(balance.own_choices + balance.others_choices).text, "rest",
               story_points(balance.unexplained).text, "result", amount_of(balance.end).text);
}

Text story_legend(Language language, const Review *review) {
    Text legend = text_of(
        tr(language, "Each figure tells how much the chance of winning rose or fell. A roll is "
                     "lucky if it helps more than an average roll would. Accuracy is 100 for "
                     "always choosing well, and 0 for always choosing the worst move."));
    text_append(
        &legend, " ",
        tr(language, review->exact
                         ? N_("The chances are exact, for perfect play on both sides.")
                         : N_("The chances are estimates, so a little stays unexplained.")));
    return legend;
}

static const Roll *roll_of(const Review *review, const Moment *moment) {
    return &review->table->record.rolls[moment->index];
}

Text story_moment_title(Language language, const Review *review, const Moment *moment) {
    static const char *const TITLES[MOMENT_KIND_COUNT] = {
        [MOMENT_LUCKY] = N_("Roll {roll}: {name} is lucky"),
        [MOMENT_UNLUCKY] = N_("Roll {roll}: {name} is unlucky"),
        [MOMENT_MISTAKE] = N_("Roll {roll}: {name} misses a better move"),
        [MOMENT_TURN] = N_("Roll {roll}: the game turns"),
        [MOMENT_BEST] = N_("Roll {roll}: {name} finds the best move"),
    };
    return SAY(language, TITLES[moment->kind], "roll", text_number(moment->index + 1).text, "name",
               name_of(language, review, roll_of(review, moment)->colour).text);
}

Text story_moment_roll(Language language, const Review *review, const Moment *moment) {
    Event event = table_event(review->table, moment->index);
    return SAY(language, "{name} rolls {die} and {move}.", "name",
               name_of(language, review, event.colour).text, "die", text_number(event.die).text,
               "move", narrate_move(language, &event.before, event.move).text);
}

Text story_moment_effect(Language language, const Review *review, const Moment *moment) {
    const RollReview *roll = &review->rolls[moment->index];
    if (moment->kind == MOMENT_BEST) {
        Text gain = SAY(language, "It is worth {gain} more than the next best move.", "gain",
                        hints_fine_percent(language, moment->to - moment->from).text);
        return text_format("%s %s", hints_reason(language, moment->reason).text, gain.text);
    }
    /* The two chances of a slip may round to the same. */
    if (moment->kind == MOMENT_MISTAKE && roll->grade == GRADE_SLIP) {
        return SAY(language, "This choice costs {cost} of the chance to win.", "cost",
                   hints_fine_percent(language, roll->lost).text);
    }
    const char *english = moment->to > moment->from
                              ? N_("{name}: the chance of winning rises from {from} to {to}.")
                              : N_("{name}: the chance of winning falls from {from} to {to}.");
    if (moment->kind == MOMENT_MISTAKE) {
        english = N_("The chance of winning is {to}; with the better move it would be {from}.");
    }
    return SAY(language, english, "name", name_of(language, review, moment->subject).text, "from",
               hints_percent(moment->from).text, "to", hints_percent(moment->to).text);
}

Text story_moment_reason(Language language, const Moment *moment) {
    Reason reason = moment->reason;
    /* A hint's words for this one speak of the next best move. */
    if (reason.kind == REASON_AVOIDS) {
        return SAY(language,
                   "It stays out of reach. The move played risks a capture by {faces} of the 6 "
                   "numbers.",
                   "faces", text_number((size_t)reason.faces).text);
    }
    return hints_reason(language, reason);
}

const char *story_retry(Language language, const Review *review, const Moment *moment) {
    Position before = table_position_at(review->table, moment->index);
    return tr(language, position_equal(&moment->retry, &before)
                            ? N_("A new game with new dice, from just before this roll.")
                            : N_("A new game with new dice, from just after the better move."));
}
