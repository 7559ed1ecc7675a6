#include "scratch.h"
#include "server/rooms/expiry.h"

#include <sched.h>
#include <sqlite3.h>

enum {
    MINUTE = 60 * SECOND,
    HOUR = 60 * MINUTE,
};

static void ignore_wake(__attribute__((unused)) void *context) {
}

static void execute(const char *sql) {
    sqlite3 *connection = NULL;
    sqlite3_open("rooms.db", &connection);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

/* The wall clock jumps a year each time. Gives the number of rooms removed so far. */
static uint64_t sweep_at(Expiry *expiry, Millis now) {
    execute("UPDATE clock SET ticked_at = ticked_at - 365 * 86400");
    expiry_sweep(expiry, now);
    while (!store_is_idle(expiry->store)) {
        sched_yield();
        store_collect(expiry->store);
    }
    return expiry->removed;
}

TEST(only_the_minutes_that_a_server_sees_pass_age_a_room) {
    Problem problem;
    Expiry expiry = {.store = store_open("rooms.db", ignore_wake, NULL, &problem), .keep_days = 1};
    /* It has a day and the hour of grace behind it, so it is due in over a minute. */
    execute("INSERT INTO rooms SELECT 1, 'a', '1', 1, 1, seconds - 25 * 3600, '', 0 FROM clock");
    assert_int_equal(sweep_at(&expiry, 1), 0);
    assert_int_equal(sweep_at(&expiry, (Millis)10000 * HOUR), 0);
    assert_int_equal(sweep_at(&expiry, (Millis)20000 * HOUR), 1);
    store_close(expiry.store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(only_the_minutes_that_a_server_sees_pass_age_a_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
