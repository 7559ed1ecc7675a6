#include "play/room/plan.h"

#include "ai/bots/bots.h"
#include "core/rules/notation.h"
#include "play/room/fields.h"
#include "present/json/view.h"

#include <string.h>

Plan plan_default(void) {
    return (Plan){.setup = setup_default(), .hints = true};
}

const char *plan_dice_word(const Plan *plan) {
    return plan->real_die ? "manual" : "hmac1";
}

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

static bool read_dice(const json_t *object, Plan *plan, Problem *problem) {
    const char *dice = plan_dice_word(plan);
    if (!field_text(object, "dice", &dice, problem)) {
        return false;
    }
    plan->real_die = strcmp(dice, "manual") == 0;
    return strcmp(dice, plan_dice_word(plan)) == 0 ||
           field_refuse("dice", "\"hmac1\" or \"manual\"", problem);
}

/* A null takes back a `first` or a `position` that was set before. */
static bool read_start(const json_t *object, Setup *setup, Problem *problem) {
    if (json_object_get(object, "first") != NULL) {
        setup->first = COLOUR_NONE;
    }
    if (json_object_get(object, "position") != NULL) {
        setup->has_position = false;
    }
    int64_t pieces = setup->pieces;
    const char *position = NULL;
    if (!field_number(object, "pieces", 1, MAX_PIECES, &pieces, problem) ||
        !field_flag(object, "head_start", &setup->head_start, problem) ||
        !field_colour(object, "first", &setup->first, problem) ||
        !field_text(object, "position", &position, problem)) {
        return false;
    }
    setup->pieces = (int)pieces;
    if (position == NULL) {
        return true;
    }
    setup->has_position = true;
    return notation_read_position(position, &setup->rules, &setup->position, problem) &&
           (!position_is_over(&setup->position) ||
            field_refuse("position", "that of a game that is not over", problem));
}

bool plan_read(const json_t *object, Plan *plan, Problem *problem) {
    Setup *setup = &plan->setup;
    const char *rules = NULL;
    return read_seats(json_object_get(object, "seats"), setup, problem) &&
           field_text(object, "rules", &rules, problem) &&
           (rules == NULL || notation_read_rules(rules, &setup->rules, problem)) &&
           read_start(object, setup, problem) && read_dice(object, plan, problem) &&
           field_flag(object, "hints", &plan->hints, problem) && setup_check(setup, problem);
}

bool plan_check_bots(const Plan *plan, Problem *problem) {
    Position start = setup_position(&plan->setup);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &plan->setup.seats[colour];
        Bot bot = 0;
        if (seat->kind == SEAT_BOT &&
            !(bot_find(seat->name, &bot, problem) &&
              bot_can_play(oracle_at_hand(), bot, &plan->setup.rules, &start, problem))) {
            return false;
        }
    }
    return true;
}

void plan_put(Json *json, const Plan *plan) {
    const Setup *setup = &plan->setup;
    json_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &setup->seats[colour];
        if (seat->kind != SEAT_EMPTY) {
            SeatText text = seat_text(seat);
            json_put_text(json, colour_word(colour), seat->kind == SEAT_BOT ? text.text : "human");
        }
    }
    json_end_object(json);
    json_put_text(json, "rules", notation_rules(&setup->rules).text);
    json_put_count(json, "pieces", (uint64_t)setup->pieces);
    json_put_flag(json, "head_start", setup->head_start);
    view_put_colour(json, "first", setup->first);
    if (setup->has_position) {
        json_put_text(json, "position", notation_position(&setup->position).text);
    }
    json_put_text(json, "dice", plan_dice_word(plan));
    json_put_flag(json, "hints", plan->hints);
}
