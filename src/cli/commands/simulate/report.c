#include "cli/commands/simulate/report.h"

#include "cli/output/output.h"
#include "present/text/narration.h"

#include <inttypes.h>
#include <string.h>

enum {
    COLOUR_COLUMNS = 8,
    BOT_COLUMNS = 8,
};

Report report_begin(const Player *player, const SimulateOptions *options, const Tally *tally) {
    return (Report){player, player->language, options, &options->simulation.job, tally};
}

Text report_whole(Language language, uint64_t number) {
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

Text report_decimal(Language language, double value, int places) {
    Text text = text_format("%.*f", places, value);
    char *point = strchr(text.text, '.');
    if (point != NULL) {
        *point = language_row(language)->decimal_point;
    }
    return text;
}

int report_places(Measured estimate, double scale) {
    double span = (estimate.high - estimate.low) * scale;
    return 1 + (span < 1) + (span < 0.1);
}

void report_say(const Report *report, const char *text) {
    output_hanging(report->player, "", 0, text);
}

void report_counts(const Report *report, uint64_t rolls) {
    Language language = report->language;
    uint64_t games = report->tally->counts.games;
    if (games < report->options->simulation.games) {
        report_say(report, tr(language, "Interrupted. These are the figures so far."));
    }
    Text seed = text_format("%" PRIu64, report->job->seed);
    Text line = SAY(language, "Games: {games}. Rolls: {rolls}. Seed: {seed}.", "games",
                    report_whole(language, games).text, "rolls", report_whole(language, rolls).text,
                    "seed", seed.text);
    report_say(report, line.text);
}

static void print_programs(const Report *report) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (report->options->programs[colour] != NULL) {
            Text line = text_format("%s: %s", narrate_colour(report->language, colour),
                                    options_seat_text(report->options, colour).text);
            output_line(report->player, stdout, line.text);
        }
    }
}

void report_notes(const Report *report) {
    Language language = report->language;
    const Rules *before = &report->job->rules;
    const Rules *after = report->options->compares ? &report->options->after.rules : before;
    print_programs(report);
    if (rules_have_teams(before) || rules_have_teams(after)) {
        report_say(report, tr(language, "In teams, a win counts for both partners."));
    }
    if (!rules_are_usual_game(before) || !rules_are_usual_game(after)) {
        report_say(report, tr(language, "The board for six and teams are played a game at a time, "
                                        "which is slower."));
    }
    report_say(report, tr(language, "In brackets are 95% confidence intervals."));
}

/* Wider only if one of the seats' names needs it. */
static int colour_columns(const Report *report) {
    int columns = COLOUR_COLUMNS;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        int width = output_width(report->player, narrate_colour(report->language, colour));
        if (colour_in(report->job->start.seats, colour) && width >= columns) {
            columns = width + 1;
        }
    }
    return columns;
}

void report_seat(const Report *report, Colour colour, const char *figures) {
    const char *name = narrate_colour(report->language, colour);
    int gap = colour_columns(report) - output_width(report->player, name);
    bool is_program = report->options->programs[colour] != NULL;
    const char *bot = is_program ? "exec" : bot_name(report->job->bots[colour]);
    Text line = text_format("  %s%*s%-*s%s", name, gap, "", BOT_COLUMNS, bot, figures);
    output_line(report->player, stdout, line.text);
}
