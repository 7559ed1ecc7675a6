#include "play/room/view.h"

#include "base/checksum.h"
#include "play/game/view.h"
#include "play/room/actions.h"
#include "present/json/view.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static ViewExtras extras_of(const Room *room) {
    ViewExtras extras = {
        .in_lobby = !room->started,
        .asked = room->proposal.kind != PROPOSAL_NONE ? consent_waiting(room) : 0,
    };
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Holder *holder = &room->holders[colour];
        if (room->setup.seats[colour].kind != SEAT_PERSON) {
            continue;
        }
        extras.seats[colour] = (SeatView){
            .is_free = holder->person == NOBODY,
            .host = colour_in(room_hosts(room), colour),
            .salt = holder->salt,
            .person = holder->person,
            .face =
                holder->person != NOBODY ? people_at(&room->people, holder->person)->face : NULL,
            .automatic = holder->automatic,
            .ready = holder->ready,
            .quit = colour_in(room->quit, colour),
            .wants = holder->wants,
        };
        if (consent_can_undo(room, colour)) {
            extras.undoable |= colour_bit(colour);
        }
    }
    return extras;
}

static void put_proposal(JsonWriter *json, const Room *room) {
    if (room->proposal.kind == PROPOSAL_NONE) {
        writer_put_null(json, "proposal");
        return;
    }
    writer_begin_object(json, "proposal");
    writer_put_text(json, "action", PROPOSAL_WORDS[room->proposal.kind]);
    view_put_colour(json, "by", room->proposal.by);
    view_put_colours(json, "waiting", consent_waiting(room));
    UndoPlan plan;
    if (room->proposal.kind == PROPOSAL_UNDO &&
        room_plan_undo(room, colour_bit(room->proposal.by), room->proposal.undo, &plan)) {
        writer_begin_object(json, "undo");
        game_put_undo_plan(json, &plan);
        writer_end_object(json);
    }
    writer_end_object(json);
}

static void put_requests(JsonWriter *json, const Room *room) {
    writer_begin_array(json, "requests");
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        const SeatRequest *request = &room->requests[i];
        if (request->id == 0 || request->refused) {
            continue;
        }
        writer_begin_object(json, NULL);
        writer_put_count(json, "id", request->id);
        view_put_colour(json, "colour", seat_request_colour(room, request));
        writer_put_text(json, "name", request->name);
        if (request->person != NOBODY) {
            writer_put_count(json, "person", request->person);
        }
        writer_end_object(json);
    }
    writer_end_array(json);
}

void room_put_news(JsonWriter *json, const News *news) {
    writer_begin_object(json, "news");
    writer_put_text(json, "kind", news_word(news->kind));
    writer_put_count(json, "rev", news->rev);
    view_put_colour(json, "by", news->by);
    view_put_colour(json, "seat", news->seat);
    writer_put_text(json, "name", news->name);
    if (news_is_of_proposal(news->kind)) {
        writer_put_text(json, "action", PROPOSAL_WORDS[news->proposal]);
    }
    writer_end_object(json);
}

static void put_clock(JsonWriter *json, const Room *room) {
    writer_put_flag(json, "days", room->setup.days);
    writer_put_count(json, "clock", room->setup.clock);
    if (room->setup.clock != 0 && room->started && !room_is_over(room)) {
        writer_put_count(json, "deadline",
                         (uint64_t)room->waiting_since + (uint64_t)room->setup.clock * SECOND);
    }
}

/* Stands for the game as it was after so many rolls. */
static RoomStamp stamp_at(const Room *room, size_t rolls) {
    Position position = table_position_at(&room->game.table, rolls);
    uint64_t hash = checksum64(position.steps, sizeof position.steps);
    uint64_t facts[] = {hash, position.turn, rolls, room->game_number};
    RoomStamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%08" PRIx32, checksum32(facts, 0, sizeof facts));
    return stamp;
}

RoomStamp room_stamp(const Room *room) {
    const Record *record = &room->game.table.record;
    RoomStamp stamp = stamp_at(room, record->roll_count);
    char *end = stamp.text + strlen(stamp.text);
    *end++ = (char)('0' + record->pending_die);
    *end++ = (char)('0' + room->proposal.kind);
    *end++ = (char)('0' + room->proposal.by);
    *end = '\0';
    return stamp;
}

static size_t first_roll_after(const Room *room, uint64_t rev) {
    size_t first = 0;
    bool known = rev <= room->rev && rev_index_find(&room->revs, room->rev - rev, &first);
    return known ? first : LOG_RESET;
}

static void put_since(JsonWriter *json, const Room *room, uint64_t since) {
    size_t first = first_roll_after(room, since);
    game_put_log(json, &room->game, first);
    if (first != LOG_RESET) {
        writer_put_text(json, "base", stamp_at(room, first).text);
    }
    if (room->news.kind != NEWS_NONE && room->news.rev > since) {
        room_put_news(json, &room->news);
    }
}

void room_put_view(JsonWriter *json, const Room *room, const uint64_t *since) {
    writer_put_text(json, "room", room->id.text);
    writer_put_text(json, "code", room->code.text);
    writer_put_count(json, "rev", room->rev);
    writer_put_count(json, "game", room->game_number);
    writer_put_flag(json, "head_start", room->setup.head_start);
    writer_put_flag(json, "hints", room->setup.hints);
    if (room->from_device) {
        writer_put_flag(json, "from_device", true);
    }
    writer_put_text(json, "name", room->name[0] != '\0' ? room->name : NULL);
    writer_put_text(json, "stamp", room_stamp(room).text);
    writer_put_count(json, "roster", room->roster_rev);
    put_clock(json, room);
    put_requests(json, room);
    put_proposal(json, room);
    ViewExtras extras = extras_of(room);
    game_put_view(json, &room->game, &extras);
    if (since != NULL) {
        put_since(json, room, *since);
    }
}

void room_put_brief_view(JsonWriter *json, const Room *room) {
    writer_put_count(json, "rev", room->rev);
    writer_put_text(json, "stamp", room_stamp(room).text);
}

static void put_own_request(JsonWriter *json, const Room *room, const Digest *key) {
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        const SeatRequest *request = &room->requests[i];
        if (digest_equal(&request->key, key)) {
            writer_put_count(json, "request", request->id);
            writer_put_flag(json, "refused", request->refused);
        }
    }
}

static void put_played(JsonWriter *json, const Room *room, uint32_t lately) {
    writer_begin_array(json, "played");
    for (unsigned game = room->game_number - 1; game > 0 && lately != 0; game--, lately >>= 1) {
        if ((lately & 1) != 0) {
            writer_put_count(json, NULL, game);
        }
    }
    writer_end_array(json);
}

void room_put_caller(JsonWriter *json, const Room *room, const RoomCredential *credential) {
    Caller caller = room_identify(room, credential);
    PersonSet own = people_with_key(&room->people, &credential->key) | person_bit(caller.person);
    writer_put_count(json, "roster", room->roster_rev);
    writer_put_flag(json, "host", caller.host);
    writer_begin_array(json, "people");
    for (PersonId id = 1; id <= room->people.count; id++) {
        if ((own & person_bit(id)) != 0) {
            writer_begin_object(json, NULL);
            writer_put_count(json, "id", id);
            writer_put_text(json, "name", people_at(&room->people, id)->name);
            writer_put_count(json, "games", people_at(&room->people, id)->row.games);
            put_played(json, room, people_at(&room->people, id)->row.lately);
            writer_end_object(json);
        }
    }
    writer_end_array(json);
    put_own_request(json, room, &credential->key);
}
