/* A room on a server, as one device takes part in it.
 *
 * The network is served while client_sleep waits, and what arrives is only put aside. The room
 * changes in client_update alone, so never under a front end that is drawing it. An action names
 * the revision that the front end was given, which makes it safe to repeat until it is answered. */
#pragma once

#include "core/dice/proof.h"
#include "play/room/presence.h"
#include "play/room/reaction.h"
#include "terminal/remote/room_link.h"
#include "terminal/remote/snapshot.h"

#include <signal.h>

typedef struct Client Client;

typedef struct {
    RoomLink link;
    Snapshot now;
    Table table;      /* In a rematch's lobby, still the game before. */
    unsigned reloads; /* How often the table was replaced, and not just played on. */
    bool seen_start;  /* The last time was when its game left the lobby. */
    bool undone;      /* The last time was for an undo. */
    Witness witness;  /* For the game of `now`. */
    ColourSet ours;
    int64_t refused_rev; /* An only move that was refused must not be sent again and again. */
    bool busy;           /* Something that was asked for has not shown in `now` yet. */
    bool offline;
    bool vanished; /* The server no longer has the room. */
    bool unstored; /* The keys could not be kept, so leaving loses the seats. */
    Presence presence[COLOUR_COUNT];
    Presence host;
    ColourSet replaceable; /* The seats for which the server offers a stand-in. */
    size_t spectators;
} RemoteRoom;

typedef enum {
    NOTICE_REACTION,
    NOTICE_DROPPED, /* A proposal was refused or withdrawn. */
    NOTICE_PROBLEM,
} NoticeKind;

typedef struct {
    NoticeKind kind;
    Colour colour;
    Reaction reaction;
    Problem problem;
} Notice;

typedef struct {
    RoomLink link;
    char code[ROOM_CODE_SIZE]; /* Digits, for a link that names no room. */
    Colour seat;               /* Or COLOUR_NONE. */
    Seat person;               /* Who would sit there. */
    bool sits; /* Takes the first free seat, unless it has one or `seat` names one. */
    bool watches;
} JoinOptions;

/* Blocks until the room is known and the seats are held. NULL if that fails. */
Client *client_open(const JoinOptions *options, Problem *problem);
void client_close(Client *client);

const RemoteRoom *client_room(const Client *client);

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
void client_roll(Client *client, int real_die);
void client_move(Client *client, Step from);
void client_undo(Client *client, const UndoPlan *plan);
void client_end(Client *client);
void client_rematch(Client *client);
void client_react(Client *client, Reaction reaction);

/* Says yes or no to remote_alert. False if it takes no such answer. */
bool client_answer(Client *client, bool yes);

/* What the game waits for from this device. */
Wait remote_wait(const RemoteRoom *remote);

/* Whether this device may change the rules and start. */
bool remote_leads(const RemoteRoom *remote);

/* What needs attention beside the game itself, the most pressing first. */
typedef enum {
    ALERT_VANISHED,
    ALERT_OFFLINE,
    ALERT_ASKED,    /* Yes agrees to the proposal, and no refuses it. */
    ALERT_STOOD_IN, /* Yes takes our seat back. */
    ALERT_ABSENT,   /* Yes lets a bot stand in for someone who is being waited for. */
    ALERT_ASKING,   /* No withdraws our consent. */
    ALERT_NONE,
} AlertKind;

typedef struct {
    AlertKind kind;
    Colour colour; /* Whom it is about. */
} Alert;

Alert remote_alert(const RemoteRoom *remote);
