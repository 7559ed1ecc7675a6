/* A room at one revision, read from the server's view. Every value in it has been checked, and
 * every name is safe to print. */
#pragma once

#include "play/game/game.h"

typedef struct json_t json_t;

enum {
    ROOM_CODE_SIZE = 9,
    VIEW_STAMP_SIZE = 32,
    MOST_PERSON_ID = 63,
};

typedef enum {
    PROPOSED_NOTHING,
    PROPOSED_UNDO,
    PROPOSED_END,
} Proposed;

/* Someone's request for a seat. */
typedef struct {
    int64_t id;
    Colour colour; /* COLOUR_NONE for a person who has no seat. */
    char name[SEAT_NAME_SIZE];
    bool claims; /* To be a person of the room. */
} SeatWish;

typedef struct {
    int64_t rev;
    char stamp[VIEW_STAMP_SIZE]; /* Empty from a server of the first version. */
    int64_t roster;
    char name[SEAT_NAME_SIZE];
    int64_t game; /* From 1; 0 before any view. */
    char code[ROOM_CODE_SIZE];
    bool lobby;
    bool over;
    Setup setup; /* A free seat is a person with no name. */
    bool real_die;
    bool hints;       /* The host allows them. */
    SecretHex commit; /* Empty until it is shown, and only then can salts be sent. */
    bool from_device; /* The game was begun at a device, which knows its secret. */
    ColourSet free_seats;
    ColourSet ready;
    ColourSet quit;
    int people[COLOUR_COUNT];   /* Their ids, or 0. */
    Colour wants[COLOUR_COUNT]; /* The colour that each would swap for, or COLOUR_NONE. */
    SeatWish wishes[COLOUR_COUNT];
    int wish_count;
    ColourSet salted;
    ColourSet stood_in;
    ColourSet automatic; /* Those with "roll for me". */
    ColourSet undoable;
    unsigned wins[COLOUR_COUNT];
    OpeningRoll opening[MAX_OPENING_ROLLS];
    int opening_count;
    Colour opening_next;
    Proposed proposed;
    Colour proposer;
    UndoPlan undo;     /* What a proposed undo takes back; its `die` is 0 if that is not known. */
    ColourSet awaited; /* Those who are yet to answer the proposal. */
    ColourSet waiting_for; /* Those, or else the person to play. */
    bool held;             /* An only move must wait for its player. */
    Position position;     /* These three mean nothing in the lobby. */
    size_t rolls;
    int die; /* Whose move is pending, or 0. */
} Snapshot;

bool snapshot_read(const json_t *view, Snapshot *snapshot);

/* A member that is a string, or "". */
const char *snapshot_text(const json_t *object, const char *key);

/* A member that is a whole number up to `most`, or 0. */
int64_t snapshot_count(const json_t *object, const char *key, int64_t most);

/* A member that names a colour, or COLOUR_NONE. */
Colour snapshot_colour(const json_t *object, const char *key);

/* A member that lists colours. */
ColourSet snapshot_colours(const json_t *object, const char *key);
