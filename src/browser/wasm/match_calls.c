/* The calls that play. Each takes the match up from its record, just as the terminal does. */
#include "ai/bots/bots.h"
#include "browser/wasm/calls.h"
#include "browser/wasm/outcome.h"
#include "browser/wasm/weights.h"
#include "core/dice/proof.h"
#include "core/rules/notation.h"

#include <stdlib.h>

enum {
    ADVANCE_STEPS = 32 /* Rolls and moves in one answer. */
};

/* As a QueryHandler, with the match open. */
typedef bool MatchHandler(Query *query, Match *match);

static bool answer(Query *query, const Match *match, size_t log_from) {
    outcome_put(&query->answer, match, log_from);
    return true;
}

static bool uses_network(const Seat *seat) {
    Bot bot = 0;
    Problem problem;
    return seat->kind == SEAT_BOT && bot_find(seat->name, &bot, &problem) && bot_uses_network(bot);
}

/* The page keeps the usual weights by itself. Without the others, a game would stop halfway. */
static bool lacks_other_weights(const Record *record) {
    bool needed = false;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        needed = needed || uses_network(&record->seats[colour]);
    }
    return needed && network_kind_for(&record->rules) != NETWORK_USUAL &&
           !weights_are_here(&record->rules);
}

bool answer_start(Query *query) {
    const char *seed = query_field(query, "seed");
    MatchOptions options = {
        .seeded = seed != NULL,
        .seed = seed != NULL ? strtoull(seed, NULL, 10) : 0,
    };
    Setup setup;
    Match match;
    if (!query_read_setup(query, &setup) ||
        !match_start(&match, &setup, &options, &query->problem)) {
        return false;
    }
    const Record *record = &match.game.table.record;
    if (lacks_other_weights(record)) {
        weights_ask_for(query, &record->rules);
    } else {
        answer(query, &match, 0);
    }
    match_close(&match);
    return true;
}

static bool with_match(Query *query, MatchHandler *handle) {
    Record record;
    Match match;
    if (!proof_read_record(query->record, query->record_size, &record, &query->problem) ||
        !match_open(&match, &record, NULL, &(MatchOptions){0}, &query->problem)) {
        return false;
    }
    const char *opening = query_field(query, "opening");
    match_recall_opening(&match, opening != NULL ? opening : "");
    bool done = handle(query, &match);
    match_close(&match);
    return done;
}

static bool show(Query *query, Match *match) {
    return answer(query, match, LOG_RESET);
}

static bool roll(Query *query, Match *match) {
    size_t played = match->game.table.record.roll_count;
    Wait wait = match_wait(match);
    if (wait == WAIT_ROLL) {
        match_roll(match, 0);
        return answer(query, match, played);
    }
    const char *typed = query_field(query, "die");
    int die = 0;
    if (typed == NULL || (wait != WAIT_REAL_DIE && wait != WAIT_OPENING_DIE)) {
        return query_forbid(query);
    }
    if (!notation_read_die(typed, &die, &query->problem)) {
        return false;
    }
    match_roll(match, die);
    return answer(query, match, played);
}

static bool move(Query *query, Match *match) {
    const Record *record = &match->game.table.record;
    size_t played = record->roll_count;
    const char *text = query_field(query, "move");
    Move chosen;
    if (!notation_read_move(text != NULL ? text : "", &chosen, &query->problem)) {
        return false;
    }
    if (match_wait(match) != WAIT_MOVE ||
        !moves_check(&record->rules, &match->game.table.position, record->pending_die, &chosen,
                     &query->problem)) {
        return query_forbid(query);
    }
    match_move(match, chosen.from);
    return answer(query, match, played);
}

static bool waits_for_weights(const Match *match) {
    const Table *table = &match->game.table;
    return !weights_are_here(&table->record.rules) && table_moves(table).count > 1 &&
           uses_network(&table->record.seats[table->position.turn]);
}

static bool advance(Query *query, Match *match) {
    size_t played = match->game.table.record.roll_count;
    for (int step = 0; step < ADVANCE_STEPS && match_wait(match) == WAIT_BOT; step++) {
        if (waits_for_weights(match)) {
            return step == 0 ? weights_ask_for(query, &match->game.table.record.rules)
                             : answer(query, match, played);
        }
        match_advance(match, 1);
    }
    return answer(query, match, played);
}

static UndoKind undo_kind(const Query *query) {
    if (query_field_is(query, "wrong_number", "true")) {
        return UNDO_NUMBER;
    }
    return query_field_is(query, "choice", "true") ? UNDO_CHOICE : UNDO_MOVE;
}

static bool plan_undo(Query *query, Match *match) {
    const char *word = query_field(query, "kind");
    UndoKind kind = undo_kind_from_word(word != NULL ? word : "");
    UndoPlan plan;
    if (kind == UNDO_KIND_COUNT || !outcome_can_undo(match) ||
        !match_plan_undo(match, kind, &plan)) {
        return query_forbid(query);
    }
    game_put_undo_plan(&query->answer, &plan);
    return true;
}

static bool undo(Query *query, Match *match) {
    bool undone = outcome_can_undo(match) && match_undo(match, undo_kind(query));
    return undone ? show(query, match) : query_forbid(query);
}

static bool redo(Query *query, Match *match) {
    return match_redo(match) ? show(query, match) : query_forbid(query);
}

static bool end(Query *query, Match *match) {
    if (match_wait(match) == WAIT_OVER) {
        return query_forbid(query);
    }
    match_end(match);
    return answer(query, match, match->game.table.record.roll_count);
}

static bool rematch(Query *query, Match *match) {
    if (match_wait(match) != WAIT_OVER) {
        return query_forbid(query);
    }
    return match_rematch(match, &query->problem) && show(query, match);
}

bool answer_open(Query *query) {
    return with_match(query, show);
}

bool answer_roll(Query *query) {
    return with_match(query, roll);
}

bool answer_move(Query *query) {
    return with_match(query, move);
}

bool answer_advance(Query *query) {
    return with_match(query, advance);
}

bool answer_undo(Query *query) {
    return with_match(query, undo);
}

bool answer_plan_undo(Query *query) {
    return with_match(query, plan_undo);
}

bool answer_redo(Query *query) {
    return with_match(query, redo);
}

bool answer_end(Query *query) {
    return with_match(query, end);
}

bool answer_rematch(Query *query) {
    return with_match(query, rematch);
}
