/* A room on a server, as one device takes part in it.
 *
 * The network is served while client_sleep waits, and what arrives is only put aside. The room
 * changes in client_update alone, so never under a front end that is drawing it. An action names
 * the revision that the front end was given, which makes it safe to repeat until it is answered. */
#pragma once

#include "core/dice/proof.h"
#include "play/room/news.h"
#include "play/room/presence.h"
#include "play/room/reaction.h"
#include "terminal/remote/room_link.h"
#include "terminal/remote/snapshot.h"

#include <signal.h>

typedef struct Client Client;

typedef enum {
    CONNECTION_GOOD,
    CONNECTION_SLOW, /* An answer is overdue. */
    CONNECTION_DOWN,
    CONNECTION_NO_STORE, /* The server answers, but its database does not. */
} ConnectionHealth;

typedef struct {
    RoomLink link;
    RoomLink for_guests; /* The same, at an address that other devices can reach. */
    Seat person;         /* The name to offer for a seat. */
    bool only_watches;
    Snapshot now;
    Table table;      /* In a rematch's lobby, still the game before. */
    unsigned reloads; /* How often the table was replaced, and not just played on. */
    bool seen_start;  /* The last time was when its game left the lobby. */
    bool undone;      /* The last time was for an undo. */
    bool restored;    /* The last time was because the server had lost the game's latest part. */
    size_t missed;    /* In a game over days, the rolls of the first table that are new here. */
    bool at_ending;   /* Others have opened the next lobby, and this device has not followed. */
    Witness witness;  /* For the game of `now`. */
    Witness ending_witness; /* For the game before. */
    ColourSet ours;
    bool hosting;
    bool asking;         /* For a seat. */
    bool signed_out;     /* Its person has moved to another device. */
    int64_t refused_rev; /* An only move that was refused must not be sent again and again. */
    bool busy;           /* Something that was asked for has not shown in `now` yet. */
    ConnectionHealth connection;
    bool vanished; /* The server no longer has the room. */
    bool unstored; /* The keys could not be kept, so leaving loses the seats. */
    Presence presence[COLOUR_COUNT];
    Presence host;
    ColourSet replaceable; /* The seats for which the server offers a stand-in. */
    size_t spectators;
    bool typing;  /* Someone is typing a name. */
    bool overdue; /* Whoever is ready may start. */
} RemoteRoom;

typedef enum {
    NOTICE_REACTION,
    NOTICE_NEWS,
    NOTICE_RESTORED,
    NOTICE_UNANSWERED, /* Our request for a seat ran out. */
    NOTICE_PROBLEM,
} NoticeKind;

typedef struct {
    NoticeKind kind;
    Colour colour;             /* Who reacts, or whose seat the news is about; or COLOUR_NONE. */
    char name[SEAT_NAME_SIZE]; /* Of that person. */
    Colour by;
    NewsKind news;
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
    /* For a room that is to be made on the link's server: */
    const Setup *new_room;
    ColourSet hosts;       /* Its people who sit at this device. */
    const char *room_name; /* Or NULL. */
    const char *language;  /* A code, for its link's preview. Or NULL. */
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
void client_start(Client *client); /* Without the seats that are still free. */
void client_set_ready(Client *client, bool ready);
void client_set_rules(Client *client, const Rules *rules);
void client_set_hints(Client *client, bool allowed);
void client_set_auto(Client *client, Colour colour, bool on);
void client_roll(Client *client, int real_die);
void client_move(Client *client, Step from);
void client_undo(Client *client, const UndoPlan *plan);
void client_end(Client *client);
void client_react(Client *client, Reaction reaction);
void client_tell_typing(Client *client);

/* Leaves the ending for the next lobby, which it opens if nobody has. */
void client_rematch(Client *client, bool ready);

typedef enum {
    CHANGE_SIT,
    CHANGE_CLAIM, /* "That is me." */
    CHANGE_ASK,   /* For a bot's seat, or an unused colour. */
    CHANGE_RENAME,
    CHANGE_SWAP,
    CHANGE_FREE,
    CHANGE_STEP_AWAY,
    CHANGE_LEAVE,
    CHANGE_COUNT,
} SeatChange;

static inline bool seat_change_needs_name(SeatChange change) {
    return change == CHANGE_SIT || change == CHANGE_ASK || change == CHANGE_RENAME;
}

/* Whether this device can do that with the seat just now. */
bool remote_can_change(const RemoteRoom *remote, SeatChange change, Colour colour);

/* `person` is only read where the change needs a name. */
void client_change_seat(Client *client, SeatChange change, Colour colour, const Seat *person);

/* A seat other than `own` whose person has that name, or COLOUR_NONE. */
Colour remote_namesake(const RemoteRoom *remote, const char *name, Colour own);

/* Says yes or no to remote_alert. False if it takes no such answer. */
bool client_answer(Client *client, bool yes);

/* What the game waits for from this device. */
Wait remote_wait(const RemoteRoom *remote);

/* Whether this device may change the rules and start. */
bool remote_leads(const RemoteRoom *remote);

/* Once everyone has sat down, as the first game over days does. */
bool remote_starts_by_itself(const RemoteRoom *remote);

/* In a game over days, nothing happens until someone else comes by. */
bool remote_waits_for_days(const RemoteRoom *remote);

bool remote_can_start(const RemoteRoom *remote);

/* What needs attention beside the game itself, the most pressing first. */
typedef enum {
    ALERT_VANISHED,
    ALERT_CONNECTION,
    ALERT_ASKED,    /* Yes agrees to the proposal, and no refuses it. */
    ALERT_STOOD_IN, /* Yes takes our seat back. */
    ALERT_WISH,     /* Yes admits someone to a seat, and no refuses. */
    ALERT_SWAP,     /* Yes swaps colours. */
    ALERT_SWAPPING, /* We have asked someone to. */
    ALERT_ABSENT,   /* Yes lets a bot stand in for someone who is being waited for. */
    ALERT_ASKING,   /* No withdraws our consent. */
    ALERT_PROPOSED, /* For someone who watches, and is not asked. */
    ALERT_WISHING,  /* Our request for a seat stands. */
    ALERT_SIGNED_OUT,
    ALERT_WATCHING, /* Without having chosen to. */
    ALERT_READY,    /* Others wait in the next lobby. */
    ALERT_NONE,
} AlertKind;

typedef struct {
    AlertKind kind;
    Colour colour; /* Whom it is about. */
    const SeatWish *wish;
} Alert;

Alert remote_alert(const RemoteRoom *remote);
