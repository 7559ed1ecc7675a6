/* A phone loses its network in mid-game, and so never closes its stream. */
#include "reply.h"
#include "unit.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#ifdef __linux__
#include <linux/filter.h>
#endif

enum {
    OK = 200,
    AGAINST_RULES = 422,
    PATIENCE_SECONDS = 60,
};

/* From now on its own socket drops every packet, and so acknowledges none. False if the
 * system has no such filter, or keeps it for root. */
static bool fall_silent(const Person *person) {
#ifdef __linux__
    struct sock_filter drop = BPF_STMT(BPF_RET | BPF_K, 0);
    struct sock_fprog filter = {.len = 1, .filter = &drop};
    int socket = event_get_fd(person->stream.readable);
    bool attached = setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter) == 0;
    assert_true(attached || errno == EPERM);
    return attached;
#else
    (void)person;
    return false;
#endif
}

static int red_sends(const PlayerGroup *group, const char *tail, const char *body) {
    Reply reply = reply_to(group, tail, group->people[0].token, body);
    free(reply.body);
    return reply.status;
}

static int red_calls_stand_in(const PlayerGroup *group) {
    char body[2 * WORD_BYTES];
    snprintf(body, sizeof body, "{\"rev\":%" PRIu64 ",\"action\":\"stand-in\",\"seat\":\"blue\"}",
             group->rev);
    return red_sends(group, "/actions", body);
}

static void assert_stand_in_comes(Load *load, const PlayerGroup *group) {
    assert_int_equal(red_sends(group, "/reactions", "{\"reaction\":\"nudge\"}"), OK);
    int status = red_calls_stand_in(group);
    assert_int_equal(status, AGAINST_RULES);
    for (int waited = 0; status == AGAINST_RULES && waited < PATIENCE_SECONDS; waited++) {
        load_run(load, 1);
        status = red_calls_stand_in(group);
    }
    assert_int_equal(status, OK);
    assert_int_equal(load->losses, 0);
}

TEST(a_stand_in_can_soon_be_called_for_a_phone_that_has_fallen_silent) {
    Scratch scratch = scratch_make();
    Child server = child_start(COVECE_PROGRAM, &scratch, (char *[]){NULL});
    Load load = {.base = event_base_new(), .servers = &server, .server_count = 1};
    PlayerGroup group = {0};
    group_join(&group, &load, 0);
    load_drain(&load);
    load.playing = true;
    group_play(&group);
    load_drain(&load);

    bool silent = fall_silent(&group.people[1]);
    if (silent) {
        assert_stand_in_comes(&load, &group);
    }

    group_leave(&group);
    assert_int_equal(child_stop(&server, SIGTERM), 0);
    event_base_free(load.base);
    scratch_remove(&scratch);
    if (!silent) {
        skip();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stand_in_can_soon_be_called_for_a_phone_that_has_fallen_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
