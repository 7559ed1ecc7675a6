/* A room on a server, as one device takes part in it.
 *
 * The network is served while client_sleep waits, and what arrives is only put aside. The room
 * changes in client_update alone, so never under a face that is drawing it. An action names the
 * revision that the face was given, which makes it safe to repeat until it is answered. */
#pragma once

#include "core/dice/proof.h"
#include "terminal/remote/link.h"
#include "terminal/remote/snapshot.h"

#include <signal.h>

typedef struct Client Client;

typedef enum {
    ATTENDANCE_UNKNOWN,
    ATTENDANCE_HERE,
    ATTENDANCE_AWAY,
    ATTENDANCE_GONE,
} Attendance;

typedef enum {
    CHEER_CALM,
    CHEER_BRAVO,
    CHEER_OOPS,
    CHEER_LUCKY,
    CHEER_THANKS,
    CHEER_NUDGE,
    CHEER_COUNT,
} Cheer;

typedef struct {
    Link link;
    Snapshot now;
    Table table;      /* In a rematch's lobby, still the game before. */
    unsigned reloads; /* How often the table was replaced, and not just played on. */
    bool seen_start;  /* The last time was when its game left the lobby. */
    bool undone;      /* The last time was for an undo. */
    Witness witness;  /* For the game of `now`. */
    ColourSet ours;
    bool busy; /* Something that was asked for has not shown in `now` yet. */
    bool offline;
    bool vanished; /* The server no longer has the room. */
    bool unstored; /* The keys could not be kept, so leaving loses the seats. */
    Attendance attendance[COLOUR_COUNT];
    Attendance host;
    size_t spectators;
} Visit;

typedef enum {
    NOTICE_CHEER,
    NOTICE_DROPPED, /* A proposal was refused or withdrawn. */
    NOTICE_PROBLEM,
} NoticeKind;

typedef struct {
    NoticeKind kind;
    Colour colour;
    Cheer cheer;
    Problem problem;
} Notice;

typedef struct {
    Link link;
    char code[ROOM_CODE_SIZE]; /* Digits, for a link that names no room. */
    Colour seat;               /* Or COLOUR_NONE. */
    Seat person;               /* Who would sit there. */
    bool sits; /* Takes the first free seat, unless it has one or `seat` names one. */
    bool watches;
} Arrival;

/* Blocks until the room is known and the seats are held. NULL if that fails. */
Client *client_open(const Arrival *arrival, Problem *problem);
void client_close(Client *client);

const Visit *client_visit(const Client *client);

typedef enum {
    WAKE_TIME,
    WAKE_INPUT,
    WAKE_OTHER, /* News for client_update, or a signal. */
} Wake;

/* Sleeps until `descriptor` can be read, unless that is -1, and for at most `milliseconds`, unless
 * that is. `mask` is as for pselect. */
Wake client_sleep(Client *client, int descriptor, int milliseconds, const sigset_t *mask);

bool client_has_news(const Client *client);
void client_update(Client *client);

/* Takes the oldest notice. False if there is none. */
bool client_take_notice(Client *client, Notice *notice);

/* These return at once. While an action is unanswered, another is dropped. */
void client_sit(Client *client, Colour colour, const Seat *person);
void client_stand_up(Client *client, Colour colour);
void client_start(Client *client);
void client_set_rules(Client *client, const Rules *rules);
void client_set_hints(Client *client, bool allowed);
void client_roll(Client *client, int typed_die);
void client_move(Client *client, Step from);
bool client_undo(Client *client, bool skip_forced); /* False if there is nothing to take back. */
void client_end(Client *client);
void client_rematch(Client *client);
void client_cheer(Client *client, Cheer cheer);

/* Says yes or no to visit_matter. False if it takes no such answer. */
bool client_answer(Client *client, bool yes);

/* What the game waits for from this device. */
Wait visit_wait(const Visit *visit);

/* Whether this device may change the rules and start. */
bool visit_leads(const Visit *visit);

/* What needs attention beside the game itself, the most pressing first. */
typedef enum {
    MATTER_VANISHED,
    MATTER_OFFLINE,
    MATTER_ASKED,    /* Yes agrees to the proposal, and no refuses it. */
    MATTER_STOOD_IN, /* Yes takes our seat back. */
    MATTER_ABSENT,   /* Yes lets a bot stand in for someone who is being waited for. */
    MATTER_ASKING,   /* No withdraws our consent. */
    MATTER_NONE,
} MatterKind;

typedef struct {
    MatterKind kind;
    Colour colour; /* Whom it is about. */
} Matter;

Matter visit_matter(const Visit *visit);
