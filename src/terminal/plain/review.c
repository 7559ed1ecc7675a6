#include "terminal/plain/review.h"

#include "ai/review/seat_moments.h"
#include "core/table/copy.h"
#include "present/text/hints.h"
#include "present/text/narration.h"
#include "present/text/story.h"
#include "terminal/common/retry.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/game.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/reports.h"
#include "terminal/plain/words.h"

#include <unistd.h>

enum {
    ROLLS_A_REPORT = 1000, /* About two seconds of work. */
    TOLD_CHANCES = 6,
    TOLD_FAULTS = 5, /* Of a seat. More would bury the ones that matter. */
    GRAPH_WIDTH = 60,
    GRAPH_LEVELS = 8,
};

/* Those that were told, by their numbers. */
typedef struct {
    Moment moments[COLOUR_COUNT * (MAX_MOMENTS + TOLD_FAULTS)];
    size_t count;
} ToldMoments;

static void work_out(const Console *console, Review *review) {
    while (!review_step(review, ROLLS_A_REPORT)) {
        Text share = hints_percent((float)review->done / (float)review->total);
        Text line =
            SAY(console_language(console), "Reviewing the game: {share}", "share", share.text);
        if (isatty(STDERR_FILENO)) {
            console_warn(console, line.text);
        }
    }
}

static Text seat_figures(const Console *console, const Review *review, Colour colour) {
    Language language = console_language(console);
    Text player = describe_player(language, review->table->record.seats, colour);
    return text_format("%s. %s %s", player.text, story_seat(language, &review->seats[colour]).text,
                       story_sum(language, review, colour).text);
}

static Text seat_chances(const Console *console, const Review *review, Colour colour) {
    Text chances = {0};
    for (int i = 0; i < TOLD_CHANCES; i++) {
        float chance = review_chances_sampled(review, i, TOLD_CHANCES).of[colour];
        text_append(&chances, ", ", hints_percent(chance).text);
    }
    Text player = describe_player(console_language(console), review->table->record.seats, colour);
    return text_format("%s: %s.", player.text, chances.text);
}

static Text seat_graph(const Console *console, const Review *review, Colour colour) {
    static const char *const BARS[GRAPH_LEVELS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const MARKS[GRAPH_LEVELS] = {"_", ".", ":", "-", "=", "+", "*", "#"};
    const char *const *levels = console->player->unicode ? BARS : MARKS;
    Text line = text_format("%s ", player_letter(console->player, colour));
    for (int i = 0; i < GRAPH_WIDTH; i++) {
        float chance = review_chances_sampled(review, i, GRAPH_WIDTH).of[colour];
        text_append(&line, "", levels[(int)(chance * (GRAPH_LEVELS - 1) + 0.5F)]);
    }
    return line;
}

static void tell_each_seat(const Console *console, const Review *review,
                           Text (*line_of)(const Console *, const Review *, Colour)) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour)) {
            console_say(console, line_of(console, review, colour).text);
        }
    }
}

static Text describe_moment(Language language, const Review *review, const Moment *moment) {
    Event event = table_event(review->table, moment->index);
    Text text = text_format("%s. %s %s", story_moment_title(language, review, moment).text,
                            story_moment_roll(language, review, moment).text,
                            story_moment_effect(language, review, moment).text);
    if (moment->has_better) {
        const Seat *seats = review->table->record.seats;
        Move best = review->rolls[moment->index].best;
        Text moves = SAY(language, "Played: {played}. Better: {better}.", "played",
                         describe_choice(language, seats, &event.before, event.move).text, "better",
                         describe_choice(language, seats, &event.before, best).text);
        text_append(&text, " ", moves.text);
        text_append(&text, " ", story_moment_reason(language, moment).text);
    }
    return text;
}

static void tell_moments(const Console *console, const Review *review, const Moment *moments,
                         int count, ToldMoments *told) {
    for (int i = 0; i < count; i++) {
        told->moments[told->count++] = moments[i];
        say_option(console, told->count,
                   describe_moment(console_language(console), review, &moments[i]).text);
    }
}

static void tell_own_game(const Console *console, const Review *review, Colour colour,
                          ToldMoments *told) {
    Language language = console_language(console);
    Text name = narrate_seat_among(language, review->table->record.seats, colour);
    Text choices = story_choices(language, &review->seats[colour]);
    SeatMoments own = seat_moments(review, colour);
    console_say(console, "");
    console_say(console, text_format("%s: %s", name.text, choices.text).text);
    tell_moments(console, review, own.marked, own.marked_count, told);
    int faults = own.fault_count < TOLD_FAULTS ? own.fault_count : TOLD_FAULTS;
    tell_moments(console, review, own.faults + 1, faults - 1, told);

    const SeatReview *seat = &review->seats[colour];
    size_t untold = seat->slips + seat->mistakes - (size_t)faults;
    if (untold > 0) {
        Text rest = tr_count(language, "{count} other choice cost less.",
                             "{count} other choices cost less.", untold);
        console_say(console, rest.text);
    }
}

/* Each reader's own game, or in a game of bots the moments of all. */
static void tell_readers(const Console *console, const Review *review, ColourSet readers,
                         ToldMoments *told) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(readers, colour)) {
            tell_own_game(console, review, colour, told);
        }
    }
    if (readers == 0 && review->moment_count > 0) {
        console_say(console, "");
        console_tell(console, N_("The moments that mattered most:"));
        tell_moments(console, review, review->moments, review->moment_count, told);
    }
}

static void tell(const Console *console, const Review *review, ColourSet readers,
                 ToldMoments *told) {
    Language language = console_language(console);
    console_say(console, story_sentence(language, review).text);
    if (review->story.kind == STORY_EMPTY) {
        return;
    }
    console_say(console, "");
    tell_each_seat(console, review, seat_figures);
    console_say(console, story_legend(language, review).text);
    console_say(console, "");
    console_tell(console, N_("The chances of winning, from the first roll to the last:"));
    tell_each_seat(console, review, seat_chances);
    console_tell(console, N_("The same as a graph:"));
    tell_each_seat(console, review, seat_graph);
    tell_readers(console, review, readers, told);
}

/* True if it was played again. */
static bool offer_moment(Console *console, const Review *review, const Moment *moment) {
    Language language = console_language(console);
    Position before = table_position_at(review->table, moment->index);
    report_board(console, &before);
    report_position(console, review->table, &before);
    console_say(console, describe_moment(language, review, moment).text);
    Text question =
        text_format("%s %s", tr(language, "Try it again?"), story_retry(language, review, moment));
    bool wanted = false;
    if (!ask_yes_or_no(console, question.text, &wanted) || !wanted) {
        return false;
    }
    Match match;
    Problem problem;
    if (!retry_start(&match, console->player, review, moment, &problem)) {
        console_warn(console, describe_problem(language, NULL, &problem).text);
        return false;
    }
    plain_play_match(console, &match);
    match_close(&match);
    return true;
}

static void offer_moments(Console *console, const Review *review, const ToldMoments *told) {
    const char *question = tr(console_language(console),
                              "Type a moment's number to see its board, or press Enter to go on.");
    Text answer;
    while (console_ask(console, question, &answer)) {
        Typed word = typed_word(answer.text);
        size_t number = 0;
        if (word == TYPED_NOTHING || word == TYPED_QUIT || word == TYPED_BACK) {
            return;
        }
        if (!typed_number(answer.text, &number) || number < 1 || number > told->count) {
            console_tell(console, N_("That is not one of the choices."));
        } else if (offer_moment(console, review, &told->moments[number - 1])) {
            return;
        }
    }
}

bool review_tell(Console *console, const Table *table, ColourSet ours, bool asks) {
    Table kept; /* A room may play on meanwhile. */
    Review review;
    bool copied = table_copy(&kept, table);
    bool begun = copied && review_begin(&review, oracle_at_hand(), network_built_in(), &kept);
    if (begun) {
        work_out(console, &review);
        ToldMoments told = {0};
        tell(console, &review, ours != 0 ? ours : table_people(&kept), &told);
        if (asks && told.count > 0) {
            offer_moments(console, &review, &told);
        }
        review_free(&review);
    } else {
        console_warn(console, tr(console_language(console), "there is not enough memory"));
    }
    if (copied) {
        table_free(&kept);
    }
    return begun;
}
