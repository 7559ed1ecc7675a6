/* Who sits where: giving a seat, leaving it, swapping it, and the name on it. */
#include "ai/bots/bots.h"
#include "play/room/actions.h"

#include <stdio.h>
#include <string.h>

PersonSet seats_people_in_use(const Room *room) {
    PersonSet used = room_seated(room) | room_hosting(room) | room->leavers;
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        used |= person_bit(room->requests[i].person);
    }
    return used;
}

static void forget_unreviewed(Room *room, PersonId person) {
    for (unsigned i = 0; i < room->unreviewed_count; i++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (room->unreviewed[i].people[colour] == person) {
                room->unreviewed[i].people[colour] = NOBODY;
            }
        }
    }
}

static void set_name(Person *person, const char *name) {
    snprintf(person->name, sizeof person->name, "%s", name);
}

PersonId seats_find_person(Room *room, const Digest *key, const char *name) {
    PersonSet own = people_with_key(&room->people, key);
    PersonSet standing = own & ~room_seated(room);
    /* The key has claimed them all. The name only tells apart those who share it. */
    for (PersonId id = 1; id <= room->people.count; id++) {
        if ((standing & person_bit(id)) != 0 &&
            (name[0] == '\0' || strcmp(name, people_at(&room->people, id)->name) == 0)) {
            return id;
        }
    }
    room->reshaped = true;
    room->roster_rev = room->rev + 1;
    bool is_alone = own == standing && standing == person_bit(person_first(standing));
    if (standing != 0 && is_alone) {
        set_name(people_at(&room->people, person_first(standing)), name);
        return person_first(standing);
    }
    PersonId added = people_add(&room->people, key, name, seats_people_in_use(room));
    forget_unreviewed(room, added);
    return added;
}

bool seats_give(Room *room, Colour colour, PersonId person, const Digest *token) {
    const Person *sitter = people_at(&room->people, person);
    Seat *seat = &room->setup.seats[colour];
    /* A salt that is there belongs to the dice of the running game, and stays. */
    room->holders[colour].person = person;
    room->holders[colour].token = *token;
    room->holders[colour].automatic = room->setup.days;
    seat->kind = SEAT_PERSON;
    memcpy(seat->name, sitter->name, sizeof seat->name);
    room->quit &= (ColourSet)~colour_bit(colour);
    room->leavers &= ~person_bit(person);
    room->game.stand_ins &= (ColourSet)~colour_bit(colour);
    room->earlier.wins[colour] = sitter->row.wins;
    return lobby_follow_seats(room);
}

static void forget_swaps_with(Room *room, ColourSet seats) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        room->holders[colour].wants &= (ColourSet)~seats;
    }
}

void seats_vacate(Room *room, Colour colour) {
    room->holders[colour] = (Holder){0};
    room->setup.seats[colour] = (Seat){SEAT_PERSON, FREE_SEAT_NAME};
    room->earlier.wins[colour] = 0;
    forget_swaps_with(room, colour_bit(colour));
}

Verdict seats_leave(Room *room, const Action *action) {
    seats_vacate(room, action->caller.seat);
    return verdict_of_memory(lobby_follow_seats(room));
}

Verdict seats_free(Room *room, const Action *action) {
    if (!colour_in(room_held(room), action->seat)) {
        return verdict_of(STATUS_AGAINST_RULES, "nobody holds that seat");
    }
    room_tell(room, NEWS_FREED, action->caller.seat, action->seat,
              room->setup.seats[action->seat].name);
    seats_vacate(room, action->seat);
    return verdict_of_memory(lobby_follow_seats(room));
}

/* A host who leaves hands the room to someone who stays. */
static void hand_over_hosting(Room *room, Colour leaving) {
    ColourSet staying = room_held(room) & (ColourSet) ~(room->quit | colour_bit(leaving));
    Person *leaver = people_at(&room->people, room->holders[leaving].person);
    if (!leaver->host || staying == 0) {
        return;
    }
    leaver->host = false;
    room->roster_rev = room->rev + 1;
    if ((room_hosts(room) & staying) == 0) {
        people_at(&room->people, room->holders[colour_first(staying)].person)->host = true;
        room->host = (Digest){0};
    }
}

static Verdict leave_to_bot(Room *room, Colour seat) {
    room->leavers |= person_bit(room->holders[seat].person);
    room->holders[seat].person = NOBODY;
    room->holders[seat].token = (Digest){0};
    room->holders[seat].automatic = false;
    room->game.stand_ins &= (ColourSet)~colour_bit(seat);
    room->timed_out &= (ColourSet)~colour_bit(seat);
    room->setup.seats[seat] = (Seat){.kind = SEAT_BOT};
    snprintf(room->setup.seats[seat].name, SEAT_NAME_SIZE, "%s", bot_name(STAND_IN_BOT));
    return verdict_of_memory(lobby_follow_seats(room));
}

Verdict seats_quit(Room *room, const Action *action) {
    Colour seat = action->caller.seat;
    consent_drop(room, NEWS_WITHDRAWN, seat);
    room_tell(room, NEWS_QUIT, seat, seat, room->setup.seats[seat].name);
    hand_over_hosting(room, seat);
    if (!room->started) {
        return seats_leave(room, action);
    }
    room->quit |= colour_bit(seat);
    /* A finished game is theirs in the league, so they keep its seat until the next lobby. */
    if (room_is_over(room)) {
        return VERDICT_OK;
    }
    bool is_last = room_held(room) == colour_bit(seat);
    return is_last ? verdict_of_memory(game_end(&room->game)) : leave_to_bot(room, seat);
}

static Verdict exchange(Room *room, Colour from, Colour to) {
    Room before = *room;
    room->setup.seats[to] = before.setup.seats[from];
    room->setup.seats[from] = before.setup.seats[to];
    room->setup.handicaps.of[to] = before.setup.handicaps.of[from];
    room->setup.handicaps.of[from] = before.setup.handicaps.of[to];
    Problem problem;
    if (!setup_check(&room->setup, &problem)) {
        return verdict_from_problem(STATUS_AGAINST_RULES, &problem);
    }
    room->holders[to] = before.holders[from];
    room->holders[from] = before.holders[to];
    room->earlier.wins[to] = before.earlier.wins[from];
    room->earlier.wins[from] = before.earlier.wins[to];
    room->holders[to].wants = 0;
    forget_swaps_with(room, colour_bit(from) | colour_bit(to));
    room_tell(room, NEWS_SWAPPED, to, from, room->setup.seats[to].name);
    return verdict_of_memory(lobby_follow_seats(room));
}

/* A person's seat is swapped once both have asked. Asking for one's own takes the wish back. */
Verdict seats_swap(Room *room, const Action *action) {
    Colour from = action->caller.seat;
    Colour to = action->seat;
    bool is_anothers = colour_in(room_held(room) & ~room_person(room, from), to);
    if (to != from && (!is_anothers || colour_in(room->holders[to].wants, from))) {
        return exchange(room, from, to);
    }
    room->holders[from].wants = to != from ? colour_bit(to) : 0;
    room->reshaped = true;
    room->incidental = true;
    return VERDICT_OK;
}

Verdict seats_rename(Room *room, const Action *action) {
    if (action->caller.person == NOBODY) {
        return verdict_of(STATUS_NOT_YOURS, "that needs a person's key or a seat's token");
    }
    set_name(people_at(&room->people, action->caller.person), action->named.name);
    room->reshaped = true;
    room->roster_rev = room->rev + 1;
    room->incidental = true;
    if (action->caller.seat == COLOUR_NONE) {
        return VERDICT_OK;
    }
    room->setup.seats[action->caller.seat] = action->named;
    return verdict_of_memory(lobby_follow_seats(room));
}

Verdict seats_face(Room *room, const Action *action) {
    Person *person = people_at(&room->people, room->holders[action->caller.seat].person);
    snprintf(person->face, sizeof person->face, "%s", action->face);
    room->reshaped = true;
    room->incidental = true;
    return VERDICT_OK;
}
