/* Who sends a request, and which seats are whose. */
#include "play/room/actions.h"

RoomCredential room_credential(const RoomId *id, const char *bearer) {
    if (bearer == NULL) {
        return (RoomCredential){0};
    }
    return (RoomCredential){digest_of(bearer), digest_of_key(id, bearer)};
}

ColourSet room_seats_of(const Room *room, PersonSet people) {
    ColourSet seats = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if ((people & person_bit(room->holders[colour].person)) != 0) {
            seats |= colour_bit(colour);
        }
    }
    return seats;
}

ColourSet room_held(const Room *room) {
    return room_seats_of(room, ~(PersonSet)0);
}

PersonSet room_seated(const Room *room) {
    PersonSet seated = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        seated |= person_bit(room->holders[colour].person);
    }
    return seated;
}

PersonSet room_hosting(const Room *room) {
    PersonSet hosts = 0;
    for (PersonId id = 1; id <= room->people.count; id++) {
        hosts |= people_at(&room->people, id)->host ? person_bit(id) : 0;
    }
    return hosts;
}

ColourSet room_hosts(const Room *room) {
    return room_seats_of(room, room_hosting(room));
}

ColourSet room_person(const Room *room, Colour seat) {
    if (seat == COLOUR_NONE || room->holders[seat].person == NOBODY) {
        return 0;
    }
    const Person *person = people_at(&room->people, room->holders[seat].person);
    return room_seats_of(room, people_with_key(&room->people, &person->key));
}

static Caller caller_of(const Room *room, PersonSet people) {
    ColourSet seats = room_seats_of(room, people);
    Colour turn = game_turn(&room->game);
    Colour seat = turn != COLOUR_NONE && colour_in(seats, turn) ? turn : colour_first(seats);
    return (Caller){
        .seat = seat,
        .host = (people & room_hosting(room)) != 0,
        .person = seat != COLOUR_NONE ? room->holders[seat].person : person_first(people),
        .own_seats = seats,
    };
}

Caller room_identify(const Room *room, const RoomCredential *credential) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (digest_equal(&credential->token, &room->holders[colour].token)) {
            return caller_of(room, person_bit(room->holders[colour].person));
        }
    }
    Caller caller = caller_of(room, people_with_key(&room->people, &credential->key));
    caller.host = caller.host || digest_equal(&credential->token, &room->host);
    return caller;
}

bool caller_is_known(Caller caller) {
    return caller.person != NOBODY || caller.host;
}
