/* Reading an action, and the checks that all of them share. */
#include "play/room/actions.h"
#include "core/rules/notation.h"
#include "play/room/fields.h"

#include <string.h>

typedef bool ActionReader(const Room *room, const json_t *body, Action *action, Problem *problem);

static bool read_configure(const Room *room, const json_t *body, Action *action, Problem *problem) {
    action->setup = room->setup;
    return setup_read_json(body, &action->setup, problem) &&
           setup_check_bots(action->surroundings->oracle, &action->setup, problem);
}

static bool read_roll(const Room *room, const json_t *body, Action *action, Problem *problem) {
    if (!room->setup.real_die) {
        return true;
    }
    int64_t die = 0;
    bool read = field_number(body, "die", 1, DIE_FACES, &die, problem);
    action->die = (int)die;
    return read && (die != 0 || field_refuse("die", "what the real die shows", problem));
}

static bool read_move(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    const char *move = json_string_value(json_object_get(body, "move"));
    if (move == NULL) {
        return field_refuse("move", "a move such as \"0-1\"", problem);
    }
    return notation_read_move(move, &action->move, problem);
}

static bool read_undo(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    return field_undo_kind(body, &action->undo, problem);
}

static bool read_stand_in(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    return field_colour(body, "seat", &action->seat, problem);
}

typedef struct {
    const char *word;
    bool needs_seat;
    ActionReader *read; /* NULL if it has no fields of its own. */
    ActionHandler *handle;
} ActionKind;

static const ActionKind KINDS[] = {
    {"roll", true, read_roll, turn_roll},
    {"move", true, read_move, turn_move},
    {"start", false, NULL, lobby_start},
    {"configure", false, read_configure, lobby_configure},
    {"leave", true, NULL, lobby_leave},
    {"undo", true, read_undo, consent_undo},
    {"end", true, NULL, consent_end},
    {"decline", true, NULL, consent_decline},
    {"stand-in", true, read_stand_in, turn_stand_in},
    {"reclaim", true, NULL, turn_reclaim},
    {"rematch", false, NULL, lobby_rematch},
};

static const ActionKind *find_kind(const char *word) {
    for (size_t i = 0; word != NULL && i < sizeof KINDS / sizeof KINDS[0]; i++) {
        if (strcmp(word, KINDS[i].word) == 0) {
            return &KINDS[i];
        }
    }
    return NULL;
}

Verdict room_act(Room *draft, const json_t *body, Caller caller, const Surroundings *surroundings) {
    if (!caller_is_known(caller)) {
        return verdict_of(STATUS_NO_TOKEN, "an action needs the token of a seat or of the host");
    }
    const json_t *rev = json_object_get(body, "rev");
    const ActionKind *kind = find_kind(json_string_value(json_object_get(body, "action")));
    if (!json_is_integer(rev) || json_integer_value(rev) < 0 || kind == NULL) {
        return verdict_of(STATUS_MALFORMED,
                          "the body must be a JSON object with a \"rev\" and a known \"action\"");
    }
    Action action = {.caller = caller, .surroundings = surroundings, .seat = COLOUR_NONE};
    Problem problem;
    if (kind->read != NULL && !kind->read(draft, body, &action, &problem)) {
        return verdict_from_problem(STATUS_MALFORMED, &problem);
    }
    if ((uint64_t)json_integer_value(rev) != draft->rev) {
        return verdict_of(STATUS_STALE, "the room is not at that rev");
    }
    if (kind->needs_seat && caller.seat == COLOUR_NONE) {
        return verdict_of(STATUS_NOT_YOURS, "that needs a seat's token");
    }
    return kind->handle(draft, &action);
}
