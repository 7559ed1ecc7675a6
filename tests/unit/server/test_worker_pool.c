/* Jobs here wait at a gate for as long as the test likes, so nothing depends on how long they take.
 * A job that is held up hangs the test, until the alarm ends it. */
#include "server/worker_pool.h"
#include "unit.h"

#include <pthread.h>
#include <unistd.h>

enum {
    HELD_JOBS = 16,
    ALARM_SECONDS = 120,
};

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static int wakes[2];

static void wake(__attribute__((unused)) void *context) {
    assert_int_equal(write(wakes[1], "!", 1), 1);
}

static void wait_at_gate(__attribute__((unused)) void *context) {
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
}

static void pass_by(__attribute__((unused)) void *context) {
}

static void count(void *context) {
    ++*(int *)context;
}

static void collect_until(Pool *pool, const int *done, int wanted) {
    while (*done < wanted) {
        char mark = 0;
        assert_int_equal(read(wakes[0], &mark, 1), 1);
        pool_collect(pool);
    }
}

/* Fills the lanes that are `held` with jobs that never end by themselves, and waits for one more.
 */
static void hold_and_overtake(JobLaneSet held, JobLane overtaking) {
    static Job jobs[JOB_LANE_COUNT][HELD_JOBS];
    Pool *pool = pool_open(wake, NULL);
    assert_non_null(pool);
    pthread_mutex_lock(&gate);
    int taken = 0;
    int released = 0;
    for (JobLane lane = 0; lane < JOB_LANE_COUNT; lane++) {
        for (int i = 0; (held >> lane & 1) != 0 && i < HELD_JOBS; i++) {
            jobs[lane][i] = (Job){wait_at_gate, count, &released, .lane = lane};
            taken += pool_submit(pool, &jobs[lane][i]);
        }
    }
    int passed = 0;
    Job job = {.run = pass_by, .done = count, .context = &passed, .lane = overtaking};
    assert_true(pool_submit(pool, &job));
    collect_until(pool, &passed, 1);
    assert_int_equal(released, 0);

    pthread_mutex_unlock(&gate);
    collect_until(pool, &released, taken);
    assert_true(pool_is_idle(pool));
    pool_close(pool);
}

TEST(nothing_in_the_other_lanes_holds_up_a_turn) {
    hold_and_overtake(~(1U << LANE_TURN), LANE_TURN);
}

TEST(a_huge_record_holds_up_no_hint) {
    hold_and_overtake(1U << LANE_LONG, LANE_ANSWER);
}

typedef struct {
    int done; /* First, for `count`. */
    int slices;
    Job job;
} SlicedJob;

static void run_slice(void *context) {
    SlicedJob *sliced = context;
    if (++sliced->slices < 3) {
        sliced->job.has_more = true;
    }
}

TEST(a_sliced_job_is_done_once_after_its_last_slice) {
    Pool *pool = pool_open(wake, NULL);
    SlicedJob sliced = {.job = {.run = run_slice, .done = count, .context = &sliced}};
    assert_true(pool_submit(pool, &sliced.job));
    collect_until(pool, &sliced.done, 1);
    assert_int_equal(sliced.slices, 3);
    assert_true(pool_is_idle(pool));
    pool_close(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_in_the_other_lanes_holds_up_a_turn),
        cmocka_unit_test(a_huge_record_holds_up_no_hint),
        cmocka_unit_test(a_sliced_job_is_done_once_after_its_last_slice),
    };
    alarm(ALARM_SECONDS);
    return pipe(wakes) != 0 || cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
