/* A job is written as a letter: its client's. */
#include "server/job_queue.h"
#include "unit.h"

#include <string.h>

enum {
    ALL_LANES = (1 << JOB_LANE_COUNT) - 1,
    MOST_JOBS = 8192,
};

static JobQueue queue;
static Job jobs[MOST_JOBS];
static size_t job_count;
static char letters[128];

static void empty_queue(void) {
    queue = (JobQueue){0};
    job_count = 0;
}

static bool offer(JobLane lane, char client) {
    assert_true(job_count < MOST_JOBS);
    letters[(int)client] = client;
    Job *job = &jobs[job_count];
    *job = (Job){.lane = lane, .client = client != '\0' ? &letters[(int)client] : NULL};
    if (!job_queue_has_room(&queue, job)) {
        return false;
    }
    job_queue_add(&queue, job);
    job_count++;
    return true;
}

static void add(JobLane lane, const char *clients) {
    for (; *clients != '\0'; clients++) {
        assert_true(offer(lane, *clients));
    }
}

static size_t flood(JobLane lane, char client) {
    size_t before = job_count;
    while (offer(lane, client)) {
    }
    return job_count - before;
}

/* If they are `endless`, each goes back into the queue, as a sliced job does. */
static void assert_taken(const char *expected, bool endless) {
    char taken[64] = "";
    for (size_t i = 0; i < strlen(expected); i++) {
        Job *job = job_queue_take(&queue, ALL_LANES);
        assert_non_null(job);
        taken[i] = *(const char *)job->client;
        if (endless) {
            job_queue_add(&queue, job);
        }
    }
    assert_string_equal(taken, expected);
}

TEST(clients_take_turns_and_each_keeps_its_own_order) {
    empty_queue();
    add(LANE_ANSWER, "AAABCB");
    const size_t order[] = {0, 3, 4, 1, 5, 2};
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        assert_ptr_equal(job_queue_take(&queue, ALL_LANES), &jobs[order[i]]);
    }
    assert_null(job_queue_take(&queue, ALL_LANES));
}

TEST(one_sliced_job_gets_as_much_as_a_flood_however_late_it_comes) {
    for (JobLane lane = 0; lane < JOB_LANE_COUNT; lane++) {
        empty_queue();
        flood(lane, 'A');
        assert_taken("AAAAAAAAAA", true);
        add(lane, "F");
        assert_taken("AFAFAFAF", true);
    }
}

TEST(whoever_waits_goes_before_bots_that_play_alone) {
    empty_queue();
    flood(LANE_BACKGROUND, 'A');
    add(LANE_REVIEW, "R");
    add(LANE_ANSWER, "H");
    add(LANE_TURN, "T");
    assert_taken("THRAA", false);
}

TEST(no_flood_of_turns_starves_another_lane) {
    empty_queue();
    flood(LANE_TURN, 'a');
    add(LANE_ANSWER, "H");
    add(LANE_REVIEW, "R");
    add(LANE_BACKGROUND, "B");
    assert_taken("aaHaRaaaaaaaaaaaB", false);
}

TEST(every_lane_is_bounded_and_one_client_leaves_room_for_others) {
    for (JobLane lane = 0; lane < JOB_LANE_COUNT; lane++) {
        empty_queue();
        size_t share = flood(lane, 'A');
        assert_true(flood(lane, '\0') >= 3 * share);
        assert_false(offer(lane, 'F'));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clients_take_turns_and_each_keeps_its_own_order),
        cmocka_unit_test(one_sliced_job_gets_as_much_as_a_flood_however_late_it_comes),
        cmocka_unit_test(whoever_waits_goes_before_bots_that_play_alone),
        cmocka_unit_test(no_flood_of_turns_starves_another_lane),
        cmocka_unit_test(every_lane_is_bounded_and_one_client_leaves_room_for_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
