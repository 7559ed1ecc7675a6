/* The real program is ended by a signal while its rooms play as fast as they can. */
#include "unit.h"
#include "witness.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

enum {
    ROOMS = 4,
    LINKS = ROOMS * (GROUP_SIZE + 1),
    KILLS = 100,
    TERMINATIONS = 5,
    MOST_ACTIONS = 60, /* Between a start and an ending. */
};

typedef struct {
    Scratch scratch;
    Child server;
    Load load;
    PlayerGroup groups[ROOMS];
    Witness witnesses[ROOMS];
    size_t answers;
} Evening;

static void on_answered(const PlayerGroup *group, const char *view) {
    Evening *evening = group->load->context;
    witness_hear(&evening->witnesses[group->number], view);
    evening->answers++;
}

static void start_server(Evening *evening) {
    evening->server = child_start(COVECE_PROGRAM, &evening->scratch, (char *[]){NULL});
}

static int set_up(void **state) {
    Evening *evening = resize(NULL, sizeof *evening);
    *evening = (Evening){.scratch = scratch_make()};
    evening->load = (Load){
        .base = event_base_new(),
        .servers = &evening->server,
        .server_count = 1,
        .bots = 2,
        .answered = on_answered,
        .context = evening,
    };
    start_server(evening);
    *state = evening;
    return 0;
}

static int tear_down(void **state) {
    Evening *evening = *state;
    child_stop(&evening->server, SIGKILL);
    for (size_t i = 0; i < ROOMS; i++) {
        witness_clear(&evening->witnesses[i]);
    }
    event_base_free(evening->load.base);
    scratch_remove(&evening->scratch);
    free(evening);
    return 0;
}

/* Returns with actions under way. */
static void play_a_while(Evening *evening) {
    Load *load = &evening->load;
    load->losses = 0;
    for (size_t i = 0; i < ROOMS; i++) {
        group_join(&evening->groups[i], load, i);
    }
    load_drain(load);
    load->playing = true;
    for (size_t i = 0; i < ROOMS; i++) {
        group_play(&evening->groups[i]);
    }
    size_t enough = evening->answers + 1 + (size_t)nrand48(load->chance) % MOST_ACTIONS;
    while (evening->answers < enough) {
        event_base_loop(load->base, EVLOOP_ONCE);
        assert_int_equal(load->losses, 0);
    }
    assert_int_equal(load->busy, ROOMS);
}

/* Gives the server's status. All that it managed to send is heard, up to each connection's end. */
static int end_server(Evening *evening, int signal_number) {
    evening->load.playing = false;
    int status = child_stop(&evening->server, signal_number);
    event_base_dispatch(evening->load.base);
    assert_int_equal(evening->load.losses, LINKS);
    for (size_t i = 0; i < ROOMS; i++) {
        group_leave(&evening->groups[i]);
    }
    return status;
}

/* Gives how many actions were stored and never answered. */
static uint64_t restart_and_check(Evening *evening) {
    start_server(evening);
    uint64_t unanswered = 0;
    for (size_t i = 0; i < ROOMS; i++) {
        unanswered += witness_check(&evening->witnesses[i], &evening->groups[i]);
    }
    return unanswered;
}

static void a_kill_loses_nothing_that_was_acknowledged_or_shown(void **state) {
    Evening *evening = *state;
    for (int i = 0; i < KILLS; i++) {
        play_a_while(evening);
        int status = end_server(evening, SIGKILL);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        restart_and_check(evening);
    }
}

static void sigterm_answers_all_that_it_stores_and_ends_cleanly(void **state) {
    Evening *evening = *state;
    evening->load.expects_stop = true;
    for (int i = 0; i < TERMINATIONS; i++) {
        play_a_while(evening);
        assert_int_equal(end_server(evening, SIGTERM), 0);
        assert_int_equal(restart_and_check(evening), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_kill_loses_nothing_that_was_acknowledged_or_shown, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(sigterm_answers_all_that_it_stores_and_ends_cleanly, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
