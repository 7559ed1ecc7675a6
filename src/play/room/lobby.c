/* Taking seats, and all else that happens between games. */
#include "play/room/actions.h"
#include "play/room/fields.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_MAX_BYTES = 256
};

static bool put_salts(Room *room) {
    char salts[COLOUR_COUNT * (SALT_MAX_DIGITS + 2)] = "";
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *salt = room->holders[colour].salt;
        size_t used = strlen(salts);
        snprintf(salts + used, sizeof salts - used, "%s%s", used > 0 && *salt ? "," : "", salt);
    }
    return record_set_header(&room->game.table.record, "salts", salts[0] != '\0' ? salts : NULL);
}

/* Makes the game follow the set-up and the seats. False when memory runs out. */
static bool reset_game(Room *room) {
    Game *game = &room->game;
    bool real_die = room->setup.real_die;
    DiceSource dice = {.kind = real_die ? DICE_REAL : DICE_SECRET, .secret = game->dice.secret};
    room->reshaped = true;
    game_free(game);
    return game_start(game, &room->setup, &room->earlier, dice) &&
           dice_source_commit(&dice, &game->table.record) && (real_die || put_salts(room));
}

bool lobby_open(Room *room, const Secret *secret) {
    room->game_number++;
    room->game.dice.secret = *secret;
    room->started = false;
    room->from_device = false;
    room->proposal = (Proposal){0};
    rev_index_clear(&room->revs);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        room->holders[colour].salt[0] = '\0';
    }
    return reset_game(room);
}

typedef struct {
    Seat seat; /* SEAT_EMPTY if no name was sent. */
    const char *key;
    const char *salt;
} Joining;

static bool is_salt(const char *text) {
    size_t digits = strspn(text, "0123456789abcdef");
    return digits > 0 && digits <= SALT_MAX_DIGITS && text[digits] == '\0';
}

static bool read_joining(const json_t *body, Joining *joining, Problem *problem) {
    const char *name = NULL;
    if (!field_text(body, "name", &name, problem) ||
        !field_text(body, "key", &joining->key, problem) ||
        !field_text(body, "salt", &joining->salt, problem) ||
        (name != NULL && !seat_read(name, &joining->seat, problem))) {
        return false;
    }
    if (joining->seat.kind == SEAT_BOT) {
        return problem_set(problem, "a name cannot begin with bot:");
    }
    if (joining->key[0] == '\0' || strlen(joining->key) > KEY_MAX_BYTES) {
        return field_refuse("key", "1 to 256 bytes long", problem);
    }
    return joining->salt == NULL || is_salt(joining->salt) ||
           field_refuse("salt", "1 to 64 lower-case hex digits", problem);
}

/* Takes a new name and a first salt, which only the lobby does. */
static bool settle_in(Room *room, Colour colour, const Joining *joining) {
    Seat *seat = &room->setup.seats[colour];
    Holder *holder = &room->holders[colour];
    if (joining->seat.kind == SEAT_PERSON && strcmp(seat->name, joining->seat.name) != 0) {
        *seat = joining->seat;
        room->reshaped = true;
    }
    if (joining->salt != NULL && holder->salt[0] == '\0') {
        snprintf(holder->salt, sizeof holder->salt, "%s", joining->salt);
        room->reshaped = true;
    }
    return !room->reshaped || reset_game(room);
}

Verdict room_join(Room *draft, Colour colour, const json_t *body, Caller caller,
                  const char *spare_key, Token *token) {
    SeatKind kind = draft->setup.seats[colour].kind;
    if (kind == SEAT_EMPTY) {
        return verdict_of(STATUS_NOT_FOUND, "this room has no such seat");
    }
    Problem problem;
    Joining joining = {.key = spare_key};
    if (!json_is_object(body)) {
        return verdict_of(STATUS_MALFORMED, "the body must be a JSON object");
    }
    if (!read_joining(body, &joining, &problem)) {
        return verdict_from_problem(STATUS_MALFORMED, &problem);
    }
    Holder *holder = &draft->holders[colour];
    Digest person = digest_of_key(&draft->id, joining.key);
    bool returning = digest_equal(&person, &holder->person);
    bool keeps_name =
        returning || (draft->started && !digest_is_set(&holder->token) && kind == SEAT_PERSON);
    if (!keeps_name && joining.seat.kind == SEAT_EMPTY) {
        return verdict_of(STATUS_MALFORMED, "taking a seat needs a \"name\"");
    }
    if (!returning && (kind == SEAT_BOT || digest_is_set(&holder->token))) {
        return verdict_of(STATUS_TAKEN, "that seat is taken");
    }
    *token = token_for_seat(&draft->id, joining.key, colour);
    draft->reshaped = !returning || (caller.host && !holder->host);
    holder->token = digest_of(token->text);
    holder->person = person;
    holder->host = holder->host || caller.host;
    return verdict_of_memory(draft->started || settle_in(draft, colour, &joining));
}

static Verdict check_in_lobby(const Room *room) {
    return room->started ? verdict_of(STATUS_AGAINST_RULES, "the game has begun") : VERDICT_OK;
}

static Verdict check_leads_lobby(const Room *room, const Action *action) {
    if (!action->caller.host && !action->surroundings->host_gone) {
        return verdict_of(STATUS_NOT_YOURS, "that is for the host to do");
    }
    return check_in_lobby(room);
}

Verdict lobby_start(Room *room, const Action *action) {
    Verdict verdict = check_leads_lobby(room, action);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    if (room_held(room) != table_people(&room->game.table)) {
        return verdict_of(STATUS_AGAINST_RULES, "a seat is still free");
    }
    room->started = true;
    room->reshaped = true;
    return verdict_of_memory(!setup_rolls_for_first(&room->setup) ||
                             game_begin_opening(&room->game));
}

static void vacate(Room *room, Colour colour) {
    room->holders[colour] = (Holder){0};
    room->earlier.wins[colour] = 0;
}

Verdict lobby_configure(Room *room, const Action *action) {
    Verdict verdict = check_leads_lobby(room, action);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (action->setup.seats[colour].kind != room->setup.seats[colour].kind) {
            vacate(room, colour);
        }
        /* A real die shows no commitment, and a salt counts only once one has been shown. */
        if (action->setup.real_die != room->setup.real_die) {
            room->holders[colour].salt[0] = '\0';
        }
    }
    room->setup = action->setup;
    return verdict_of_memory(reset_game(room));
}

Verdict lobby_leave(Room *room, const Action *action) {
    Verdict verdict = check_in_lobby(room);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    vacate(room, action->caller.seat);
    room->setup.seats[action->caller.seat] = (Seat){SEAT_PERSON, FREE_SEAT_NAME};
    return verdict_of_memory(reset_game(room));
}

Verdict lobby_rematch(Room *room, const Action *action) {
    if (!room_is_over(room)) {
        return verdict_of(STATUS_AGAINST_RULES, "the game is not over");
    }
    room->earlier = score_of(&room->game.table);
    Secret secret = action->surroundings->new_secret();
    return verdict_of_memory(lobby_open(room, &secret));
}
