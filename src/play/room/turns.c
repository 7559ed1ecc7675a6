/* Rolls and moves, by people, bots and stand-ins. */
#include "play/game/auto.h"
#include "play/room/actions.h"

Verdict turn_check_running(const Room *room) {
    if (!room->started) {
        return verdict_of(STATUS_AGAINST_RULES, "the game has not begun");
    }
    return room_is_over(room) ? verdict_of(STATUS_AGAINST_RULES, "the game is over") : VERDICT_OK;
}

ColourSet turn_person_to_play(const Room *room) {
    if (!room->started || room_is_over(room)) {
        return 0;
    }
    Colour turn = game_turn(&room->game);
    return game_bot_plays(&room->game, turn) ? 0 : colour_bit(turn);
}

static Verdict check_turn(const Room *room, Colour sender, Pending offered) {
    Verdict verdict = turn_check_running(room);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Colour turn = game_turn(&room->game);
    bool allowed = game_bot_plays(&room->game, turn)
                       ? room->setup.real_die && offered == PENDING_ROLL
                       : sender == turn;
    if (!allowed) {
        return verdict_of(STATUS_NOT_YOURS, sender == turn ? "reclaim your seat from its stand-in"
                                                           : "it is not your turn");
    }
    if (table_pending(&room->game.table) != offered) {
        return verdict_of(STATUS_AGAINST_RULES, offered == PENDING_ROLL
                                                    ? "the last roll is owed its move"
                                                    : "roll first");
    }
    return VERDICT_OK;
}

Verdict turn_roll(Room *room, const Action *action) {
    Verdict verdict = check_turn(room, action->caller.seat, PENDING_ROLL);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    if (game_wait(&room->game) == WAIT_NO_DICE) {
        return verdict_of(STATUS_AGAINST_RULES, "a game can have at most 100,000 rolls");
    }
    consent_drop(room, NEWS_PLAYED_ON, action->caller.seat);
    room->reshaped |= game_wait(&room->game) == WAIT_OPENING_DIE;
    return verdict_of_memory(game_roll(&room->game, action->die));
}

Verdict turn_move(Room *room, const Action *action) {
    Verdict verdict = check_turn(room, action->caller.seat, PENDING_MOVE);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Table *table = &room->game.table;
    Move move = action->move;
    Problem problem;
    if (!moves_check(&table->record.rules, &table->position, table->record.pending_die, &move,
                     &problem)) {
        return verdict_from_problem(STATUS_AGAINST_RULES, &problem);
    }
    consent_drop(room, NEWS_PLAYED_ON, action->caller.seat);
    table_move(table, move.from);
    return VERDICT_OK;
}

Verdict turn_stand_in(Room *room, const Action *action) {
    Verdict verdict = turn_check_running(room);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Colour seat = action->seat != COLOUR_NONE ? action->seat : game_turn(&room->game);
    if (!colour_in(table_people(&room->game.table) & ~room->game.stand_ins, seat)) {
        return verdict_of(STATUS_AGAINST_RULES, "no person is playing that seat");
    }
    const Surroundings *surroundings = action->surroundings;
    ColourSet excused = room_person(room, action->caller.seat) | room_idle(room, surroundings->now);
    if (colour_in(surroundings->here & ~excused, seat)) {
        return verdict_of(STATUS_AGAINST_RULES, "that player is here");
    }
    room->game.stand_ins |= colour_bit(seat);
    room_tell(room, NEWS_STOOD_IN, action->caller.seat, seat, room->setup.seats[seat].name);
    return consent_settle(room);
}

Verdict turn_reclaim(Room *room, const Action *action) {
    ColourSet seats = room->game.stand_ins & action->caller.own_seats;
    if (seats == 0) {
        return verdict_of(STATUS_AGAINST_RULES, "your seat has no stand-in");
    }
    room->game.stand_ins &= (ColourSet)~seats;
    room->timed_out &= (ColourSet)~seats;
    Colour seat = colour_first(seats);
    room_tell(room, NEWS_RECLAIMED, seat, seat, room->setup.seats[seat].name);
    return VERDICT_OK;
}

Verdict turn_auto(Room *room, const Action *action) {
    room->holders[action->caller.seat].automatic = action->on;
    room->reshaped = true;
    room->incidental = true;
    return VERDICT_OK;
}

void turn_end_time_out(Room *room) {
    if (room->timed_out != 0 &&
        (room_is_over(room) || !colour_in(room->timed_out, game_turn(&room->game)))) {
        room->game.stand_ins &= (ColourSet)~room->timed_out;
        room->timed_out = 0;
        room->reshaped = true;
    }
}

bool room_has_own_step(const Room *room, bool attended) {
    const Game *game = &room->game;
    /* A roll would drop a proposal before anyone could answer it. */
    if (!room->started || room_is_over(room) || room->proposal.kind != PROPOSAL_NONE) {
        return false;
    }
    if (game_wait(game) == WAIT_BOT) {
        return attended || !colour_in(game->stand_ins, game_turn(game));
    }
    return room->holders[game_turn(game)].automatic && auto_has_step(game);
}

bool room_advance(Room *draft, bool attended, const Oracle *oracle) {
    Game *game = &draft->game;
    if (!room_has_own_step(draft, attended) ||
        !(game_wait(game) == WAIT_BOT ? game_advance(game, oracle) : auto_take_step(game))) {
        return false;
    }
    draft->incidental = false;
    draft->same_wait = false;
    turn_end_time_out(draft);
    return true;
}
