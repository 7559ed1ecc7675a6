#include "terminal/common/session.h"

const char *standing_refuse_hint(const Standing *standing) {
    if (standing->hints_off) {
        return N_("The host has turned hints off.");
    }
    return standing->wait == WAIT_MOVE ? NULL
                                       : N_("Ask for a hint when you have a move to choose.");
}

Hint standing_hint(const Standing *standing) {
    const Table *table = standing->table;
    return advice_hint(oracle_at_hand(), network_built_in(), &table->record.rules, &table->position,
                       table->record.owed_die);
}

static Standing look(void *context, Language language) {
    const Match *match = context;
    Standing standing = {
        .table = &match->table,
        .wait = match_wait(match),
        .ours = table_people(&match->table),
        .opening_rolls = match->opening_rolls,
        .opening_roll_count = match->opening_roll_count,
        .opening_next = match->opening.next,
        .real_die = match->options.dice == DICE_TYPED,
        .scripted = match->options.dice == DICE_GIVEN,
    };
    match_score(match, standing.wins);
    if (match->unsaved) {
        standing.warning = SAY(language, "Not being saved: {problem}", "problem",
                               text_problem(language, NULL, &match->save_problem).text);
    }
    return standing;
}

static void roll(void *context, int typed_die) {
    if (typed_die != 0) {
        match_type_die(context, typed_die);
    } else {
        match_roll(context);
    }
}

static void move(void *context, Step from) {
    match_move(context, from);
}

static void advance(void *context, size_t steps) {
    match_advance(context, steps);
}

static bool undo(void *context, bool skip_forced) {
    return match_undo(context, skip_forced);
}

static void end(void *context) {
    match_end(context);
}

static bool rematch(void *context, Problem *problem) {
    return match_rematch(context, problem);
}

Session session_of_match(Match *match) {
    return (Session){match, look, roll, move, advance, undo, end, rematch, NULL};
}

Proof session_proof(const Session *session, const Table *table) {
    const Client *room = session->room;
    return proof_check(&table->record, room != NULL ? &client_room(room)->witness : NULL);
}
