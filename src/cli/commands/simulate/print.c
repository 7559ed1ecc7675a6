#include "cli/commands/simulate/print.h"

#include "cli/commands/simulate/report.h"
#include "cli/output/output.h"
#include "core/rules/notation.h"
#include "present/text/narration.h"

#include <math.h>
#include <string.h>

enum {
    BAR_COLUMNS = 40
};

static Text estimate_text(Language language, Measured estimate, double scale, const char *unit) {
    int places = report_places(estimate, scale);
    Text value =
        text_format("%s%s", report_decimal(language, estimate.value * scale, places).text, unit);
    if (!isfinite(estimate.high)) {
        return value;
    }
    return SAY(language, "{value} ({low} to {high})", "value", value.text, "low",
               report_decimal(language, estimate.low * scale, places).text, "high",
               report_decimal(language, estimate.high * scale, places).text);
}

static Text percent_text(Language language, Measured estimate) {
    return estimate_text(language, estimate, 100, "%");
}

static void print_setup(const Report *report) {
    report_counts(report, report->tally->counts.rolls);
    if (!rules_are_default(&report->job->rules)) {
        Notation rules = notation_rules(&report->job->rules);
        report_say(report, SAY(report->language, "House rules: {rules}", "rules", rules.text).text);
    }
    report_notes(report);
}

static void print_wins(const Report *report) {
    Language language = report->language;
    const LanesTally *counts = &report->tally->counts;
    int columns = (int)strlen(report_whole(language, counts->games).text);
    putchar('\n');
    report_say(report, tr(language, "Games won"));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(report->job->start.seats, colour)) {
            Text wins = report_whole(language, counts->wins[colour]);
            Text share = percent_text(language, figures_share(counts->wins[colour], counts->games));
            report_seat(report, colour,
                        text_format("%*s  %s", columns, wins.text, share.text).text);
        }
    }
}

static void print_without_luck(const Report *report) {
    putchar('\n');
    report_say(report, tr(report->language, "Winning chance, with the luck taken out"));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(report->job->start.seats, colour)) {
            Measured chance = figures_without_luck(report->tally, colour);
            report_seat(report, colour, percent_text(report->language, chance).text);
        }
    }
}

static void print_first_roll(const Report *report) {
    Language language = report->language;
    const LanesJob *job = report->job;
    const LanesTally *counts = &report->tally->counts;
    putchar('\n');
    if (!job->rotates) {
        const char *colour = narrate_colour(language, job->start.turn);
        report_say(report,
                   SAY(language, "First to roll in every game: {colour}", "colour", colour).text);
        return;
    }
    Text share = percent_text(language, figures_share(counts->first_wins, counts->games));
    Text edge = estimate_text(language, figures_first_edge(report->tally, &job->start), 100, "");
    report_say(report, SAY(language, "The first to roll wins {share}.", "share", share.text).text);
    report_say(report, SAY(language, "Edge over a fair share, in percentage points: {edge}", "edge",
                           edge.text)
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
            report_decimal(report->language, 100 * games / (double)report->tally->counts.games, 1);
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
    report_say(report, SAY(report->language, "Rolls in a game: mean {mean}, median {median}",
                           "mean", mean.text, "median", median.text)
                           .text);
}

void tally_print(const Player *player, bool plain, const SimulateOptions *options,
                 const Tally *tally) {
    Report report = report_begin(player, options, tally);
    print_setup(&report);
    print_wins(&report);
    if (options->simulation.without_luck) {
        print_without_luck(&report);
    }
    print_first_roll(&report);
    print_length(&report);
    print_histogram(&report, !plain);
}
