#include "play/room/room.h"

#include "core/table/copy.h"
#include "play/game/redo.h"
#include "play/room/actions.h"
#include "play/room/league.h"
#include "play/room/pushes.h"

#include <stdio.h>
#include <stdlib.h>

Room *room_create(RoomId id, RoomCode code, const Digest *host, const Setup *setup,
                  const Secret *secret) {
    Room *room = malloc(sizeof *room);
    if (room == NULL) {
        return NULL;
    }
    *room = (Room){.id = id, .code = code, .host = *host, .setup = *setup};
    /* The entry is for rev 0, from which a client can ask for everything. */
    if (!lobby_open(room, secret) || !rev_index_add(&room->revs, 0) || !room_seal(room, 0)) {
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
    room->setup.hints &= hints;
    if (!take_game(room, record, spare) || !rev_index_add(&room->revs, 0) || !room_seal(room, 0)) {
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
    draft->incidental = false;
    draft->same_wait = false;
    draft->revs = (RevIndex){0};
    draft->people = (People){0};
    draft->subscriptions = (Subscriptions){0};
    if (!table_copy(&draft->game.table, &room->game.table) ||
        !rev_index_copy(&draft->revs, &room->revs) || !people_copy(&draft->people, &room->people) ||
        !subscriptions_copy(&draft->subscriptions, &room->subscriptions)) {
        room_free(draft);
        return NULL;
    }
    return draft;
}

void room_free(Room *room) {
    if (room != NULL) {
        game_free(&room->game);
        rev_index_clear(&room->revs);
        people_free(&room->people);
        subscriptions_free(&room->subscriptions);
        free(room);
    }
}

void room_set_language(Room *room, const char *code) {
    snprintf(room->language, sizeof room->language, "%s", code);
}

void room_fill_times(Room *room, Millis now) {
    if (room->waiting_since == 0) {
        room->waiting_since = now;
    }
    if (room->proposal.kind != PROPOSAL_NONE && room->proposal.made_at == 0) {
        room->proposal.made_at = now;
    }
}

bool room_seal(Room *draft, Millis now) {
    Record *record = &draft->game.table.record;
    if (room_is_over(draft)) {
        draft->reshaped = true;
        /* A real die's game can still be undone, so its review waits for the next lobby. */
        if (!draft->setup.real_die) {
            league_queue_review(draft);
        }
        if (!dice_source_reveal(&draft->game.dice, record)) {
            return false;
        }
    }
    seat_requests_drop_void(draft);
    room_drop_void_subscriptions(draft);
    draft->rev++;
    if (!draft->incidental) {
        draft->play_rev = draft->rev;
        draft->waiting_since = draft->same_wait ? draft->waiting_since : now;
        /* An addition has no time, and a clock must outlast the room's stay in memory. */
        draft->reshaped |= draft->setup.clock != 0;
    }
    return rev_index_add(&draft->revs, record->roll_count);
}

bool room_is_over(const Room *room) {
    return room->started && table_pending(&room->game.table) == PENDING_NOTHING;
}

void room_tell(Room *room, NewsKind kind, Colour by, Colour seat, const char *name) {
    room->news = (News){.kind = kind, .rev = room->rev + 1, .by = by, .seat = seat};
    snprintf(room->news.name, sizeof room->news.name, "%s", name);
    room->reshaped = true;
}

char *room_record(const Room *room) {
    return record_write(&room->game.table.record, NULL);
}
