#include "cli/commands/simulate/print.h"

#include "ai/simulate/figures.h"
#include "cli/output/output.h"
#include "core/rules/notation.h"
#include "present/text/narration.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    COLOUR_COLUMNS = 8,
    BOT_COLUMNS = 8,
    BAR_COLUMNS = 40,
};

typedef struct {
    const Player *player;
    Language language;
    const Simulation *simulation;
    const Tally *tally;
} Report;

static Text whole_number(Language language, uint64_t number) {
    Text digits = text_format("%" PRIu64, number);
    const char *separator = language_row(language)->thousands;
    size_t length = strlen(digits.text);
    Text text = {""};
    for (size_t at = 0; at < length; at++) {
        char digit[] = {digits.text[at], '\0'};
        text_append(&text, (length - at) % 3 == 0 ? separator : "", digit);
    }
    return text;
}

static Text decimal(Language language, double value, int places) {
    Text text = text_format("%.*f", places, value);
    char *point = strchr(text.text, '.');
    if (point != NULL) {
        *point = language_row(language)->decimal_point;
    }
    return text;
}

/* With as many places as the interval bears out. */
static Text estimate_text(Language language, Measured estimate, double scale, const char *unit) {
    double span = (estimate.high - estimate.low) * scale;
    int places = 1 + (span < 1) + (span < 0.1);
    Text value = text_format("%s%s", decimal(language, estimate.value * scale, places).text, unit);
    if (!isfinite(span)) {
        return value;
    }
    return SAY(language, "{value} ({low} to {high})", "value", value.text, "low",
               decimal(language, estimate.low * scale, places).text, "high",
               decimal(language, estimate.high * scale, places).text);
}

static Text percent_text(Language language, Measured estimate) {
    return estimate_text(language, estimate, 100, "%");
}

static void say(const Report *report, const char *text) {
    output_hanging(report->player, "", 0, text);
}

static void print_setup(const Report *report) {
    Language language = report->language;
    const LanesJob *job = &report->simulation->job;
    const LanesTally *counts = &report->tally->counts;
    if (counts->games < report->simulation->games) {
        say(report, tr(language, "Interrupted. These are the figures so far."));
    }
    Text seed = text_format("%" PRIu64, job->seed);
    say(report, SAY(language, "Games: {games}. Rolls: {rolls}. Seed: {seed}.", "games",
                    whole_number(language, counts->games).text, "rolls",
                    whole_number(language, counts->rolls).text, "seed", seed.text)
                    .text);
    if (!rules_are_default(&job->rules)) {
        Notation rules = notation_rules(&job->rules);
        say(report, SAY(language, "House rules: {rules}", "rules", rules.text).text);
    }
    say(report, tr(language, "In brackets are 95% confidence intervals."));
}

static void print_seat(const Report *report, Colour colour, const char *figures) {
    const char *name = narrate_colour(report->language, colour);
    int gap = COLOUR_COLUMNS - output_width(report->player, name);
    const char *bot = bot_name(report->simulation->job.bots[colour]);
    Text line = text_format("  %s%*s%-*s%s", name, gap, "", BOT_COLUMNS, bot, figures);
    output_line(report->player, stdout, line.text);
}

static void print_wins(const Report *report) {
    Language language = report->language;
    const LanesTally *counts = &report->tally->counts;
    int columns = (int)strlen(whole_number(language, counts->games).text);
    putchar('\n');
    say(report, tr(language, "Games won"));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(report->simulation->job.start.seats, colour)) {
            Text wins = whole_number(language, counts->wins[colour]);
            Text share = percent_text(language, figures_share(counts->wins[colour], counts->games));
            print_seat(report, colour, text_format("%*s  %s", columns, wins.text, share.text).text);
        }
    }
}

static void print_without_luck(const Report *report) {
    putchar('\n');
    say(report, tr(report->language, "Winning chance, with the luck taken out"));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(report->simulation->job.start.seats, colour)) {
            Measured chance = figures_without_luck(report->tally, colour);
            print_seat(report, colour, percent_text(report->language, chance).text);
        }
    }
}

static void print_first_roll(const Report *report) {
    Language language = report->language;
    const LanesJob *job = &report->simulation->job;
    const LanesTally *counts = &report->tally->counts;
    putchar('\n');
    if (!job->rotates) {
        const char *colour = narrate_colour(language, job->start.turn);
        say(report, SAY(language, "First to roll in every game: {colour}", "colour", colour).text);
        return;
    }
    Text share = percent_text(language, figures_share(counts->first_wins, counts->games));
    Text edge = estimate_text(language, figures_first_edge(report->tally, &job->start), 100, "");
    say(report, SAY(language, "The first to roll wins {share}.", "share", share.text).text);
    say(report,
        SAY(language, "Edge over a fair share, in percentage points: {edge}", "edge", edge.text)
            .text);
}

static Text bar_label(const Histogram *histogram, int bar) {
    int from = histogram->from + bar * histogram->width;
    if (bar == histogram->count - 1) {
        return text_format("%d+", from);
    }
    return histogram->width == 1 ? text_format("%d", from)
                                 : text_format("%d-%d", from, from + histogram->width - 1);
}

static void print_histogram(const Report *report, bool with_bars) {
    Histogram histogram = figures_histogram(report->tally);
    double tallest = 0;
    for (int bar = 0; bar < histogram.count; bar++) {
        tallest = fmax(tallest, (double)histogram.games[bar]);
    }
    for (int bar = 0; bar < histogram.count; bar++) {
        double games = (double)histogram.games[bar];
        Text share =
            decimal(report->language, 100 * games / (double)report->tally->counts.games, 1);
        Text line = text_format("%11s %6s%%", bar_label(&histogram, bar).text, share.text);
        long columns = with_bars ? lround(BAR_COLUMNS * games / tallest) : 0;
        for (long column = 0; column < columns; column++) {
            text_append(&line, column == 0 ? "  " : "", report->player->unicode ? "█" : "#");
        }
        output_line(report->player, stdout, line.text);
    }
}

static void print_length(const Report *report) {
    Text mean = estimate_text(report->language, figures_length(report->tally), 1, "");
    Text median = text_format("%d", figures_length_quantile(report->tally, 0.5));
    putchar('\n');
    say(report, SAY(report->language, "Rolls in a game: mean {mean}, median {median}", "mean",
                    mean.text, "median", median.text)
                    .text);
}

void tally_print(const Player *player, bool plain, const Simulation *simulation,
                 const Tally *tally) {
    Report report = {player, player->language, simulation, tally};
    print_setup(&report);
    print_wins(&report);
    if (simulation->without_luck) {
        print_without_luck(&report);
    }
    print_first_roll(&report);
    print_length(&report);
    print_histogram(&report, !plain);
}
