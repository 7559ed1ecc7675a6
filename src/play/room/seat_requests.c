/* Asking to be let back in as a person of the room, or to take over from a bot, and the answer. */
#include "base/checksum.h"
#include "play/room/actions.h"
#include "play/room/board_size.h"

#include <string.h>

Colour seat_request_colour(const Room *room, const SeatRequest *request) {
    if (request->person == NOBODY) {
        return request->colour;
    }
    return colour_first(room_seats_of(room, person_bit(request->person)));
}

/* Not a count, so that an answer from before a restored backup admits nobody else. */
static uint32_t choose_id(const Room *room, const SeatRequest *request) {
    enum {
        IDS = 999999999
    };
    uint64_t mixed =
        (checksum64(&request->key, sizeof request->key) ^ room->rev) * CHECKSUM64_PRIME;
    return (uint32_t)(mixed % IDS) + 1;
}

static bool asks_the_same(const SeatRequest *a, const SeatRequest *b) {
    return a->person == b->person && (a->person != NOBODY || a->colour == b->colour);
}

/* A key has one request at a time, and a refused one gives way to another key's. */
static SeatRequest *place_for(Room *room, const Digest *key) {
    SeatRequest *place = NULL;
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        SeatRequest *request = &room->requests[i];
        if (digest_equal(&request->key, key)) {
            return request;
        }
        if (request->id == 0 || (request->refused && place == NULL)) {
            place = request;
        }
    }
    return place;
}

static void name_asker(const Room *room, SeatRequest *request) {
    PersonId known = request->person;
    if (known == NOBODY) {
        known = person_first(people_with_key(&room->people, &request->key) & ~room_seated(room));
    }
    if (request->name[0] == '\0') {
        memcpy(request->name, people_at(&room->people, known)->name, sizeof request->name);
    }
}

Verdict seat_requests_add(Room *room, SeatRequest request, uint32_t *id) {
    SeatRequest *place = place_for(room, &request.key);
    if (place == NULL) {
        return verdict_of(STATUS_TOO_FAST, "too many requests for seats wait in this room");
    }
    bool is_own = digest_equal(&place->key, &request.key);
    if (is_own && place->refused) {
        return verdict_of(STATUS_NOT_YOURS, "your request was refused; wait a little");
    }
    if (!is_own || !asks_the_same(place, &request)) {
        name_asker(room, &request);
        request.id = choose_id(room, &request);
        *place = request;
        room->reshaped = true;
        room->incidental = true;
        room->roster_rev = room->rev + 1;
    }
    *id = place->id;
    return VERDICT_OK;
}

static bool is_void(const Room *room, const SeatRequest *request) {
    if (request->person != NOBODY) {
        return digest_equal(&request->key, &people_at(&room->people, request->person)->key);
    }
    bool running = room->started && !room_is_over(room);
    return room->holders[request->colour].person != NOBODY ||
           (running && room->setup.seats[request->colour].kind == SEAT_EMPTY);
}

void seat_requests_drop_void(Room *room) {
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        if (room->requests[i].id != 0 && is_void(room, &room->requests[i])) {
            room->requests[i] = (SeatRequest){0};
            room->reshaped = true;
            room->roster_rev = room->rev + 1;
        }
    }
}

static Verdict find_answerable(Room *room, const Action *action, SeatRequest **found) {
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        SeatRequest *request = &room->requests[i];
        if (request->id != action->request || request->refused) {
            continue;
        }
        ColourSet claimed = room_seats_of(room, person_bit(request->person));
        ColourSet own = room_person(room, action->caller.seat);
        *found = request;
        return (claimed & action->surroundings->here & ~own) == 0
                   ? VERDICT_OK
                   : verdict_of(STATUS_NOT_YOURS, "that player is here, and answers for the seat");
    }
    return verdict_of(STATUS_AGAINST_RULES, "there is no such request");
}

/* The person keeps their seat, their name, their league and their rights, with another key. */
static void move_to_key(Room *room, const SeatRequest *request) {
    Person *person = people_at(&room->people, request->person);
    Digest old_key = person->key;
    person->key = request->key;
    /* The host's token lies beside the old key. */
    if (person->host && people_with_key(&room->people, &old_key) == 0) {
        room->host = (Digest){0};
    }
    Colour seat = seat_request_colour(room, request);
    if (seat != COLOUR_NONE) {
        room->holders[seat].token = request->token;
        room->same_wait &= !colour_in(turn_person_to_play(room), seat);
        room->game.stand_ins &= (ColourSet)~colour_bit(seat);
        room->timed_out &= (ColourSet)~colour_bit(seat);
        room->quit &= (ColourSet)~colour_bit(seat);
    }
}

static Verdict seat_newcomer(Room *room, const SeatRequest *request, const Action *action) {
    /* A finished game's record stays as it is, so they sit down for the next. */
    Verdict verdict = room_is_over(room) ? lobby_rematch(room, action) : VERDICT_OK;
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    Problem problem;
    if (!board_size_add_seat(room, request->colour, &problem)) {
        return verdict_from_problem(STATUS_AGAINST_RULES, &problem);
    }
    PersonId person = seats_find_person(room, &request->key, request->name);
    return verdict_of_memory(person != NOBODY &&
                             seats_give(room, request->colour, person, &request->token));
}

Verdict seat_requests_admit(Room *room, const Action *action) {
    SeatRequest *standing = NULL;
    Verdict verdict = find_answerable(room, action, &standing);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    SeatRequest request = *standing;
    *standing = (SeatRequest){0};
    room->roster_rev = room->rev + 1;
    room_tell(room, NEWS_ADMITTED, action->caller.seat, seat_request_colour(room, &request),
              request.name);
    if (request.person == NOBODY) {
        return seat_newcomer(room, &request, action);
    }
    move_to_key(room, &request);
    return VERDICT_OK;
}

Verdict seat_requests_refuse(Room *room, const Action *action) {
    SeatRequest *request = NULL;
    Verdict verdict = find_answerable(room, action, &request);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    request->refused = true;
    request->made_at = action->surroundings->now;
    room->roster_rev = room->rev + 1;
    room->incidental = true;
    room_tell(room, NEWS_REFUSED, action->caller.seat, seat_request_colour(room, request),
              request->name);
    return VERDICT_OK;
}
