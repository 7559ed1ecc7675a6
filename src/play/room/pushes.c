#include "play/room/pushes.h"

#include "play/room/actions.h"

enum {
    TURNS_OF_GAME = 1000000,      /* More than a record can have. */
    REQUEST_PAUSE = 180 * SECOND, /* Between pushes, since anyone with the link can ask. */
};

static ColourSet unready(const Room *room) {
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        seats |= room->holders[colour].ready ? 0 : colour_bit(colour);
    }
    return seats & room_held(room);
}

ColourSet room_awaited(const Room *room) {
    if (!room->started) {
        return unready(room);
    }
    return room->proposal.kind != PROPOSAL_NONE ? consent_waiting(room) : turn_person_to_play(room);
}

static const Digest *key_of(const Room *room, Colour seat) {
    return &people_at(&room->people, room->holders[seat].person)->key;
}

bool room_pushes_to(const Room *room, Colour seat, const Subscription *subscription) {
    return room->holders[seat].person != NOBODY && !colour_in(room->quit, seat) &&
           digest_equal(key_of(room, seat), &subscription->key);
}

static void touch(Room *draft) {
    draft->reshaped = true;
    draft->incidental = true;
}

bool room_subscribe(Room *draft, Colour seat, Subscription subscription) {
    subscription.key = *key_of(draft, seat);
    if (subscriptions_have(&draft->subscriptions, &subscription)) {
        return true;
    }
    touch(draft);
    return subscriptions_add(&draft->subscriptions, &subscription);
}

void room_unsubscribe(Room *draft, size_t index) {
    touch(draft);
    subscriptions_remove(&draft->subscriptions, index);
}

static ColourSet seats_of(const Room *room, const Subscription *subscription) {
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        seats |= room_pushes_to(room, colour, subscription) ? colour_bit(colour) : 0;
    }
    return seats;
}

void room_drop_void_subscriptions(Room *draft) {
    for (size_t i = draft->subscriptions.count; i-- > 0;) {
        if (seats_of(draft, &draft->subscriptions.all[i]) == 0) {
            subscriptions_remove(&draft->subscriptions, i);
            draft->reshaped = true;
        }
    }
}

static bool is_subscribed(const Room *room, Colour seat) {
    for (size_t i = 0; i < room->subscriptions.count; i++) {
        if (room_pushes_to(room, seat, &room->subscriptions.all[i])) {
            return true;
        }
    }
    return false;
}

/* A number for the lobby, or for the turn with all its tries and bonus rolls. */
static uint64_t turn_number(const Room *room) {
    const Record *record = &room->game.table.record;
    size_t first = record->roll_count;
    while (first > 0 && record->rolls[first - 1].colour == game_turn(&room->game)) {
        first--;
    }
    return (uint64_t)room->game_number * TURNS_OF_GAME + (room->started ? first + 1 : 0);
}

const SeatRequest *room_latest_request(const Room *room) {
    const SeatRequest *latest = NULL;
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        const SeatRequest *request = &room->requests[i];
        bool is_later = latest == NULL || request->made_at > latest->made_at;
        if (request->id != 0 && !request->refused && is_later) {
            latest = request;
        }
    }
    return latest;
}

static bool has_request_for(const Room *room, Colour seat, ColourSet here) {
    const SeatRequest *request = room_latest_request(room);
    if (request == NULL) {
        return false;
    }
    /* A holder who is here answers for their own seat. */
    ColourSet answering = room_seats_of(room, person_bit(request->person)) & here;
    Millis last = (Millis)room->holders[seat].pushed[PUSH_REQUEST];
    return (answering == 0 || colour_in(answering, seat)) &&
           request->made_at - last >= REQUEST_PAUSE;
}

static PushKind due_over_days(const Room *room, Colour seat) {
    const uint64_t *pushed = room->holders[seat].pushed;
    if (room->proposal.kind != PROPOSAL_NONE && colour_in(consent_waiting(room), seat) &&
        room->proposal.made_at - (Millis)pushed[PUSH_PROPOSAL] >= REQUEST_PAUSE) {
        return PUSH_PROPOSAL;
    }
    return room_is_over(room) && pushed[PUSH_OVER] != room->game_number ? PUSH_OVER : PUSH_NONE;
}

PushKind room_push_due(const Room *room, Colour seat, ColourSet here, ColourSet nudged) {
    if (!is_subscribed(room, seat)) {
        return PUSH_NONE;
    }
    const uint64_t *pushed = room->holders[seat].pushed;
    ColourSet awaited = room_awaited(room);
    if (colour_in(awaited & nudged & ~here, seat) && pushed[PUSH_NUDGE] != turn_number(room)) {
        return PUSH_NUDGE;
    }
    if (colour_in(turn_person_to_play(room) & ~here, seat) && !room_has_own_step(room, false) &&
        pushed[PUSH_TURN] != turn_number(room)) {
        return PUSH_TURN;
    }
    if (!room->started && room->game_number > 1 && colour_in(awaited, seat) &&
        pushed[PUSH_REMATCH] != room->game_number) {
        return PUSH_REMATCH;
    }
    if (has_request_for(room, seat, here)) {
        return PUSH_REQUEST;
    }
    return room->setup.days ? due_over_days(room, seat) : PUSH_NONE;
}

static void mark(Room *room, Colour seat, PushKind kind) {
    uint64_t *pushed = room->holders[seat].pushed;
    if (kind == PUSH_REQUEST) {
        pushed[kind] = (uint64_t)room_latest_request(room)->made_at;
    } else if (kind == PUSH_PROPOSAL) {
        pushed[kind] = (uint64_t)room->proposal.made_at;
    } else if (kind == PUSH_REMATCH || kind == PUSH_OVER) {
        pushed[kind] = room->game_number;
    } else {
        /* A nudge also says that it is one's turn. */
        pushed[kind] = pushed[PUSH_TURN] = turn_number(room);
    }
}

void room_claim_push(Room *draft, Colour seat, PushKind kind) {
    touch(draft);
    /* The seats of one key share its devices. */
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour == seat || (kind != PUSH_TURN && colour_in(room_person(draft, seat), colour))) {
            mark(draft, colour, kind);
        }
    }
}

void room_forget_turn_pushes(Room *draft) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        uint64_t *pushed = draft->holders[colour].pushed;
        pushed[PUSH_TURN] = pushed[PUSH_NUDGE] = 0;
    }
}
