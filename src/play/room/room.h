/* One room, as a state machine with no I/O, clock or randomness of its own.
 *
 * A change is made on a draft, so that nothing is shown before it is stored: room_draft, then
 * room_join, room_act or room_pass_time, room_advance for the bots, and room_seal.
 * A draft that was refused, or could not be stored, is thrown away. */
#pragma once

#include "base/clock.h"
#include "play/game/game.h"
#include "play/room/news.h"
#include "play/room/people.h"
#include "play/room/push_kind.h"
#include "play/room/rev_index.h"
#include "play/room/setup_json.h"
#include "play/room/subscriptions.h"
#include "play/room/verdict.h"

enum {
    SALT_MAX_DIGITS = 64,
    MAX_SEAT_REQUESTS = 4,
    MAX_UNREVIEWED = 32,
    IDLE_TIME = 30 * SECOND,
};

/* Who holds a person's seat. All zeros is a seat that nobody holds. */
typedef struct {
    PersonId person;
    Digest token;
    char salt[SALT_MAX_DIGITS + 1];
    bool ready;
    bool automatic;                   /* "Roll for me". */
    ColourSet wants;                  /* The seat whose holder they have asked to swap, if any. */
    uint64_t pushed[PUSH_KIND_COUNT]; /* What the last push of each kind was about. */
} Holder;

/* From someone who would be a person of the room, or take over from a bot. */
typedef struct {
    uint32_t id;     /* 0 for none. */
    PersonId person; /* Whom they say they are; NOBODY if they ask for `colour`. */
    Colour colour;
    Digest key;
    Digest token;
    char name[SEAT_NAME_SIZE];
    Millis made_at;
    bool refused; /* It is kept until it expires, so that it cannot be made again at once. */
} SeatRequest;

/* A finished game whose luck and accuracy are not yet in the league. */
typedef struct {
    unsigned game_number;
    PersonId people[COLOUR_COUNT];
} UnreviewedGame;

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
    uint64_t rev; /* That first showed it. */
    Millis made_at;
} Proposal;

typedef struct {
    NewsKind kind;
    uint64_t rev;
    Colour by;   /* Who did it; COLOUR_NONE for time, or a host without a seat. */
    Colour seat; /* Whose proposal or seat it was. */
    ProposalKind proposal;
    char name[SEAT_NAME_SIZE]; /* Of whom it concerns, who may have no seat now. */
} News;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    RoomId id;
    RoomCode code;
    uint64_t rev;
    unsigned game_number;              /* From 1. */
    char name[SEAT_NAME_SIZE];         /* Empty without one. */
    char language[LANGUAGE_CODE_SIZE]; /* Its maker's, for previews. Empty in an older room. */
    Digest host;
    Setup setup;
    int pieces_before_turning; /* If a guest turned the board over; otherwise 0. */
    People people;
    Holder holders[COLOUR_COUNT];
    Subscriptions subscriptions;
    Score earlier; /* The wins before this game. */
    bool started;
    bool from_device;    /* This game was begun at a device, which therefore knows its secret. */
    ColourSet quit;      /* The seats whose people have left for good. */
    PersonSet leavers;   /* Who left this game to a bot. */
    ColourSet timed_out; /* The stand-in that plays only this turn. */
    SeatRequest requests[MAX_SEAT_REQUESTS];
    UnreviewedGame unreviewed[MAX_UNREVIEWED];
    unsigned unreviewed_count;
    unsigned last_queued; /* The latest game that has been among them. */
    News news;
    Proposal proposal;
    Game game; /* In the lobby, the game as it would begin now. */
    RevIndex revs;
    uint64_t play_rev;    /* The last that was not `incidental`. */
    uint64_t setup_rev;   /* The last that opened or configured the lobby. */
    uint64_t roster_rev;  /* The last that changed what room_put_caller says to some key. */
    Millis waiting_since; /* For the step that is owed; 0 if that was not stored. */
    bool reshaped;        /* This rev differs from the last by more than new rolls and moves. */
    /* This rev changes nothing that an action rests on, so it makes none stale. Nobody can then
     * stall a game by asking for seats, or by renaming themselves. */
    bool incidental;
    bool same_wait; /* After this rev the same person owes the same step, so their time runs on. */
} Room;

/* A request's bearer, as a token and as a key, since it may be either. All zeros is none. */
typedef struct {
    Digest token;
    Digest key;
} RoomCredential;

/* Who sends a request. */
typedef struct {
    Colour seat; /* Or COLOUR_NONE. */
    bool host;
    PersonId person;
    ColourSet own_seats; /* Those that they may act for: a key may have several. */
} Caller;

/* What a change needs to know of the world. */
typedef struct {
    ColourSet here;
    bool attended; /* Not everyone who has a seat has gone. */
    bool host_gone;
    Millis now; /* Since 1970, as all of a room's times are. */
    Secret (*new_secret)(void);
    const Oracle *oracle;
} Surroundings;

/* What a join gives: a seat's token, or else the id of a request, or else only a person. */
typedef struct {
    Token token;
    uint32_t request;
    PersonId person;
} Joined;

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

/* For a room that was just made or read: a time that was not stored counts from `now`. */
void room_fill_times(Room *room, Millis now);

void room_set_language(Room *room, const char *code);

/* Gives a draft the next rev. False when memory runs out. */
bool room_seal(Room *draft, Millis now);

/* Seats the sender of `body`, whose key is `spare_key` if it brings none, or takes its request.
 * With COLOUR_NONE it joins the room's people without a seat. A join that only repeats an earlier
 * one leaves `reshaped` false, and need not be stored. */
Verdict room_join(Room *draft, Colour colour, const json_t *body, Caller caller,
                  const char *spare_key, Millis now, Joined *joined);

/* Checks in this order: the token, the form, the rev, whose it is to do, and the rules. */
Verdict room_act(Room *draft, const json_t *body, Caller caller, const Surroundings *surroundings);

/* Whether a request or a proposal has expired, or a person's time has run out. */
bool room_is_due(const Room *room, const Surroundings *surroundings);

/* Acts on those. */
void room_pass_time(Room *draft, const Surroundings *surroundings);

/* The people who have kept the others waiting for IDLE_TIME. */
ColourSet room_idle(const Room *room, Millis now);

/* A lobby between games has stood too long, so whoever is ready may start. */
bool room_start_is_overdue(const Room *room, Millis now);

/* Whether the room has a step to play by itself: a bot's, or one of "roll for me". A stand-in plays
 * only while the room is `attended`. */
bool room_has_own_step(const Room *room, bool attended);

/* Plays it. False if there is none, or memory runs out. */
bool room_advance(Room *draft, bool attended, const Oracle *oracle);

RoomCredential room_credential(const RoomId *id, const char *bearer);
Caller room_identify(const Room *room, const RoomCredential *credential);
bool caller_is_known(Caller caller);

/* The seats that people hold. */
ColourSet room_held(const Room *room);

/* All the seats of the key that holds `seat`; none for COLOUR_NONE. */
ColourSet room_person(const Room *room, Colour seat);

/* What an undo by the players of `seats` would take back. False if there is nothing. */
bool room_plan_undo(const Room *room, ColourSet seats, UndoKind kind, UndoPlan *plan);

ColourSet room_seats_of(const Room *room, PersonSet people);

/* The seats whose people have the host's rights. */
ColourSet room_hosts(const Room *room);

bool room_is_over(const Room *room);

/* The record of the current game, for the caller to free. It has the secret once the game is
 * over. NULL when memory runs out. */
char *room_record(const Room *room);
