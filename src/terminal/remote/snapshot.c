#include "terminal/remote/snapshot.h"

#include "base/utf8.h"
#include "core/rules/notation.h"

#include <jansson.h>
#include <string.h>

enum {
    MOST_WINS = 99999
};

const char *snapshot_text(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL ? text : "";
}

int64_t snapshot_count(const json_t *object, const char *key, int64_t most) {
    int64_t count = json_integer_value(json_object_get(object, key));
    return count >= 0 && count <= most ? count : 0;
}

static Colour colour_named(const char *word) {
    Colour colour = COLOUR_NONE;
    Problem problem;
    return word != NULL && notation_read_colour(word, &colour, &problem) ? colour : COLOUR_NONE;
}

Colour snapshot_colour(const json_t *object, const char *key) {
    return colour_named(snapshot_text(object, key));
}

static bool has_text(const json_t *object, const char *key, const char *text) {
    return strcmp(snapshot_text(object, key), text) == 0;
}

ColourSet snapshot_colours(const json_t *object, const char *key) {
    const json_t *list = json_object_get(object, key);
    ColourSet colours = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        Colour colour = colour_named(json_string_value(json_array_get(list, i)));
        colours |= colour != COLOUR_NONE ? colour_bit(colour) : 0;
    }
    return colours;
}

static ColourSet bit_if(const json_t *seat, const char *key, Colour colour) {
    return json_is_true(json_object_get(seat, key)) ? colour_bit(colour) : 0;
}

static void read_seat(const json_t *json, Colour colour, Snapshot *snapshot) {
    Seat *seat = &snapshot->setup.seats[colour];
    seat->kind = has_text(json, "kind", "bot") ? SEAT_BOT : SEAT_PERSON;
    utf8_copy_printable(seat->name, sizeof seat->name, snapshot_text(json, "name"));
    if (seat->kind == SEAT_PERSON && seat->name[0] == '\0') {
        snapshot->free_seats |= colour_bit(colour);
    }
    snapshot->free_seats |= bit_if(json, "open", colour);
    snapshot->ready |= bit_if(json, "ready", colour);
    snapshot->quit |= bit_if(json, "quit", colour);
    snapshot->people[colour] = (int)snapshot_count(json, "person", MOST_PERSON_ID);
    snapshot->wants[colour] = snapshot_colour(json, "wants");
    snapshot->salted |= bit_if(json, "salted", colour);
    snapshot->stood_in |= bit_if(json, "stand_in", colour);
    snapshot->automatic |= bit_if(json, "auto", colour);
    snapshot->wins[colour] = (unsigned)snapshot_count(json, "wins", MOST_WINS);
}

static bool read_setup(const json_t *view, Snapshot *snapshot) {
    Setup *setup = &snapshot->setup;
    *setup = setup_default();
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const json_t *seat = json_object_get(json_object_get(view, "seats"), colour_word(colour));
        snapshot->wants[colour] = COLOUR_NONE;
        if (json_is_object(seat)) {
            read_seat(seat, colour, snapshot);
        }
    }
    setup->pieces = (int)snapshot_count(view, "pieces", MAX_PIECES);
    setup->head_start = json_is_true(json_object_get(view, "head_start"));
    setup->days = json_is_true(json_object_get(view, "days"));
    setup->clock = (unsigned)snapshot_count(view, "clock", INT32_MAX);
    Problem problem;
    return notation_read_rules(snapshot_text(view, "rules"), &setup->rules, &problem) &&
           notation_read_handicaps(snapshot_text(view, "handicap"), &setup->handicaps, &problem) &&
           setup_check(setup, &problem);
}

static Colour seated_colour(const json_t *object, const char *key, const Snapshot *snapshot) {
    Colour colour = snapshot_colour(object, key);
    return colour_in(setup_seats(&snapshot->setup), colour) ? colour : COLOUR_NONE;
}

static void read_opening(const json_t *view, Snapshot *snapshot) {
    const json_t *list = json_object_get(view, "opening");
    for (size_t i = 0; i < json_array_size(list) && i < MAX_OPENING_ROLLS; i++) {
        const json_t *entry = json_array_get(list, i);
        OpeningRoll roll = {seated_colour(entry, "colour", snapshot),
                            (uint8_t)snapshot_count(entry, "die", DIE_FACES),
                            (uint8_t)snapshot_count(entry, "round", UINT8_MAX)};
        if (roll.colour != COLOUR_NONE && die_is_valid(roll.die)) {
            snapshot->opening[snapshot->opening_count++] = roll;
        }
    }
    snapshot->opening_next = seated_colour(view, "opening_next", snapshot);
}

static void read_undo(const json_t *plan, Snapshot *snapshot) {
    Colour colour = seated_colour(plan, "colour", snapshot);
    if (colour != COLOUR_NONE) {
        snapshot->undo = (UndoPlan){
            .kind = has_text(plan, "kind", "number") ? UNDO_NUMBER : UNDO_MOVE,
            .roll = (size_t)snapshot_count(plan, "roll", RECORD_MAX_ROLLS),
            .colour = colour,
            .die = (uint8_t)snapshot_count(plan, "die", DIE_FACES),
            .later_rolls = (size_t)snapshot_count(plan, "later_rolls", RECORD_MAX_ROLLS),
            .choosers = snapshot_colours(plan, "choosers") & setup_seats(&snapshot->setup),
        };
    }
}

static void read_wishes(const json_t *list, Snapshot *snapshot) {
    for (size_t i = 0; i < json_array_size(list) && i < COLOUR_COUNT; i++) {
        const json_t *request = json_array_get(list, i);
        SeatWish *wish = &snapshot->wishes[snapshot->wish_count++];
        wish->id = snapshot_count(request, "id", INT64_MAX);
        wish->colour = snapshot_colour(request, "colour");
        wish->claims = snapshot_count(request, "person", MOST_PERSON_ID) != 0;
        utf8_copy_printable(wish->name, sizeof wish->name, snapshot_text(request, "name"));
    }
}

static void read_proposal(const json_t *proposal, Snapshot *snapshot) {
    snapshot->proposer = seated_colour(proposal, "by", snapshot);
    if (snapshot->proposer != COLOUR_NONE) {
        snapshot->proposed = has_text(proposal, "action", "end") ? PROPOSED_END : PROPOSED_UNDO;
        snapshot->awaited = snapshot_colours(proposal, "waiting") & setup_seats(&snapshot->setup);
        read_undo(json_object_get(proposal, "undo"), snapshot);
    }
}

bool snapshot_read(const json_t *view, Snapshot *snapshot) {
    *snapshot = (Snapshot){
        .rev = snapshot_count(view, "rev", INT64_MAX),
        .roster = snapshot_count(view, "roster", INT64_MAX),
        .from_device = json_is_true(json_object_get(view, "from_device")),
        .game = snapshot_count(view, "game", INT32_MAX),
        .lobby = has_text(view, "phase", "lobby"),
        .over = has_text(view, "phase", "over"),
        .real_die = has_text(view, "dice", "manual"),
        .hints = json_is_true(json_object_get(view, "hints")),
        .undoable = snapshot_colours(view, "undoable"),
        .waiting_for = snapshot_colours(view, "waiting_for"),
        .held = json_is_true(json_object_get(view, "held")),
        .rolls = (size_t)snapshot_count(view, "rolls", RECORD_MAX_ROLLS),
        .die = (int)snapshot_count(view, "die", DIE_FACES),
    };
    if (snapshot->game == 0 || !read_setup(view, snapshot)) {
        return false;
    }
    utf8_copy_printable(snapshot->code, sizeof snapshot->code, snapshot_text(view, "code"));
    utf8_copy_printable(snapshot->commit.text, sizeof snapshot->commit.text,
                        snapshot_text(view, "commit"));
    utf8_copy_printable(snapshot->stamp, sizeof snapshot->stamp, snapshot_text(view, "stamp"));
    utf8_copy_printable(snapshot->name, sizeof snapshot->name, snapshot_text(view, "name"));
    read_wishes(json_object_get(view, "requests"), snapshot);
    read_opening(view, snapshot);
    read_proposal(json_object_get(view, "proposal"), snapshot);
    Problem problem;
    return snapshot->lobby ||
           (notation_read_position(snapshot_text(view, "position"), &snapshot->setup.rules,
                                   &snapshot->position, &problem) &&
            snapshot->position.seats == setup_seats(&snapshot->setup));
}
