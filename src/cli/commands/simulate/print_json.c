#include "cli/commands/simulate/print.h"

#include "ai/simulate/figures.h"
#include "core/rules/notation.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>

enum {
    DIGITS = 8
};

typedef struct {
    const Simulation *simulation;
    const Tally *tally;
} Results;

static json_t *count_json(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *estimate_json(Measured estimate) {
    json_t *high = isfinite(estimate.high) ? json_real(estimate.high) : json_null();
    return json_pack("{sf sf so}", "value", estimate.value, "low", estimate.low, "high", high);
}

static json_t *bot_json(Results results, Colour colour) {
    return json_string(bot_name(results.simulation->job.bots[colour]));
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
        if (colour_in(results.simulation->job.start.seats, colour) &&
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

bool tally_print_json(const Simulation *simulation, const Tally *tally) {
    const LanesJob *job = &simulation->job;
    Results results = {simulation, tally};
    const struct {
        const char *key;
        json_t *value;
    } fields[] = {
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
    json_t *object = json_object();
    bool whole = true;
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        whole = json_object_set_new(object, fields[i].key, fields[i].value) == 0 && whole;
    }
    if (whole) {
        json_dumpf(object, stdout, JSON_REAL_PRECISION(DIGITS));
        putchar('\n');
    }
    json_decref(object);
    return whole;
}
