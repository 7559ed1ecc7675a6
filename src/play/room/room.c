#include "play/room/room.h"

#include "core/table/copy.h"
#include "play/game/redo.h"
#include "play/room/actions.h"

#include <stdlib.h>

Room *room_create(RoomId id, RoomCode code, const Digest *host, const Setup *setup,
                  const Secret *secret) {
    Room *room = malloc(sizeof *room);
    if (room == NULL) {
        return NULL;
    }
    *room = (Room){.id = id, .code = code, .host = *host, .setup = *setup};
    /* The entry is for rev 0, from which a client can ask for everything. */
    if (!lobby_open(room, secret) || !rev_index_add(&room->revs, 0) || !room_seal(room)) {
        room_free(room);
        return NULL;
    }
    return room;
}

static bool take_game(Room *room, Record *record, const Secret *spare) {
    Game *game = &room->game;
    bool rolls_for_first = record_header(record, OPENING_HEADER) != NULL;
    DiceSource dice = {.kind = dice_source_kind_in(record), .secret = *spare};
    room->setup.real_die = dice.kind == DICE_REAL;
    if (!game_open(game, record, dice)) {
        return false;
    }
    /* A room has no redo. */
    redo_hold_move(game);
    redo_forget(game);
    return dice_source_attach(&game->dice, &game->table.record) &&
           dice_source_hide(&game->table.record) && (!rolls_for_first || game_begin_opening(game));
}

Room *room_create_from(RoomId id, RoomCode code, const Digest *host, Record *record, bool hints,
                       const Secret *spare) {
    Room *room = malloc(sizeof *room);
    if (room == NULL) {
        record_free(record);
        return NULL;
    }
    *room = (Room){.id = id,
                   .code = code,
                   .host = *host,
                   .game_number = 1,
                   .started = true,
                   .from_device = true,
                   .reshaped = true,
                   .setup = setup_from_record(record)};
    room->setup.hints = hints;
    if (!take_game(room, record, spare) || !rev_index_add(&room->revs, 0) || !room_seal(room)) {
        room_free(room);
        return NULL;
    }
    return room;
}

Room *room_draft(const Room *room) {
    Room *draft = malloc(sizeof *draft);
    if (draft == NULL) {
        return NULL;
    }
    *draft = *room;
    draft->reshaped = false;
    draft->revs = (RevIndex){0};
    if (!table_copy(&draft->game.table, &room->game.table) ||
        !rev_index_copy(&draft->revs, &room->revs)) {
        room_free(draft);
        return NULL;
    }
    return draft;
}

void room_free(Room *room) {
    if (room != NULL) {
        game_free(&room->game);
        rev_index_clear(&room->revs);
        free(room);
    }
}

bool room_seal(Room *draft) {
    Record *record = &draft->game.table.record;
    if (room_is_over(draft)) {
        draft->reshaped = true;
        if (!dice_source_reveal(&draft->game.dice, record)) {
            return false;
        }
    }
    draft->rev++;
    return rev_index_add(&draft->revs, record->roll_count);
}

Caller room_identify(const Room *room, const Digest *token) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (digest_equal(token, &room->holders[colour].token)) {
            return (Caller){colour, room->holders[colour].host};
        }
    }
    return (Caller){COLOUR_NONE, digest_equal(token, &room->host)};
}

bool caller_is_known(Caller caller) {
    return caller.seat != COLOUR_NONE || caller.host;
}

ColourSet room_held(const Room *room) {
    ColourSet held = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (digest_is_set(&room->holders[colour].token)) {
            held |= colour_bit(colour);
        }
    }
    return held;
}

ColourSet room_person(const Room *room, Colour seat) {
    ColourSet seats = 0;
    for (Colour colour = 0; seat != COLOUR_NONE && colour < COLOUR_COUNT; colour++) {
        if (digest_equal(&room->holders[colour].person, &room->holders[seat].person)) {
            seats |= colour_bit(colour);
        }
    }
    return seats;
}

bool room_is_over(const Room *room) {
    return room->started && table_pending(&room->game.table) == PENDING_NOTHING;
}

char *room_record(const Room *room) {
    return record_write(&room->game.table.record, NULL);
}
