/* Jobs here wait at a gate for as long as the test likes, so nothing depends on how long they take.
 * A job that is held up hangs the test, until the alarm ends it. */
#include "server/worker_pool.h"
#include "unit.h"

#include <pthread.h>
#include <unistd.h>

enum {
    MOST_JOBS = 320,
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

/* Offers `offered` jobs that never end by themselves, and then another room's bot. Returns how
 * many of them the pool took. */
static int hold_and_overtake(int offered, bool are_extras) {
    static Job held[MOST_JOBS];
    Pool *pool = pool_open(MOST_JOBS, wake, NULL);
    assert_non_null(pool);
    pthread_mutex_lock(&gate);
    int taken = 0;
    int released = 0;
    for (int i = 0; i < offered; i++) {
        held[i] = (Job){wait_at_gate, count, &released, .is_extra = are_extras};
        taken += pool_submit(pool, &held[i]);
    }
    int played = 0;
    Job bot = {.run = pass_by, .done = count, .context = &played};
    assert_true(pool_submit(pool, &bot));
    collect_until(pool, &played, 1);
    assert_int_equal(released, 0);

    pthread_mutex_unlock(&gate);
    collect_until(pool, &released, taken);
    assert_true(pool_is_idle(pool));
    pool_close(pool);
    return taken;
}

TEST(a_thinking_bot_does_not_hold_up_another) {
    assert_int_equal(hold_and_overtake(1, false), 1);
}

TEST(no_number_of_hints_or_long_runs_holds_up_a_reply) {
    assert_in_range(hold_and_overtake(MOST_JOBS, true), 10, MOST_JOBS / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thinking_bot_does_not_hold_up_another),
        cmocka_unit_test(no_number_of_hints_or_long_runs_holds_up_a_reply),
    };
    alarm(ALARM_SECONDS);
    return pipe(wakes) != 0 || cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
