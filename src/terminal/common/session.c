#include "terminal/common/session.h"

#include "play/game/redo.h"

const char *status_refuse_hint(const GameStatus *status) {
    if (status->hints_off) {
        return N_("The host has turned hints off.");
    }
    return status->wait == WAIT_MOVE ? NULL : N_("Ask for a hint when you have a move to choose.");
}

bool status_move_plays_itself(const GameStatus *status, bool play_forced) {
    return play_forced && !status->held && table_moves(status->table).count == 1;
}

Hint status_hint(const GameStatus *status) {
    const Table *table = status->table;
    return advice_hint(oracle_at_hand(), network_built_in(), &table->record.rules, &table->position,
                       table->record.pending_die);
}

static GameStatus look(void *context, Language language) {
    const Match *match = context;
    GameStatus status = {
        .table = &match->game.table,
        .wait = match_wait(match),
        .ours = table_people(&match->game.table),
        .opening_rolls = match->game.opening.rolls,
        .opening_roll_count = match->game.opening.roll_count,
        .opening_next = match->game.opening.next,
        .real_die = match->game.dice.kind == DICE_REAL,
        .scripted = match->game.dice.kind == DICE_GIVEN,
        .hints_off = !record_allows_hints(&match->game.table.record),
        .score = score_of(&match->game.table),
        .can_undo = match_can_undo(match),
        .can_redo = redo_is_possible(&match->game),
        .held = game_holds_forced_move(&match->game, false),
    };
    if (match->unsaved) {
        status.warning = SAY(language, "Not being saved: {problem}", "problem",
                             text_problem(language, NULL, &match->save_problem).text);
    }
    return status;
}

static void roll(void *context, int real_die) {
    match_roll(context, real_die);
}

static void move(void *context, Step from) {
    match_move(context, from);
}

static void advance(void *context, size_t steps) {
    match_advance(context, steps);
}

static void undo(void *context, const UndoPlan *plan) {
    match_undo(context, plan->kind);
}

static bool redo(void *context) {
    return match_redo(context);
}

static void end(void *context) {
    match_end(context);
}

static bool rematch(void *context, Problem *problem) {
    return match_rematch(context, problem);
}

Session session_of_match(Match *match) {
    return (Session){match, look, roll, move, advance, undo, redo, end, rematch, NULL};
}

Proof session_proof(const Session *session, const Table *table) {
    if (session->room == NULL) {
        return proof_check(&table->record, NULL);
    }
    const RemoteRoom *remote = client_room(session->room);
    return proof_check(&table->record,
                       remote->at_ending ? &remote->ending_witness : &remote->witness);
}
