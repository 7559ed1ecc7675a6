/* The analysis board's calls, which are about a position and need no game. */
#include "browser/wasm/calls.h"
#include "browser/wasm/weights.h"
#include "core/rules/arrangement.h"
#include "core/rules/notation.h"
#include "present/json/hints.h"
#include "present/json/view.h"

static const char *field_or_empty(const Query *query, const char *key) {
    const char *text = query_field(query, key);
    return text != NULL ? text : "";
}

/* Rules that name no board get the one that the position needs. */
static bool read_rules(Query *query, Rules *rules) {
    const char *text = field_or_empty(query, "rules");
    if (!notation_read_rules(text, rules, &query->problem)) {
        return false;
    }
    if (!notation_names_board(text)) {
        rules_fit_board(rules, notation_seats_in(query_field(query, "position")));
    }
    return true;
}

/* An empty one is 0. */
static bool read_die(Query *query, int *die) {
    const char *text = field_or_empty(query, "die");
    *die = 0;
    return *text == '\0' || notation_read_die(text, die, &query->problem);
}

static void put_problem(Query *query, const Problem *problem) {
    JsonWriter *json = &query->answer;
    writer_begin_object(json, "problem");
    writer_put_text(json, "message", text_problem_on_line(query_language(query), problem).text);
    writer_put_text(json, "found", problem->found);
    writer_put_text(json, "expected", problem->expected);
    writer_end_object(json);
}

bool answer_arrange(Query *query) {
    Rules rules;
    Position position;
    int die = 0;
    if (!read_rules(query, &rules) || !read_die(query, &die) ||
        !arrangement_read(field_or_empty(query, "position"), &rules, &position, &query->problem)) {
        return false;
    }
    if (!arrangement_fits_board(&position)) {
        return position_check(&rules, &position, &query->problem);
    }
    if (query_field_is(query, "by_hand", "true")) {
        arrangement_settle(&rules, &position);
    }
    JsonWriter *json = &query->answer;
    writer_put_text(json, "rules", notation_rules(&rules).text);
    writer_put_text(json, "position", notation_position(&position).text);
    writer_put_count(json, "pieces", position.pieces);
    writer_put_count(json, "die", (uint64_t)die);
    view_put_colour(json, "turn", position.turn);
    Problem problem = {0};
    if (position_check(&rules, &position, &problem)) {
        view_put_colours(json, "playing", position_playing(&position));
        view_put_colours(json, "winners", position_winners(&position));
    } else {
        view_put_colours(json, "playing", position.seats);
        view_put_colours(json, "winners", 0);
        put_problem(query, &problem);
    }
    return true;
}

static void put_move(JsonWriter *json, const Rules *rules, const Position *position, int die,
                     Move move) {
    Position after = moves_apply(rules, position, die, move);
    writer_put_count(json, "from", move.from);
    view_put_move(json, position, move);
    writer_put_text(json, "after", notation_position(&after).text);
}

static void put_pass(JsonWriter *json, const Rules *rules, const Position *position, int die) {
    writer_begin_object(json, "pass");
    put_move(json, rules, position, die, (Move){0});
    view_put_refusals(json, rules, position, die);
    writer_end_object(json);
}

static void put_ranked(JsonWriter *json, const Rules *rules, const Position *position, int die) {
    Hint hint = advice_hint(NULL, network_built_in(), rules, position, die);
    view_put_colour(json, "mover", position_mover(position));
    writer_begin_array(json, "moves");
    for (int rank = 0; rank < hint.ranked.count; rank++) {
        const RatedMove *rated = &hint.ranked.moves[rank];
        writer_begin_object(json, NULL);
        put_move(json, rules, position, die, rated->move);
        writer_put_fraction(json, "chance", rated->chances.of[hint.colour]);
        if (rank == 0) {
            view_put_reason(json, hint.reason);
        } else if (rank + 1 < hint.ranked.count) {
            view_put_reason(json, reason_between(rules, position, rated, rated + 1));
        }
        writer_end_object(json);
    }
    writer_end_array(json);
}

bool answer_analyse(Query *query) {
    Rules rules;
    Position position;
    int die = 0;
    if (!read_rules(query, &rules) || !read_die(query, &die) ||
        !notation_read_position(field_or_empty(query, "position"), &rules, &position,
                                &query->problem)) {
        return false;
    }
    if (!weights_are_here(&rules)) {
        return weights_ask_for(query, &rules);
    }
    view_put_chances(&query->answer, network_built_in(), &rules, &position);
    if (die == 0 || position_is_over(&position)) {
        return true;
    }
    if (moves_legal(&rules, &position, die).count == 0) {
        put_pass(&query->answer, &rules, &position, die);
    } else {
        put_ranked(&query->answer, &rules, &position, die);
    }
    return true;
}
