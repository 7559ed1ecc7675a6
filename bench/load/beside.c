/* What an action and a stream cost, beside another build. The servers take short turns, so that
 * all meet the same machine. See docs/figures.md. */
#include "load/player_group.h"
#include "load/usage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLAYING_ROOMS = 100,
    ACTIONS = 400 * PLAYING_ROOMS, /* Most of a game in each, since its views grow. */
    ACTIONS_IN_TURN = 2000,
    ALL_ROOMS = 2500,
    ACTIONS_IN_ALL_ROOMS = 4 * ALL_ROOMS,
    TRIAL_COUNT = 3,
};

static const double SLICE_SECONDS = 0.1;

typedef struct {
    const char *name;
    Scratch scratch;
    Child server;
    Load load;
    PlayerGroup groups[ALL_ROOMS];
    size_t actions;
    double microseconds; /* These two are for an action. */
    double bytes;
    double megabytes;
} Trial;

/* Static, so that their databases can be removed however the run ends. */
static Trial trials[TRIAL_COUNT];

static void remove_scratches(void) {
    for (size_t i = 0; i < TRIAL_COUNT && trials[i].name != NULL; i++) {
        scratch_remove(&trials[i].scratch);
    }
}

static void on_answered(const PlayerGroup *group, const char *view) {
    (void)view;
    Trial *trial = group->load->context;
    trial->actions += group->acted_at > 0;
}

static void begin(Trial *trial, const char *name, const char *program, bool lean) {
    trial->scratch = scratch_make();
    trial->name = name;
    trial->server = child_start(program, &trial->scratch, (char *[]){NULL});
    trial->load = (Load){
        .base = event_base_new(),
        .servers = &trial->server,
        .server_count = 1,
        .lean = lean,
        .answered = on_answered,
        .context = trial,
    };
    load_gather(&trial->load, trial->groups, 0, PLAYING_ROOMS);
}

static void play_until(Trial *trial, size_t rooms, size_t actions) {
    while (trial->actions < actions) {
        load_play(&trial->load, trial->groups, rooms, SLICE_SECONDS);
    }
}

/* With the making of the rooms, which is a hundredth of it. */
static void note_cost_of_action(Trial *trial) {
    size_t bytes = 0;
    for (size_t i = 0; i < PLAYING_ROOMS; i++) {
        bytes += group_received(&trial->groups[i]);
    }
    double actions = (double)trial->actions;
    trial->bytes = (double)bytes / actions;
    trial->microseconds = 1e6 * usage_of(&trial->server, 1).processor_seconds / actions;
}

static void leave(Trial *trial, size_t rooms) {
    for (size_t i = 0; i < rooms; i++) {
        group_leave(&trial->groups[i]);
    }
}

static void measure_memory(Trial *trial) {
    load_gather(&trial->load, trial->groups, 0, ALL_ROOMS);
    play_until(trial, ALL_ROOMS, trial->actions + ACTIONS_IN_ALL_ROOMS);
    trial->megabytes = usage_of(&trial->server, 1).peak_megabytes;
    child_stop(&trial->server, SIGTERM);
    leave(trial, ALL_ROOMS);
    event_base_free(trial->load.base);
}

static void report(const Trial *trial, const Trial *other) {
    printf("%-6s %9.0f %5.2f %13.0f %5.2f %22.1f %5.2f\n", trial->name, trial->microseconds,
           trial->microseconds / other->microseconds, trial->bytes, trial->bytes / other->bytes,
           trial->megabytes, trial->megabytes / other->megabytes);
}

int main(int count, char **words) {
    if (count != 3) {
        give_up("Usage: bench_beside COVECE OTHER-COVECE");
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    allow_many_sockets();
    atexit(remove_scratches);
    begin(&trials[0], "other", words[2], false);
    begin(&trials[1], "whole", words[1], false);
    begin(&trials[2], "lean", words[1], true);
    for (size_t actions = ACTIONS_IN_TURN; actions <= ACTIONS; actions += ACTIONS_IN_TURN) {
        for (size_t i = 0; i < TRIAL_COUNT; i++) {
            play_until(&trials[i], PLAYING_ROOMS, actions);
        }
    }
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        note_cost_of_action(&trials[i]);
        leave(&trials[i], PLAYING_ROOMS);
    }
    puts("       µs/action        bytes/action        MB with 10,000 streams");
    for (size_t i = 0; i < TRIAL_COUNT; i++) {
        measure_memory(&trials[i]);
        report(&trials[i], &trials[0]);
    }
    return EXIT_SUCCESS;
}
