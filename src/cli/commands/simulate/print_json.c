#include "cli/commands/simulate/print.h"

#include "ai/simulate/change.h"
#include "core/rules/notation.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>

enum {
    DIGITS = 8
};

typedef struct {
    const SimulateOptions *options;
    const PairedTally *pairs;
    const LanesJob *job; /* These two are of the games before, or of those after. */
    const Tally *tally;
} Results;

typedef struct {
    const char *key;
    json_t *value;
} JsonField;

static json_t *count_json(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *bound_json(double bound) {
    return isfinite(bound) ? json_real(bound) : json_null();
}

static json_t *estimate_json(Measured estimate) {
    return json_pack("{sf so so}", "value", estimate.value, "low", bound_json(estimate.low), "high",
                     bound_json(estimate.high));
}

static json_t *bot_json(Results results, Colour colour) {
    return json_string(options_seat_text(results.options, colour).text);
}

static json_t *wins_json(Results results, Colour colour) {
    return count_json(results.tally->counts.wins[colour]);
}

static json_t *share_json(Results results, Colour colour) {
    const LanesTally *counts = &results.tally->counts;
    return estimate_json(figures_share(counts->wins[colour], counts->games));
}

static json_t *without_luck_json(Results results, Colour colour) {
    return estimate_json(figures_without_luck(results.tally, colour));
}

/* Here and below, a part that could not be made is NULL, and so then is the whole. */
static json_t *by_seat(Results results, json_t *(*value)(Results, Colour)) {
    json_t *object = json_object();
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(results.job->start.seats, colour) &&
            json_object_set_new(object, colour_word(colour), value(results, colour)) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *histogram_json(const Tally *tally) {
    Histogram histogram = figures_histogram(tally);
    json_t *games = json_array();
    for (int bar = 0; bar < histogram.count; bar++) {
        if (json_array_append_new(games, count_json(histogram.games[bar])) != 0) {
            json_decref(games);
            return NULL;
        }
    }
    return json_pack("{si si so}", "from", histogram.from, "width", histogram.width, "games",
                     games);
}

static json_t *length_json(const Tally *tally) {
    return json_pack("{so si so}", "mean", estimate_json(figures_length(tally)), "median",
                     figures_length_quantile(tally, 0.5), "histogram", histogram_json(tally));
}

static json_t *object_of(const JsonField *fields, size_t count) {
    json_t *object = json_object();
    bool whole = true;
    for (size_t i = 0; i < count; i++) {
        whole = json_object_set_new(object, fields[i].key, fields[i].value) == 0 && whole;
    }
    if (!whole) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *results_json(Results results) {
    const Simulation *simulation = &results.options->simulation;
    const LanesJob *job = results.job;
    const Tally *tally = results.tally;
    const JsonField fields[] = {
        {"games", count_json(tally->counts.games)},
        {"rolls", count_json(tally->counts.rolls)},
        {"wins", by_seat(results, wins_json)},
        {"shares", by_seat(results, share_json)},
        {"without_luck",
         simulation->without_luck ? by_seat(results, without_luck_json) : json_null()},
        {"first_edge",
         job->rotates ? estimate_json(figures_first_edge(tally, &job->start)) : json_null()},
        {"length", length_json(tally)},
        {"bots", by_seat(results, bot_json)},
        {"rules", json_string(notation_rules(&job->rules).text)},
        {"position", json_string(notation_position(&job->start).text)},
        /* As text, since many readers would round so large a number. */
        {"seed", json_string(text_format("%" PRIu64, job->seed).text)},
        {"interrupted", json_boolean(tally->counts.games < simulation->games)},
    };
    return object_of(fields, sizeof fields / sizeof fields[0]);
}

static json_t *change_json(MeasuredChange change) {
    Measured difference = change.difference;
    return json_pack("{sf so so sb}", "value", difference.value, "low", bound_json(difference.low),
                     "high", bound_json(difference.high), "clear", change_is_clear(change));
}

static json_t *share_change_json(Results results, Colour colour) {
    return change_json(change_in_wins(results.pairs, colour));
}

static json_t *without_luck_change_json(Results results, Colour colour) {
    return change_json(change_without_luck(results.pairs, colour));
}

static json_t *differences_json(Results results) {
    bool without_luck = results.options->simulation.without_luck;
    const JsonField fields[] = {
        {"shares", by_seat(results, share_change_json)},
        {"without_luck", without_luck ? by_seat(results, without_luck_change_json) : json_null()},
        {"first_wins", change_json(change_in_first_wins(results.pairs))},
        {"length", change_json(change_in_length(results.pairs))},
    };
    return object_of(fields, sizeof fields / sizeof fields[0]);
}

static json_t *report_json(const SimulateOptions *options, const PairedTally *tally) {
    if (tally->before.counts.games == 0) {
        return json_pack("{si sb}", "games", 0, "interrupted", true);
    }
    Results before = {options, tally, &options->simulation.job, &tally->before};
    Results after = {options, tally, &options->after, &tally->after};
    json_t *object = results_json(before);
    if (options->compares &&
        (json_object_set_new(object, "compared", results_json(after)) != 0 ||
         json_object_set_new(object, "differences", differences_json(before)) != 0)) {
        json_decref(object);
        return NULL;
    }
    return object;
}

bool tally_print_json(const SimulateOptions *options, const PairedTally *tally) {
    json_t *object = report_json(options, tally);
    if (object == NULL) {
        return false;
    }
    json_dumpf(object, stdout, JSON_REAL_PRECISION(DIGITS));
    putchar('\n');
    json_decref(object);
    return true;
}
