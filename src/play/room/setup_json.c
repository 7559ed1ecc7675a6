#include "play/room/setup_json.h"

#include "ai/bots/bots.h"
#include "core/rules/notation.h"
#include "play/game/dice_source.h"
#include "play/room/fields.h"
#include "present/json/view.h"

#include <stdio.h>
#include <string.h>

static bool read_seat(const char *text, const Seat *before, Seat *seat, Problem *problem) {
    if (strcmp(text, "human") == 0) {
        *seat = before->kind == SEAT_PERSON ? *before : (Seat){SEAT_PERSON, FREE_SEAT_NAME};
        return true;
    }
    if (!seat_read(text, seat, problem) || seat->kind != SEAT_BOT) {
        return problem_found(problem, "a seat is \"human\" or \"bot:NAME\", not \"{found}\"", text);
    }
    Bot bot = 0;
    return bot_find(seat->name, &bot, problem);
}

static bool read_seats(json_t *object, Setup *setup, Problem *problem) {
    if (object == NULL) {
        return true;
    }
    if (!json_is_object(object)) {
        return field_refuse("seats", "an object with colours for keys", problem);
    }
    Seat seats[COLOUR_COUNT] = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        Colour colour = 0;
        const char *text = NULL;
        if (!notation_read_colour(key, &colour, problem) ||
            !field_text(object, key, &text, problem) ||
            (text != NULL && !read_seat(text, &setup->seats[colour], &seats[colour], problem))) {
            return false;
        }
    }
    memcpy(setup->seats, seats, sizeof seats);
    return true;
}

static bool read_field(const json_t *object, const SetupField *field, Setup *setup,
                       Problem *problem) {
    const json_t *value = json_object_get(object, field->key);
    if (value == NULL || json_is_null(value)) {
        return value == NULL || field->read(NULL, setup, problem);
    }
    const char *text = NULL;
    bool flag = false;
    char digits[24] = ""; /* The field refuses an empty number in its own words. */
    switch (field->kind) {
    case FIELD_TEXT:
        return field_text(object, field->key, &text, problem) && field->read(text, setup, problem);
    case FIELD_FLAG:
        return field_flag(object, field->key, &flag, problem) &&
               field->read(flag ? "true" : "false", setup, problem);
    case FIELD_NUMBER:
        if (json_is_integer(value)) {
            snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        }
        break;
    }
    return field->read(digits, setup, problem);
}

static bool read_clock(const json_t *object, Setup *setup, Problem *problem) {
    enum {
        SHORTEST = 5,
        WEEK = 7 * 24 * 60 * 60
    };
    int64_t seconds = setup->clock;
    bool read = field_number(object, "clock", 0, WEEK, &seconds, problem) &&
                (seconds == 0 || seconds >= SHORTEST);
    setup->clock = (unsigned)seconds;
    return read || field_refuse("clock", "0, or 5 to 604800 seconds", problem);
}

bool setup_read_json(const json_t *object, Setup *setup, Problem *problem) {
    bool read = read_seats(json_object_get(object, "seats"), setup, problem);
    rules_fit_board(&setup->rules, setup_seats(setup));
    for (size_t i = 0; read && i < SETUP_FIELD_COUNT; i++) {
        read = read_field(object, &SETUP_FIELDS[i], setup, problem);
    }
    return read && read_clock(object, setup, problem) &&
           field_flag(object, "days", &setup->days, problem) && setup_check(setup, problem);
}

bool setup_check_die(const Setup *setup, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind == SEAT_PERSON) {
            return true;
        }
    }
    return !setup->real_die ||
           problem_set(problem, "a real die needs a person to throw it, and every seat is a bot's");
}

bool setup_check_bots(const Oracle *oracle, const Setup *setup, Problem *problem) {
    Position start = setup_position(setup);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &setup->seats[colour];
        Bot bot = 0;
        if (seat->kind == SEAT_BOT &&
            !(bot_find(seat->name, &bot, problem) &&
              bot_can_play(oracle, bot, &setup->rules, &start, problem))) {
            return false;
        }
    }
    return setup_check_die(setup, problem);
}

void setup_put_json(JsonWriter *json, const Setup *setup) {
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &setup->seats[colour];
        if (seat->kind != SEAT_EMPTY) {
            SeatText text = seat_text(seat);
            writer_put_text(json, colour_word(colour),
                            seat->kind == SEAT_BOT ? text.text : "human");
        }
    }
    writer_end_object(json);
    writer_put_text(json, "rules", notation_rules(&setup->rules).text);
    writer_put_count(json, "pieces", (uint64_t)setup->pieces);
    writer_put_flag(json, "head_start", setup->head_start);
    view_put_handicaps(json, &setup->handicaps);
    view_put_colour(json, "first", setup->first);
    if (setup->has_position) {
        writer_put_text(json, "position", notation_position(&setup->position).text);
    }
    writer_put_text(json, "dice", dice_source_word(setup->real_die));
    writer_put_flag(json, "days", setup->days);
    writer_put_count(json, "clock", setup->clock);
    writer_put_flag(json, "hints", setup->hints);
}
