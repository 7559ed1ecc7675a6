/* One room, as a state machine with no I/O, clock or randomness of its own.
 *
 * A change is made on a draft, so that nothing is shown before it is stored:
 * room_draft, then room_join or room_act, room_advance for the bots, and room_seal.
 * A draft that was refused, or could not be stored, is thrown away. */
#pragma once

#include "play/game/game.h"
#include "play/room/rev_index.h"
#include "play/room/setup_json.h"
#include "play/room/tokens.h"
#include "play/room/verdict.h"

enum {
    SALT_MAX_DIGITS = 64
};

/* Who holds a person's seat. All zeros is a seat that nobody holds. */
typedef struct {
    Digest token;
    Digest person; /* The same for the seats of one key. */
    char salt[SALT_MAX_DIGITS + 1];
    bool host;
} Holder;

typedef enum {
    PROPOSAL_NONE,
    PROPOSAL_UNDO,
    PROPOSAL_END,
    PROPOSAL_COUNT,
} ProposalKind;

typedef struct {
    ProposalKind kind;
    Colour by;
    UndoKind undo;
    ColourSet agreed;
} Proposal;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    RoomId id;
    RoomCode code;
    uint64_t rev;
    unsigned game_number; /* From 1. */
    Digest host;
    Setup setup;
    Holder holders[COLOUR_COUNT];
    Score earlier; /* The wins before this game. */
    bool started;
    bool from_device; /* This game was begun at a device, which therefore knows its secret. */
    Proposal proposal;
    Game game; /* In the lobby, the game as it would begin now. */
    RevIndex revs;
    bool reshaped; /* This rev differs from the last by more than new rolls and moves. */
} Room;

/* Whose token a request carries. */
typedef struct {
    Colour seat; /* Or COLOUR_NONE. */
    bool host;
} Caller;

/* What an action needs to know of the world. */
typedef struct {
    ColourSet here;
    bool host_gone;
    Secret (*new_secret)(void);
    const Oracle *oracle;
} Surroundings;

/* A sealed room at rev 1, in its lobby. This and room_draft give NULL when memory runs out. */
Room *room_create(RoomId id, RoomCode code, const Digest *host, const Setup *setup,
                  const Secret *secret);

/* The same, but with the unfinished game of `record` already running, and its people's seats open.
 * The game keeps its dice; `spare` is the secret for one that has lost its own. It takes the record
 * over in every case. */
Room *room_create_from(RoomId id, RoomCode code, const Digest *host, Record *record, bool hints,
                       const Secret *spare);

Room *room_draft(const Room *room);
void room_free(Room *room);

/* Gives a draft the next rev. False when memory runs out. */
bool room_seal(Room *draft);

/* Seats the sender of `body`, whose key is `spare_key` if it brings none. A join that only repeats
 * an earlier one leaves `reshaped` false, and need not be stored. */
Verdict room_join(Room *draft, Colour colour, const json_t *body, Caller caller,
                  const char *spare_key, Token *token);

/* Checks in this order: the token, the form, the rev, whose it is to do, and the rules. */
Verdict room_act(Room *draft, const json_t *body, Caller caller, const Surroundings *surroundings);

/* Whether a bot is to roll or move. A stand-in does so only while the room is `attended`. */
bool room_waits_for_bot(const Room *room, bool attended);

/* As game_advance. */
bool room_advance(Room *draft, bool attended, const Oracle *oracle);

Caller room_identify(const Room *room, const Digest *token);
bool caller_is_known(Caller caller);

/* The seats that people hold. */
ColourSet room_held(const Room *room);

/* All the seats of whoever holds `seat`; none for COLOUR_NONE. */
ColourSet room_person(const Room *room, Colour seat);

/* What an undo by the players of `seats` would take back. False if there is nothing. */
bool room_plan_undo(const Room *room, ColourSet seats, UndoKind kind, UndoPlan *plan);

bool room_is_over(const Room *room);

/* The record of the current game, for the caller to free. It has the secret once the game is
 * over. NULL when memory runs out. */
char *room_record(const Room *room);
