/* Reading an action, and the checks that all of them share. */
#include "play/room/actions.h"
#include "core/rules/notation.h"
#include "core/table/seating.h"
#include "play/room/fields.h"
#include "play/room/view.h"

#include <string.h>

typedef bool ActionReader(const Room *room, const json_t *body, Action *action, Problem *problem);

/* A handicap is for a player, so a bot that takes over a child's seat does not inherit it. */
static void drop_inherited_handicaps(const Setup *before, Setup *after) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (after->seats[colour].kind != before->seats[colour].kind &&
            after->handicaps.of[colour] == before->handicaps.of[colour]) {
            after->handicaps.of[colour] = HANDICAP_NONE;
        }
    }
}

static bool read_configure(const Room *room, const json_t *body, Action *action, Problem *problem) {
    action->setup = room->setup;
    if (!setup_read_json(body, &action->setup, problem)) {
        return false;
    }
    drop_inherited_handicaps(&room->setup, &action->setup);
    if (json_object_get(body, "rules") == NULL && json_object_get(body, "pieces") == NULL) {
        seating_close(&action->setup, setup_seats(&room->setup));
    }
    return setup_check_bots(action->surroundings->oracle, &action->setup, problem);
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

static bool read_seat(const Room *room, const json_t *body, Action *action, Problem *problem) {
    return read_stand_in(room, body, action, problem) &&
           (action->seat != COLOUR_NONE || field_refuse("seat", "a colour", problem));
}

static bool read_request(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    int64_t id = 0;
    bool read = field_number(body, "request", 1, UINT32_MAX, &id, problem);
    action->request = (uint32_t)id;
    return read && (id != 0 || field_refuse("request", "the id of a request", problem));
}

static bool read_rename(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    return field_name(body, &action->named, problem) &&
           (action->named.kind == SEAT_PERSON || field_refuse("name", "text", problem));
}

/* An empty one takes the room's name away. */
static bool read_name(const Room *room, const json_t *body, Action *action, Problem *problem) {
    const char *name = json_string_value(json_object_get(body, "name"));
    return (name != NULL && name[0] == '\0') || read_rename(room, body, action, problem);
}

static bool read_face(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    action->face = json_string_value(json_object_get(body, "face"));
    size_t letters = action->face != NULL ? strspn(action->face, "abcdefghijklmnopqrstuvwxyz") : 0;
    return (letters > 0 && letters < FACE_SIZE && action->face[letters] == '\0') ||
           field_refuse("face", "1 to 15 lower-case letters", problem);
}

static bool read_on(const Room *room, const json_t *body, Action *action, Problem *problem) {
    (void)room;
    action->on = true;
    return field_flag(body, "on", &action->on, problem);
}

typedef enum {
    BY_SEAT,
    BY_KEEPER,  /* A seat; once all of those have gone, and may have lost their keys, the host. */
    BY_LEADER,  /* The host; once the host has gone, any player. */
    BY_STARTER, /* A leader; once the start is overdue, whoever is ready. */
    BY_PLAYER,  /* The host, and whoever has a seat or has had one in a game. */
    BY_ANYONE,  /* Of the room's people. */
} Sender;

/* How old the rev of an action may be. Incidental changes never count. */
typedef enum {
    AT_LATEST,
    AT_PROPOSAL, /* An answer does not mind the other answers. */
    AT_SETUP,    /* Doing it twice does no harm, so any rev of this set-up will do. */
} RevNeeded;

typedef struct {
    const char *word;
    Sender sender;
    RevNeeded rev;
    bool in_lobby_only;
    ActionReader *read; /* NULL if it has no fields of its own. */
    ActionHandler *handle;
} ActionKind;

static const ActionKind KINDS[] = {
    {"roll", BY_SEAT, AT_LATEST, false, read_roll, turn_roll},
    {"move", BY_SEAT, AT_LATEST, false, read_move, turn_move},
    {"stand-in", BY_SEAT, AT_LATEST, false, read_stand_in, turn_stand_in},
    {"reclaim", BY_SEAT, AT_SETUP, false, NULL, turn_reclaim},
    {"auto", BY_SEAT, AT_SETUP, false, read_on, turn_auto},
    {"undo", BY_SEAT, AT_PROPOSAL, false, read_undo, consent_undo},
    {"end", BY_SEAT, AT_PROPOSAL, false, NULL, consent_end},
    {"decline", BY_SEAT, AT_PROPOSAL, false, NULL, consent_decline},
    {"start", BY_STARTER, AT_LATEST, true, NULL, lobby_start},
    {"configure", BY_LEADER, AT_LATEST, true, read_configure, lobby_configure},
    {"name", BY_LEADER, AT_SETUP, false, read_name, lobby_name},
    {"ready", BY_SEAT, AT_SETUP, true, read_on, lobby_ready},
    {"rematch", BY_PLAYER, AT_LATEST, false, NULL, lobby_rematch},
    {"leave", BY_SEAT, AT_LATEST, true, NULL, seats_leave},
    {"quit", BY_SEAT, AT_LATEST, false, NULL, seats_quit},
    {"free", BY_LEADER, AT_LATEST, true, read_seat, seats_free},
    {"swap", BY_SEAT, AT_LATEST, true, read_seat, seats_swap},
    {"rename", BY_ANYONE, AT_SETUP, false, read_rename, seats_rename},
    {"face", BY_SEAT, AT_SETUP, false, read_face, seats_face},
    {"admit", BY_KEEPER, AT_SETUP, false, read_request, seat_requests_admit},
    {"refuse", BY_KEEPER, AT_SETUP, false, read_request, seat_requests_refuse},
};

static const ActionKind *find_kind(const char *word) {
    for (size_t i = 0; word != NULL && i < sizeof KINDS / sizeof KINDS[0]; i++) {
        if (strcmp(word, KINDS[i].word) == 0) {
            return &KINDS[i];
        }
    }
    return NULL;
}

/* A key with several seats says `as` which it acts. */
static bool read_sender(const Room *room, const json_t *body, Caller *caller, Problem *problem) {
    Colour seat = caller->seat;
    if (!field_colour(body, "as", &seat, problem)) {
        return false;
    }
    if (seat != caller->seat) {
        bool is_own = colour_in(caller->own_seats, seat);
        caller->seat = is_own ? seat : COLOUR_NONE;
        caller->person = is_own ? room->holders[seat].person : NOBODY;
    }
    return true;
}

static bool answers_proposal(const Room *room, const ActionKind *kind, Colour seat, uint64_t rev) {
    ProposalKind standing = room->proposal.kind;
    if (standing == PROPOSAL_NONE || rev < room->proposal.rev || seat == COLOUR_NONE) {
        return false;
    }
    bool is_answer =
        kind->handle == consent_decline || strcmp(kind->word, PROPOSAL_WORDS[standing]) == 0;
    return is_answer && colour_in(consent_waiting(room), seat);
}

static bool is_fresh(const Room *room, const ActionKind *kind, const json_t *body, Colour seat) {
    uint64_t rev = (uint64_t)json_integer_value(json_object_get(body, "rev"));
    const char *stamp = json_string_value(json_object_get(body, "stamp"));
    if (rev > room->rev) {
        return false;
    }
    if (kind->rev == AT_SETUP) {
        return rev >= room->setup_rev;
    }
    if (stamp != NULL && strcmp(stamp, room_stamp(room).text) != 0) {
        return false;
    }
    return rev >= room->play_rev ||
           (kind->rev == AT_PROPOSAL && answers_proposal(room, kind, seat, rev));
}

static bool leads(const Room *room, const Action *action) {
    return action->caller.host || (action->surroundings->host_gone && !room->setup.days);
}

static Verdict check_sender(const Room *room, Sender sender, const Action *action) {
    Caller caller = action->caller;
    bool has_played =
        caller.person != NOBODY && people_at(&room->people, caller.person)->row.games > 0;
    bool is_player = caller.host || caller.seat != COLOUR_NONE || has_played;
    bool host_is_alone = caller.host && !action->surroundings->attended;
    bool needs_seat = sender == BY_SEAT || (sender == BY_KEEPER && !host_is_alone);
    if (needs_seat && caller.seat == COLOUR_NONE) {
        return verdict_of(STATUS_NOT_YOURS, "that needs a seat's token");
    }
    bool is_for_leader =
        sender == BY_LEADER || (sender == BY_STARTER && !lobby_has_waited(room, action));
    if (is_for_leader && !leads(room, action)) {
        return verdict_of(STATUS_NOT_YOURS, "that is for the host to do");
    }
    if (sender != BY_ANYONE && !is_player) {
        return verdict_of(STATUS_NOT_YOURS, "that is for the players to do");
    }
    return VERDICT_OK;
}

static Verdict refuse_stale(void) {
    return verdict_of(STATUS_STALE, "the room is not at that rev");
}

static Verdict carry_out(Room *draft, const ActionKind *kind, const Action *action) {
    Verdict verdict = check_sender(draft, kind->sender, action);
    if (verdict.status != STATUS_OK) {
        return verdict;
    }
    if (kind->in_lobby_only && draft->started) {
        return verdict_of(STATUS_AGAINST_RULES, "the game has begun");
    }
    draft->same_wait = (turn_person_to_play(draft) & ~room_person(draft, action->caller.seat)) != 0;
    verdict = kind->handle(draft, action);
    turn_end_time_out(draft);
    return verdict;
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
    if (!read_sender(draft, body, &action.caller, &problem) ||
        (kind->read != NULL && !kind->read(draft, body, &action, &problem))) {
        return verdict_from_problem(STATUS_MALFORMED, &problem);
    }
    if (!is_fresh(draft, kind, body, action.caller.seat)) {
        return refuse_stale();
    }
    Verdict verdict = carry_out(draft, kind, &action);
    /* Then it is most likely a repeat of an action that was done. */
    bool is_old = (uint64_t)json_integer_value(rev) < draft->play_rev;
    return verdict.status == STATUS_AGAINST_RULES && is_old ? refuse_stale() : verdict;
}
