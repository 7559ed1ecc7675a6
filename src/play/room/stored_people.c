#include "play/room/stored_people.h"

#include "play/room/fields.h"
#include "present/json/view.h"

#include <stdio.h>

const char *stored_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

json_int_t stored_number(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static bool flag_in(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static void put_digest(JsonWriter *json, const char *key, const Digest *digest) {
    writer_put_text(json, key, secret_to_hex(digest).text);
}

static bool read_digest(const json_t *object, const char *key, Digest *digest) {
    return secret_from_hex(stored_text(object, key), digest);
}

static bool read_id(const json_t *value, const Room *room, PersonId *id) {
    json_int_t number = json_integer_value(value);
    *id = (PersonId)number;
    return number >= 0 && number <= room->people.count;
}

static void put_person(JsonWriter *json, const Person *person, PersonId count) {
    const LeagueRow *row = &person->row;
    writer_begin_object(json, NULL);
    put_digest(json, "key", &person->key);
    writer_put_text(json, "name", person->name);
    writer_put_text(json, "face", person->face);
    writer_put_flag(json, "host", person->host);
    writer_put_count(json, "games", row->games);
    writer_put_count(json, "lately", row->lately);
    writer_put_count(json, "wins", row->wins);
    writer_put_count(json, "streak", row->streak);
    writer_put_count(json, "best_streak", row->best_streak);
    writer_put_count(json, "reviewed", row->reviewed);
    writer_put_fraction(json, "luck", row->luck);
    writer_put_count(json, "choices", row->choices);
    writer_put_count(json, "good_choices", row->good_choices);
    writer_put_fraction(json, "at_stake", row->at_stake);
    writer_put_fraction(json, "blamed", row->blamed);
    writer_begin_array(json, "beat");
    for (PersonId other = 0; other < count; other++) {
        writer_put_count(json, NULL, row->beat[other]);
    }
    writer_end_array(json);
    writer_end_object(json);
}

static LeagueRow read_row(const json_t *object) {
    LeagueRow row = {
        .games = (unsigned)stored_number(object, "games"),
        .lately = (uint32_t)stored_number(object, "lately"),
        .wins = (unsigned)stored_number(object, "wins"),
        .streak = (unsigned)stored_number(object, "streak"),
        .best_streak = (unsigned)stored_number(object, "best_streak"),
        .reviewed = (unsigned)stored_number(object, "reviewed"),
        .luck = json_number_value(json_object_get(object, "luck")),
        .choices = (unsigned)stored_number(object, "choices"),
        .good_choices = (unsigned)stored_number(object, "good_choices"),
        .at_stake = json_number_value(json_object_get(object, "at_stake")),
        .blamed = json_number_value(json_object_get(object, "blamed")),
    };
    const json_t *beat = json_object_get(object, "beat");
    for (size_t other = 0; other < MAX_PEOPLE; other++) {
        row.beat[other] = (unsigned)json_integer_value(json_array_get(beat, other));
    }
    return row;
}

static PersonId read_person(const json_t *object, const char *key_field, const char *name,
                            People *people) {
    Digest key;
    PersonId id = read_digest(object, key_field, &key) ? people_add(people, &key, name, 0) : NOBODY;
    if (id != NOBODY) {
        Person *person = people_at(people, id);
        person->host = flag_in(object, "host");
        snprintf(person->face, sizeof person->face, "%s", stored_text(object, "face"));
    }
    return id;
}

static bool read_people(const json_t *array, People *people) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *object = json_array_get(array, i);
        if (i == MAX_PEOPLE ||
            read_person(object, "key", stored_text(object, "name"), people) == NOBODY) {
            return false;
        }
    }
    /* Afterwards, since adding someone clears the others' wins against them. */
    for (PersonId id = 1; id <= people->count; id++) {
        people_at(people, id)->row = read_row(json_array_get(array, id - 1U));
    }
    return true;
}

static void put_holder(JsonWriter *json, const Room *room, Colour colour) {
    const Holder *holder = &room->holders[colour];
    writer_begin_object(json, NULL);
    writer_put_count(json, "wins", room->earlier.wins[colour]);
    writer_put_count(json, "id", holder->person);
    if (holder->person != NOBODY) {
        put_digest(json, "token", &holder->token);
    }
    writer_put_text(json, "salt", holder->salt);
    writer_put_flag(json, "ready", holder->ready);
    writer_put_flag(json, "auto", holder->automatic);
    view_put_colour(json, "wants", colour_first(holder->wants));
    writer_put_flag(json, "stand_in", colour_in(room->game.stand_ins, colour));
    writer_put_flag(json, "timed_out", colour_in(room->timed_out, colour));
    writer_put_flag(json, "quit", colour_in(room->quit, colour));
    writer_begin_array(json, "pushed");
    for (PushKind kind = 0; kind < PUSH_KIND_COUNT; kind++) {
        writer_put_count(json, NULL, holder->pushed[kind]);
    }
    writer_end_array(json);
    writer_end_object(json);
}

/* In the first version a holder had its own key. Its wins are known, and it is taken to have sat
 * through all the room's games. */
static bool make_person_of_holder(const json_t *object, Room *room, Colour colour) {
    PersonId id = read_person(object, "person", room->setup.seats[colour].name, &room->people);
    if (id == NOBODY) {
        return false;
    }
    LeagueRow *row = &people_at(&room->people, id)->row;
    row->games = room->game_number - 1;
    row->lately = UINT32_MAX;
    row->wins = room->earlier.wins[colour];
    room->holders[colour].person = id;
    return true;
}

static ColourSet bit_if(const json_t *object, const char *key, Colour colour) {
    return flag_in(object, key) ? colour_bit(colour) : 0;
}

static bool read_holder(const json_t *object, Room *room, Colour colour) {
    Holder *holder = &room->holders[colour];
    room->earlier.wins[colour] = (unsigned)stored_number(object, "wins");
    room->game.stand_ins |= bit_if(object, "stand_in", colour);
    room->timed_out |= bit_if(object, "timed_out", colour);
    room->quit |= bit_if(object, "quit", colour);
    snprintf(holder->salt, sizeof holder->salt, "%s", stored_text(object, "salt"));
    holder->automatic = flag_in(object, "auto");
    holder->ready = flag_in(object, "ready");
    const json_t *pushed = json_object_get(object, "pushed");
    for (PushKind kind = 0; kind < PUSH_KIND_COUNT; kind++) {
        holder->pushed[kind] = (uint64_t)json_integer_value(json_array_get(pushed, kind));
    }
    if (json_object_get(object, "token") == NULL) {
        return true;
    }
    Colour wants = COLOUR_NONE;
    Problem problem;
    if (!read_digest(object, "token", &holder->token) ||
        !field_colour(object, "wants", &wants, &problem)) {
        return false;
    }
    holder->wants = wants != COLOUR_NONE ? colour_bit(wants) : 0;
    const json_t *id = json_object_get(object, "id");
    return id != NULL ? read_id(id, room, &holder->person)
                      : make_person_of_holder(object, room, colour);
}

static void put_request(JsonWriter *json, const SeatRequest *request) {
    writer_begin_object(json, NULL);
    if (request->id != 0) {
        writer_put_count(json, "id", request->id);
        writer_put_count(json, "person", request->person);
        view_put_colour(json, "colour", request->colour);
        put_digest(json, "key", &request->key);
        put_digest(json, "token", &request->token);
        writer_put_text(json, "name", request->name);
        writer_put_count(json, "made_at", (uint64_t)request->made_at);
        writer_put_flag(json, "refused", request->refused);
    }
    writer_end_object(json);
}

static bool read_request(const json_t *object, const Room *room, SeatRequest *request) {
    if (stored_number(object, "id") == 0) {
        return true;
    }
    *request = (SeatRequest){
        .id = (uint32_t)stored_number(object, "id"),
        .colour = COLOUR_NONE,
        .made_at = stored_number(object, "made_at"),
        .refused = flag_in(object, "refused"),
    };
    snprintf(request->name, sizeof request->name, "%s", stored_text(object, "name"));
    Problem problem;
    return read_id(json_object_get(object, "person"), room, &request->person) &&
           field_colour(object, "colour", &request->colour, &problem) &&
           (request->person != NOBODY || request->colour != COLOUR_NONE) &&
           read_digest(object, "key", &request->key) &&
           read_digest(object, "token", &request->token);
}

/* A list by colour may end with the usual board's. */
static int colours_stored(size_t entries) {
    return board_colour_count(entries == COLOUR_COUNT ? BOARD_SIX : BOARD_FOUR);
}

/* Each is the game's number, and then the person of each colour. */
static void put_unreviewed(JsonWriter *json, const Room *room) {
    writer_put_count(json, "last_queued", room->last_queued);
    writer_begin_array(json, "unreviewed");
    for (unsigned i = 0; i < room->unreviewed_count; i++) {
        writer_begin_array(json, NULL);
        writer_put_count(json, NULL, room->unreviewed[i].game_number);
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            writer_put_count(json, NULL, room->unreviewed[i].people[colour]);
        }
        writer_end_array(json);
    }
    writer_end_array(json);
}

static bool read_unreviewed(const json_t *state, Room *room) {
    const json_t *games = json_object_get(state, "unreviewed");
    room->last_queued = (unsigned)stored_number(state, "last_queued");
    bool read = json_array_size(games) <= MAX_UNREVIEWED;
    for (size_t i = 0; read && i < json_array_size(games); i++) {
        const json_t *entry = json_array_get(games, i);
        UnreviewedGame *game = &room->unreviewed[room->unreviewed_count++];
        game->game_number = (unsigned)json_integer_value(json_array_get(entry, 0));
        for (Colour colour = 0; read && colour < colours_stored(json_array_size(entry) - 1);
             colour++) {
            read = read_id(json_array_get(entry, colour + 1U), room, &game->people[colour]);
        }
    }
    return read;
}

void stored_put_people(JsonWriter *json, const Room *room) {
    writer_begin_array(json, "people");
    for (PersonId id = 1; id <= room->people.count; id++) {
        put_person(json, people_at(&room->people, id), room->people.count);
    }
    writer_end_array(json);
    writer_begin_array(json, "holders");
    for (Colour colour = 0; colour < board_colour_count(rules_board(&room->setup.rules));
         colour++) {
        put_holder(json, room, colour);
    }
    writer_end_array(json);
    writer_begin_array(json, "requests");
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        put_request(json, &room->requests[i]);
    }
    writer_end_array(json);
    put_unreviewed(json, room);
    subscriptions_put(json, &room->subscriptions);
    writer_put_count(json, "leavers", room->leavers);
    if (room->pieces_before_turning != 0) {
        writer_put_count(json, "pieces_before_turning", (uint64_t)room->pieces_before_turning);
    }
}

bool stored_read_people(const json_t *state, Room *room) {
    bool read = read_people(json_object_get(state, "people"), &room->people);
    const json_t *holders = json_object_get(state, "holders");
    for (Colour colour = 0; read && colour < colours_stored(json_array_size(holders)); colour++) {
        read = read_holder(json_array_get(holders, colour), room, colour);
    }
    for (size_t i = 0; read && i < MAX_SEAT_REQUESTS; i++) {
        const json_t *request = json_array_get(json_object_get(state, "requests"), i);
        read = read_request(request, room, &room->requests[i]);
    }
    room->pieces_before_turning = (int)stored_number(state, "pieces_before_turning");
    room->leavers = (PersonSet)stored_number(state, "leavers");
    return read && read_unreviewed(state, room) && subscriptions_read(state, &room->subscriptions);
}
