#include "cli/commands/simulate/print.h"

#include "ai/simulate/change.h"
#include "cli/commands/simulate/report.h"
#include "cli/output/output.h"
#include "core/rules/notation.h"
#include "present/text/narration.h"

#include <math.h>

enum {
    PERCENT = 100
};

typedef MeasuredChange ChangeOfSeat(const PairedTally *tally, Colour colour);

static Text signed_decimal(Language language, double value, int places) {
    bool shows_as_zero = fabs(value) * pow(10, places) < 0.5;
    const char *sign = value > 0 ? "+" : "-";
    return text_format("%s%s", shows_as_zero ? "" : sign,
                       report_decimal(language, fabs(value), places).text);
}

/* Such as "25.0% → 26.1%   +1.1 (+0.8 to +1.4)". */
static Text change_text(const Report *report, MeasuredChange change, double scale, int places) {
    Language language = report->language;
    Measured difference = change.difference;
    Text amount = signed_decimal(language, difference.value * scale, places);
    if (isfinite(difference.high)) {
        amount = SAY(language, "{value} ({low} to {high})", "value", amount.text, "low",
                     signed_decimal(language, difference.low * scale, places).text, "high",
                     signed_decimal(language, difference.high * scale, places).text);
    }
    const char *unit = scale == PERCENT ? "%" : "";
    int columns = places + (int)sizeof "00";
    return text_format("%*s%s %s %*s%s   %s", columns,
                       report_decimal(language, change.before * scale, places).text, unit,
                       report->player->unicode ? "→" : "->", columns,
                       report_decimal(language, change.after * scale, places).text, unit,
                       amount.text);
}

static Text rules_text(Language language, const Rules *rules) {
    return text_of(rules_are_default(rules) ? tr(language, "traditional rules")
                                            : notation_rules(rules).text);
}

static void print_setup(const Report *report, const PairedTally *tally) {
    Language language = report->language;
    Text before = rules_text(language, &report->job->rules);
    Text after = rules_text(language, &report->options->after.rules);
    report_counts(report, tally->before.counts.rolls + tally->after.counts.rolls);
    report_say(report, tr(language, "Each game was played twice, with the same dice."));
    report_say(report, SAY(language, "Before: {rules}", "rules", before.text).text);
    report_say(report, SAY(language, "After: {rules}", "rules", after.text).text);
    report_notes(report);
}

static void print_seats(const Report *report, const char *title, const PairedTally *tally,
                        ChangeOfSeat *change_of) {
    ColourSet seats = report->job->start.seats;
    int places = report_places(change_of(tally, colour_first(seats)).difference, PERCENT);
    putchar('\n');
    report_say(report, title);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour)) {
            Text figures = change_text(report, change_of(tally, colour), PERCENT, places);
            report_seat(report, colour, figures.text);
        }
    }
}

static void print_change(const Report *report, const char *title, MeasuredChange change,
                         double scale) {
    Text figures = change_text(report, change, scale, report_places(change.difference, scale));
    putchar('\n');
    report_say(report, title);
    output_line(report->player, stdout, text_format("  %s", figures.text).text);
}

static void say_length(const Report *report, MeasuredChange change) {
    const char *pattern = N_("The length of a game shows no clear change.");
    if (change_is_clear(change)) {
        pattern = change.after > change.before ? N_("Games get {percent}% longer.")
                                               : N_("Games get {percent}% shorter.");
    }
    double percent = PERCENT * fabs(change.after / change.before - 1);
    Text amount = report_decimal(report->language, percent, percent < 0.1 ? 2 : 1);
    report_say(report, SAY(report->language, pattern, "percent", amount.text).text);
}

/* False, and silent, if there is nobody to name. */
static bool say_names(const Report *report, const char *pattern, const Text *names) {
    if (names->text[0] == '\0') {
        return false;
    }
    report_say(report, SAY(report->language, pattern, "seats", names->text).text);
    return true;
}

static void say_winners(const Report *report, const PairedTally *tally, ChangeOfSeat *change_of) {
    Text gainers = {""};
    Text losers = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        MeasuredChange change = change_of(tally, colour);
        if (colour_in(report->job->start.seats, colour) && change_is_clear(change)) {
            text_append(change.difference.value > 0 ? &gainers : &losers, ", ",
                        narrate_colour(report->language, colour));
        }
    }
    bool any_gain = say_names(report, N_("More wins for: {seats}."), &gainers);
    bool any_loss = say_names(report, N_("Fewer wins for: {seats}."), &losers);
    if (!any_gain && !any_loss) {
        report_say(report, tr(report->language, "No seat clearly wins more or less often."));
    }
}

static void say_first_roll(const Report *report, MeasuredChange change) {
    if (change_is_clear(change)) {
        const char *sentence = change.after > change.before
                                   ? N_("The first to roll wins more often.")
                                   : N_("The first to roll wins less often.");
        report_say(report, tr(report->language, sentence));
    }
}

void tally_print_changes(const Player *player, const SimulateOptions *options,
                         const PairedTally *tally) {
    Report report = report_begin(player, options, &tally->before);
    Language language = report.language;
    bool without_luck = options->simulation.without_luck;
    bool rotates = report.job->rotates;
    print_setup(&report, tally);
    print_seats(&report, tr(language, "Games won, and the change in percentage points"), tally,
                change_in_wins);
    if (without_luck) {
        print_seats(&report, tr(language, "Winning chance, with the luck taken out"), tally,
                    change_without_luck);
    }
    if (rotates) {
        print_change(&report, tr(language, "Games won by the first to roll"),
                     change_in_first_wins(tally), PERCENT);
    }
    print_change(&report, tr(language, "Mean rolls in a game"), change_in_length(tally), 1);

    putchar('\n');
    say_length(&report, change_in_length(tally));
    /* Teams double the wins, so every seat would seem to gain. */
    if (rules_have_teams(&report.job->rules) != rules_have_teams(&options->after.rules)) {
        return;
    }
    say_winners(&report, tally, without_luck ? change_without_luck : change_in_wins);
    if (rotates) {
        say_first_roll(&report, change_in_first_wins(tally));
    }
}
