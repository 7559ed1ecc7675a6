/* Coming into a room: to a seat, to ask for one, or to be among its people without. */
#include "play/room/actions.h"
#include "play/room/fields.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Colour colour;
    Seat named; /* SEAT_EMPTY, with an empty name, if none was sent. */
    const char *key;
    const char *salt;
    bool ask;
    int64_t person; /* Whom a request without a colour claims to be. */
    Digest key_digest;
    Digest token;
} Joining;

static bool is_salt(const char *text) {
    size_t digits = strspn(text, "0123456789abcdef");
    return digits > 0 && digits <= SALT_MAX_DIGITS && text[digits] == '\0';
}

static bool read_joining(const json_t *body, Joining *joining, Problem *problem) {
    if (!json_is_object(body)) {
        return problem_set(problem, "the body must be a JSON object");
    }
    if (!field_name(body, &joining->named, problem) ||
        !field_text(body, "key", &joining->key, problem) ||
        !field_text(body, "salt", &joining->salt, problem) ||
        !field_flag(body, "ask", &joining->ask, problem) ||
        !field_number(body, "person", 1, MAX_PEOPLE, &joining->person, problem)) {
        return false;
    }
    /* Only a seat has a token to make up for a key that was not sent. */
    bool needs_key = joining->ask || joining->colour == COLOUR_NONE;
    if ((needs_key && !json_is_string(json_object_get(body, "key"))) || joining->key[0] == '\0' ||
        strlen(joining->key) > KEY_MAX_BYTES) {
        return field_refuse("key", "1 to 256 bytes long", problem);
    }
    return joining->salt == NULL || is_salt(joining->salt) ||
           field_refuse("salt", "1 to 64 lower-case hex digits", problem);
}

static bool has_name(const Room *room, const Joining *joining) {
    PersonSet own = people_with_key(&room->people, &joining->key_digest);
    return joining->named.kind == SEAT_PERSON || (own & ~room_seated(room)) != 0;
}

static Verdict refuse_nameless(void) {
    return verdict_of(STATUS_MALFORMED, "taking a seat needs a \"name\"");
}

static Verdict ask(Room *room, const Joining *joining, PersonId person, Millis now,
                   Joined *joined) {
    if (person == NOBODY && !has_name(room, joining)) {
        return refuse_nameless();
    }
    SeatRequest request = {.person = person,
                           .colour = joining->colour,
                           .key = joining->key_digest,
                           .token = joining->token,
                           .made_at = now};
    memcpy(request.name, joining->named.name, sizeof request.name);
    *joined = (Joined){0};
    return seat_requests_add(room, request, &joined->request);
}

static void grant_hosting(Room *room, PersonId id, Caller caller) {
    Person *person = people_at(&room->people, id);
    if (caller.host && !person->host) {
        person->host = true;
        room->reshaped = true;
        room->roster_rev = room->rev + 1;
    }
}

static Verdict enter(Room *room, const Joining *joining, Caller caller, Millis now,
                     Joined *joined) {
    PersonSet own = people_with_key(&room->people, &joining->key_digest);
    PersonId claimed = (PersonId)joining->person;
    if (claimed > room->people.count) {
        return verdict_of(STATUS_NOT_FOUND, "this room has no such person");
    }
    if (claimed != NOBODY && (own & person_bit(claimed)) == 0) {
        return joining->ask ? ask(room, joining, claimed, now, joined)
                            : verdict_of(STATUS_TAKEN, "that is someone else");
    }
    if (own == 0 && joining->named.kind == SEAT_EMPTY) {
        return verdict_of(STATUS_MALFORMED, "joining needs a \"name\"");
    }
    /* Anyone with the link can come this way, so it must not cost a player their place. */
    if (own == 0 && !people_have_room(&room->people, seats_people_in_use(room))) {
        return verdict_of(STATUS_TAKEN, "this room has all the people that it can hold");
    }
    joined->person = claimed != NOBODY ? claimed : person_first(own);
    if (own == 0) {
        joined->person = seats_find_person(room, &joining->key_digest, joining->named.name);
    }
    if (joined->person != NOBODY) {
        grant_hosting(room, joined->person, caller);
    }
    room->incidental = true;
    return verdict_of_memory(joined->person != NOBODY);
}

/* Takes a new name and a first salt, which only the lobby does. */
static bool settle_in(Room *room, const Joining *joining) {
    Seat *seat = &room->setup.seats[joining->colour];
    Holder *holder = &room->holders[joining->colour];
    if (joining->named.kind == SEAT_PERSON && strcmp(seat->name, joining->named.name) != 0) {
        *seat = joining->named;
        memcpy(people_at(&room->people, holder->person)->name, seat->name, sizeof seat->name);
        room->reshaped = true;
        room->roster_rev = room->rev + 1;
    }
    if (joining->salt != NULL && holder->salt[0] == '\0') {
        snprintf(holder->salt, sizeof holder->salt, "%s", joining->salt);
        room->reshaped = true;
    }
    return !room->reshaped || lobby_follow_seats(room);
}

/* The key holds the seat by now. */
static Verdict confirm(Room *room, const Joining *joining, Caller caller, Joined *joined) {
    Holder *holder = &room->holders[joining->colour];
    /* After a swap, the seat still has the token of its holder's former colour. */
    if (!digest_equal(&holder->token, &joining->token)) {
        holder->token = joining->token;
        room->reshaped = true;
    }
    joined->person = holder->person;
    grant_hosting(room, holder->person, caller);
    return verdict_of_memory(room->started || settle_in(room, joining));
}

static Verdict take_free_seat(Room *room, const Joining *joining, Caller caller, Joined *joined) {
    if (!room->started && !has_name(room, joining)) {
        return refuse_nameless();
    }
    /* A seat that is open in a running game has its name already. */
    const char *name =
        room->started ? room->setup.seats[joining->colour].name : joining->named.name;
    PersonId person = seats_find_person(room, &joining->key_digest, name);
    if (person == NOBODY || !seats_give(room, joining->colour, person, &joining->token)) {
        return verdict_of_memory(false);
    }
    return confirm(room, joining, caller, joined);
}

static Verdict sit(Room *room, const Joining *joining, Caller caller, Millis now, Joined *joined) {
    SeatKind kind = room->setup.seats[joining->colour].kind;
    PersonId holder = room->holders[joining->colour].person;
    if ((people_with_key(&room->people, &joining->key_digest) & person_bit(holder)) != 0) {
        return confirm(room, joining, caller, joined);
    }
    if (kind == SEAT_PERSON && holder == NOBODY) {
        return take_free_seat(room, joining, caller, joined);
    }
    if (joining->ask) {
        return ask(room, joining, holder, now, joined);
    }
    return has_name(room, joining) ? verdict_of(STATUS_TAKEN, "that seat is taken")
                                   : refuse_nameless();
}

Verdict room_join(Room *draft, Colour colour, const json_t *body, Caller caller,
                  const char *spare_key, Millis now, Joined *joined) {
    /* Between games, a colour that nobody plays can be asked for. */
    bool may_add =
        json_is_true(json_object_get(body, "ask")) && (!draft->started || room_is_over(draft));
    if (colour != COLOUR_NONE && draft->setup.seats[colour].kind == SEAT_EMPTY && !may_add) {
        return verdict_of(STATUS_NOT_FOUND, "this room has no such seat");
    }
    Problem problem;
    Joining joining = {.colour = colour, .key = spare_key};
    if (!read_joining(body, &joining, &problem)) {
        return verdict_from_problem(STATUS_MALFORMED, &problem);
    }
    *joined = (Joined){0};
    joining.key_digest = digest_of_key(&draft->id, joining.key);
    if (colour == COLOUR_NONE) {
        return enter(draft, &joining, caller, now, joined);
    }
    joined->token = token_for_seat(&draft->id, joining.key, colour);
    joining.token = digest_of(joined->token.text);
    return sit(draft, &joining, caller, now, joined);
}
