/* Puts a server of its own under load, and reports speed and memory. See docs/figures.md.
 * Under scripts/with_postgres.sh it goes on to one server and two on that cluster. */
#include "load/disk.h"
#include "load/options.h"
#include "load/player_group.h"
#include "load/samples.h"
#include "load/usage.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    HUMAN_PAUSE_SECONDS = 2,
    EMPTYING_SECONDS = 23, /* The server keeps a room for 20 after the last person has left. */
    TARGET_MEGABYTES = 150,
};

typedef struct {
    Options options;
    Child servers[MAX_SERVERS];
    size_t server_count;
    const char *postgres; /* The URL, or NULL for SQLite. */
    Load load;
    PlayerGroup *groups;
    size_t group_count;
    double disk_rate;
    size_t actions;
    size_t games;
    Samples delays;
} Run;

/* Static, so that it can be removed however the run ends. */
static Scratch scratch;

static void remove_scratch(void) {
    scratch_remove(&scratch);
}

static void on_answered(const PlayerGroup *group, const char *view) {
    Run *run = group->load->context;
    run->actions++;
    run->games += strstr(view, "\"phase\":\"over\"") != NULL;
}

static void on_shown(const PlayerGroup *group, double seconds) {
    Run *run = group->load->context;
    samples_add(&run->delays, seconds);
}

static Usage servers_usage(const Run *run) {
    return usage_of(run->servers, run->server_count);
}

static Usage database_usage(const Run *run) {
    return run->postgres != NULL ? usage_of_cluster(getenv("COVECE_CLUSTER")) : (Usage){0};
}

static void measure(Run *run, double pause) {
    run->actions = 0;
    run->load.pause = pause;
    double server_before = servers_usage(run).processor_seconds;
    double database_before = database_usage(run).processor_seconds;
    double tool_before = usage_of_self().processor_seconds;
    double began = seconds_now();
    load_play(&run->load, run->groups, run->group_count, (double)run->options.seconds);
    double seconds = seconds_now() - began;
    Usage server = servers_usage(run);
    double server_time = server.processor_seconds - server_before;
    double tool_time = usage_of_self().processor_seconds - tool_before;
    double rate = (double)run->actions / seconds;
    printf("%5zu  %-9s %9.0f %7.2f %9.2f %9.2f %7.0f%% %5.0f%% %9.0f %6.1f", run->group_count,
           pause > 0 ? "human" : "saturated", rate, rate / run->disk_rate,
           1e3 * samples_percentile(&run->delays, 50), 1e3 * samples_percentile(&run->delays, 99),
           100 * server_time / seconds, 100 * tool_time / seconds,
           1e6 * server_time / (double)run->actions, server.megabytes);
    if (run->postgres != NULL) {
        Usage database = database_usage(run);
        double database_time = database.processor_seconds - database_before;
        printf(" %9.0f%% %9.0f %6.1f", 100 * database_time / seconds,
               1e6 * database_time / (double)run->actions, database.megabytes);
    }
    putchar('\n');
    samples_clear(&run->delays);
}

static void measure_rooms(Run *run, size_t rooms) {
    load_gather(&run->load, run->groups, run->group_count, rooms);
    run->group_count = rooms;
    measure(run, 0);
    measure(run, HUMAN_PAUSE_SECONDS);
}

static void begin(Run *run) {
    /* Each server reads this, so a URL stays out of its command line. */
    if (run->postgres != NULL) {
        setenv("COVECE_DB", run->postgres, true);
    }
    for (size_t i = 0; i < run->server_count; i++) {
        run->servers[i] = child_start(run->options.program, run->postgres ? NULL : &scratch,
                                      run->options.serve_flags);
    }
    run->load = (Load){
        .base = event_base_new(),
        .servers = run->servers,
        .server_count = run->server_count,
        .bots = run->options.bots,
        .lean = true,
        .answered = on_answered,
        .shown = on_shown,
        .context = run,
    };
    run->groups = calloc(run->options.rooms, sizeof *run->groups);
    if (run->load.base == NULL || run->groups == NULL) {
        give_up("there is not enough memory");
    }
    double load_average = 0;
    getloadavg(&load_average, 1);
    run->disk_rate = disk_commits_a_second(&scratch, 1);
    printf("Store: %s. Servers: %zu\n", run->postgres != NULL ? "PostgreSQL" : "SQLite",
           run->server_count);
    printf("%ld processors, with a load average of %.1f\n", sysconf(_SC_NPROCESSORS_ONLN),
           load_average);
    printf("The disk makes %.0f single commits a second\n\n", run->disk_rate);
}

/* False if a server did not end well. */
static bool end(Run *run) {
    bool clean = true;
    for (size_t i = 0; i < run->server_count; i++) {
        clean &= child_stop(&run->servers[i], SIGTERM) == 0;
    }
    free(run->groups);
    event_base_free(run->load.base);
    return clean;
}

/* False if a target is missed. */
static bool measure_store(const Options *options, const char *postgres, size_t server_count) {
    Run run = {.options = *options, .postgres = postgres, .server_count = server_count};
    begin(&run);
    double at_start = servers_usage(&run).megabytes;
    printf("rooms  pace      actions/s  × disk median ms    p99 ms   server   tool µs/action     "
           "MB%s\n",
           postgres != NULL ? "   database µs/action     MB" : "");
    measure_rooms(&run, run.options.rooms / 10);
    measure_rooms(&run, run.options.rooms);

    double peak = servers_usage(&run).peak_megabytes;
    printf("\n%zu games were finished, and %zu connections lost\n", run.games, run.load.losses);
    printf("Memory: %.1f MB at the start, and at most %.1f MB with %zu streams\n", at_start, peak,
           run.group_count * GROUP_SIZE);
    for (size_t i = 0; i < run.group_count; i++) {
        group_leave(&run.groups[i]);
    }
    sleep(EMPTYING_SECONDS);
    printf("Memory once the rooms are empty: %.1f MB\n\n", servers_usage(&run).megabytes);
    bool within_target = peak <= TARGET_MEGABYTES * (double)server_count;
    return end(&run) && within_target && run.load.losses == 0;
}

int main(int count, char **words) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    Options options = options_read(count, words);
    allow_many_sockets();
    scratch = scratch_make();
    atexit(remove_scratch);
    bool met = measure_store(&options, NULL, 1);
    const char *postgres = getenv("COVECE_POSTGRES");
    if (postgres != NULL && getenv("COVECE_CLUSTER") != NULL) {
        met &= measure_store(&options, postgres, 1);
        met &= measure_store(&options, postgres, options.servers);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
