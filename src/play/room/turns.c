/* Rolls and moves, by people, bots and stand-ins. */
#include "ai/bots/bots.h"
#include "play/room/parts.h"

static const Bot STAND_IN_BOT = BOT_MEDIUM;

static int secret_roll(const Room *room, Colour run, size_t nth) {
    return dice_roll(&room->secret, record_header(&room->table.record, "salts"), run, nth);
}

static int next_die(const Room *room) {
    Colour colour = room->table.position.turn;
    return secret_roll(room, colour, room->table.counts[colour].rolls + 1);
}

static void take_opening_roll(Room *room, int die) {
    Opening *opening = &room->opening;
    room->reshaped = true;
    if (room->opening_roll_count < MAX_OPENING_ROLLS) {
        room->opening_rolls[room->opening_roll_count++] =
            (OpeningRoll){opening->next, (uint8_t)die, (uint8_t)opening->round};
    }
    opening_roll(opening, die);
    if (opening->first != COLOUR_NONE) {
        table_set_first(&room->table, opening->first);
        record_set_header(&room->table.record, OPENING_HEADER, NULL);
    }
}

bool play_begin_opening(Room *room) {
    room->opening = opening_begin(room->table.position.seats);
    if (room->plan.real_die) {
        return record_set_header(&room->table.record, OPENING_HEADER, "owed");
    }
    for (size_t nth = 1; room->opening.next != COLOUR_NONE; nth++) {
        take_opening_roll(room, secret_roll(room, DICE_OPENING, nth));
    }
    return true;
}

static Colour seat_to_play(const Room *room) {
    return room->opening.next != COLOUR_NONE ? room->opening.next : room->table.position.turn;
}

static bool played_by_bot(const Room *room, Colour colour) {
    return room->plan.setup.seats[colour].kind == SEAT_BOT || room->holders[colour].stand_in;
}

static bool record_is_full(const Room *room) {
    return room->table.record.roll_count >= RECORD_MAX_ROLLS;
}

Verdict play_check_running(const Room *room) {
    if (!room->started) {
        return verdict_of(STATUS_AGAINST_RULES, "the game has not begun");
    }
    return room_is_over(room) ? verdict_of(STATUS_AGAINST_RULES, "the game is over") : VERDICT_OK;
}

static Verdict check_turn(const Room *room, Colour sender, Owed offered) {
    Verdict verdict = play_check_running(room);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Colour turn = seat_to_play(room);
    bool allowed =
        played_by_bot(room, turn) ? room->plan.real_die && offered == OWED_ROLL : sender == turn;
    if (!allowed) {
        return verdict_of(STATUS_NOT_YOURS, sender == turn ? "reclaim your seat from its stand-in"
                                                           : "it is not your turn");
    }
    if (table_owed(&room->table) != offered) {
        return verdict_of(STATUS_AGAINST_RULES,
                          offered == OWED_ROLL ? "the last roll is owed its move" : "roll first");
    }
    return VERDICT_OK;
}

Verdict play_roll(Room *room, const Action *action) {
    Verdict verdict = check_turn(room, action->caller.seat, OWED_ROLL);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    if (record_is_full(room)) {
        return verdict_of(STATUS_AGAINST_RULES, "a game can have at most 100,000 rolls");
    }
    consent_drop(room);
    if (room->opening.next != COLOUR_NONE) {
        take_opening_roll(room, action->die);
        return VERDICT_OK;
    }
    int die = room->plan.real_die ? action->die : next_die(room);
    return verdict_of_memory(table_roll(&room->table, die));
}

Verdict play_move(Room *room, const Action *action) {
    Verdict verdict = check_turn(room, action->caller.seat, OWED_MOVE);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Table *table = &room->table;
    Move move = action->move;
    Problem problem;
    if (!moves_check(&table->record.rules, &table->position, table->record.owed_die, &move,
                     &problem)) {
        return verdict_from_problem(STATUS_AGAINST_RULES, &problem);
    }
    consent_drop(room);
    table_move(table, move.from);
    return VERDICT_OK;
}

Verdict play_stand_in(Room *room, const Action *action) {
    Verdict verdict = play_check_running(room);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Colour seat = action->seat != COLOUR_NONE ? action->seat : seat_to_play(room);
    if (colour_in(room_person(room, action->caller.seat), seat)) {
        return verdict_of(STATUS_NOT_YOURS, "only another player can call a stand-in for you");
    }
    if (!colour_in(room_held(room), seat) || room->holders[seat].stand_in) {
        return verdict_of(STATUS_AGAINST_RULES, "no person is playing that seat");
    }
    if (colour_in(action->surroundings->here, seat)) {
        return verdict_of(STATUS_AGAINST_RULES, "that player is here");
    }
    room->holders[seat].stand_in = true;
    room->reshaped = true;
    return consent_settle(room);
}

Verdict play_reclaim(Room *room, const Action *action) {
    Holder *holder = &room->holders[action->caller.seat];
    if (!holder->stand_in) {
        return verdict_of(STATUS_AGAINST_RULES, "your seat has no stand-in");
    }
    holder->stand_in = false;
    room->reshaped = true;
    return VERDICT_OK;
}

bool room_bot_owes(const Room *room, bool attended) {
    /* A bot's roll would drop a proposal before anyone could answer it. */
    if (!room->started || room_is_over(room) || room->proposal.kind != PROPOSAL_NONE) {
        return false;
    }
    if (table_owed(&room->table) == OWED_ROLL && (room->plan.real_die || record_is_full(room))) {
        return false;
    }
    Colour turn = room->table.position.turn;
    return played_by_bot(room, turn) && (attended || !room->holders[turn].stand_in);
}

bool room_advance(Room *draft, bool attended) {
    if (!room_bot_owes(draft, attended)) {
        return false;
    }
    Table *table = &draft->table;
    if (table_owed(table) == OWED_ROLL) {
        return table_roll(table, next_die(draft));
    }
    const Seat *seat = &table->record.seats[table->position.turn];
    Bot bot = STAND_IN_BOT;
    Problem problem;
    if (seat->kind == SEAT_BOT && !bot_find(seat->name, &bot, &problem)) {
        return false;
    }
    Move move = bot_choose_with(oracle_at_hand(), network_built_in(), bot, &table->record.rules,
                                &table->position, table->record.owed_die, table_bot_seed(table));
    return table_move(table, move.from) == REFUSAL_NONE;
}
