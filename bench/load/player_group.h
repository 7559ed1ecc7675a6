/* Four people who make a room, each watch its stream, and play game after game in it. They act
 * once all of them have seen the last action, and pick among the legal moves by chance. */
#pragma once

#include "load/child.h"
#include "load/connection.h"

enum {
    GROUP_SIZE = 4,
    WORD_BYTES = 80,
};

typedef struct PlayerGroup PlayerGroup;

/* What all the groups share. */
typedef struct {
    struct event_base *base;
    const Child *servers; /* A room's streams are spread over them. */
    size_t server_count;
    size_t bots;       /* How many seats are bots'. Their people only watch. */
    double pause;      /* The mean, in seconds, before each action. */
    bool lean;         /* They ask for only what has changed, as the page does. */
    bool playing;      /* While it is false, nobody begins an action. */
    bool expects_stop; /* Then a 503 is no reason to give up. */
    size_t busy;       /* The groups that wait for the server. */
    size_t losses;     /* Connections that the server has closed. */
    unsigned short chance[3];

    /* Each may be NULL. */
    void (*answered)(const PlayerGroup *group, const char *view);
    void (*shown)(const PlayerGroup *group, double seconds_since_action);
    void *context;
} Load;

typedef struct {
    PlayerGroup *group;
    char token[WORD_BYTES];
    Connection stream;
    uint64_t seen; /* The latest rev that its stream has shown. */
} Person;

struct PlayerGroup {
    Load *load;
    size_t number;
    char room[WORD_BYTES];
    char host[WORD_BYTES];
    Person people[GROUP_SIZE];
    size_t seated;
    Connection requests;
    struct event *pause;
    bool busy;
    bool asking;
    bool awaits_view; /* From a stream, since the answer was brief. */
    double acted_at;  /* 0 while no action is under way. */
    uint64_t rev;     /* Of the last answer. */
    const char *next_token;
    char next_action[2 * WORD_BYTES];
};

/* Makes its room, or returns to it after group_leave. It is busy until its streams are open. */
void group_join(PlayerGroup *group, Load *load, size_t number);

/* Has it go on, after the load was not `playing`. */
void group_play(PlayerGroup *group);

/* The bytes that its open connections have had. */
size_t group_received(const PlayerGroup *group);

/* Closes its connections. */
void group_leave(PlayerGroup *group);

/* Has the groups from `first` up to `end` join, and waits for them. */
void load_gather(Load *load, PlayerGroup *groups, size_t first, size_t end);

/* The actions that are under way at the end are waited for, so the slowest count too. */
void load_play(Load *load, PlayerGroup *groups, size_t count, double seconds);

/* Runs the event loop for so long. */
void load_run(Load *load, double seconds);

/* Stops the play, and runs the event loop until no group is busy. */
void load_drain(Load *load);
