/* Under scripts/with_postgres.sh, the store is PostgreSQL. */
#include "scratch.h"
#include "storage/database/store.h"

#include <sched.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <time.h>

static void ignore_wake(void *context) {
    (void)context;
}

static void ignore_answer(StoreRequest *request) {
    (void)request;
}

static Store *open_store(Problem *problem) {
    const char *url = getenv("COVECE_POSTGRES");
    return store_open(url != NULL ? url : "rooms.db", ignore_wake, NULL, problem);
}

static void ask_all(Store *store, StoreRequest *requests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        requests[i].done = ignore_answer;
        store_submit(store, &requests[i]);
    }
    while (!store_is_idle(store)) {
        sched_yield();
        store_collect(store);
    }
}

static StoreRequest ask(Store *store, StoreRequest request) {
    ask_all(store, &request, 1);
    return request;
}

static StoreRequest whole(uint64_t rev, unsigned game, char *record) {
    StoreRequest request = {.verb = STORE_REPLACE, .room = "a", .code = "1", .state = "state"};
    request.rev = rev;
    request.game = game;
    request.record = record;
    return request;
}

static StoreRequest addition(uint64_t rev, char *text) {
    StoreRequest request = {.verb = STORE_APPEND, .room = "a", .rev = rev};
    request.addition = text;
    return request;
}

static size_t remove_before(Store *store, int64_t time) {
    StoreRequest answer = ask(store, (StoreRequest){.verb = STORE_REMOVE_OLD, .before = time});
    assert_int_equal(answer.result, STORE_OK);
    return answer.removed;
}

/* One cluster serves all the tests. */
static Store *open_empty_store(void) {
    Problem problem;
    Store *store = open_store(&problem);
    assert_non_null(store);
    remove_before(store, INT64_MAX);
    return store;
}

TEST(a_change_is_taken_only_at_the_next_rev) {
    Store *store = open_empty_store();
    StoreRequest group[] = {
        addition(2, "no room"), whole(1, 1, "first"), whole(1, 1, "again"), addition(2, "x"),
        addition(2, "late"),    addition(4, "early"), whole(2, 1, "late"),  addition(3, "y"),
    };
    const StoreResult results[] = {STORE_MISSING,  STORE_OK,       STORE_CONFLICT, STORE_OK,
                                   STORE_CONFLICT, STORE_CONFLICT, STORE_CONFLICT, STORE_OK};
    ask_all(store, group, sizeof group / sizeof group[0]);
    for (size_t i = 0; i < sizeof group / sizeof group[0]; i++) {
        assert_int_equal(group[i].result, results[i]);
    }
    store_close(store);

    Problem problem;
    store = open_store(&problem);
    StoreRequest room = ask(store, (StoreRequest){.verb = STORE_LOAD, .room = "a"});
    assert_string_equal(room.state, "state");
    assert_string_equal(room.record, "first");
    assert_int_equal(room.addition_count, 2);
    assert_string_equal(room.additions[1], "y");
    store_request_clear(&room);
    store_close(store);
}

TEST(earlier_games_stay_and_a_code_names_one_room) {
    Store *store = open_empty_store();
    StoreRequest group[] = {whole(1, 1, "first"), addition(2, "x"), whole(3, 2, "second")};
    ask_all(store, group, sizeof group / sizeof group[0]);
    StoreRequest answer = ask(store, (StoreRequest){.verb = STORE_LOAD, .room = "a"});
    assert_string_equal(answer.record, "second");
    assert_int_equal(answer.addition_count, 0);
    store_request_clear(&answer);
    answer = ask(store, (StoreRequest){.verb = STORE_RECORD, .room = "a", .game = 1});
    assert_string_equal(answer.record, "first");
    store_request_clear(&answer);

    StoreRequest twin = whole(1, 1, "twin");
    twin.room[0] = 'b';
    assert_int_equal(ask(store, twin).result, STORE_CONFLICT);
    StoreRequest not_utf8 = {.verb = STORE_FIND_CODE, .code = "\xff"};
    assert_int_equal(ask(store, not_utf8).result, STORE_MISSING);
    assert_string_equal(ask(store, (StoreRequest){.verb = STORE_FIND_CODE, .code = "1"}).room, "a");
    store_close(store);
}

static void execute(const char *sql) {
    sqlite3 *connection = NULL;
    sqlite3_open("rooms.db", &connection);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

TEST(a_roll_renews_its_room) {
    Problem problem;
    Store *store = open_store(&problem);
    ask(store, whole(1, 1, "first"));
    execute("UPDATE rooms SET written_at = 1000");
    assert_int_equal(remove_before(store, 1000), 0);
    ask(store, addition(2, "x"));
    assert_int_equal(remove_before(store, 1001), 0);
    store_close(store);
}

TEST(a_room_is_removed_whole_by_the_time_of_its_last_change) {
    Store *store = open_empty_store();
    ask(store, whole(1, 1, "first"));
    ask(store, addition(2, "x"));
    assert_int_equal(remove_before(store, time(NULL) - 600), 0);
    assert_int_equal(remove_before(store, INT64_MAX), 1);
    assert_int_equal(ask(store, addition(3, "y")).result, STORE_MISSING);

    /* The next room takes its row's number, and must inherit nothing. */
    ask(store, whole(1, 2, "other"));
    StoreRequest answer = ask(store, (StoreRequest){.verb = STORE_LOAD, .room = "a"});
    assert_int_equal(answer.addition_count, 0);
    store_request_clear(&answer);
    answer = ask(store, (StoreRequest){.verb = STORE_RECORD, .room = "a", .game = 1});
    assert_int_equal(answer.result, STORE_MISSING);
    store_close(store);
}

static void assert_refused_after(const char *sql, const char *words) {
    execute(sql);
    Problem problem;
    assert_null(open_store(&problem));
    assert_reason(&problem, words);
}

TEST(a_file_that_is_not_for_this_server_is_refused) {
    Problem problem;
    Store *store = open_store(&problem);
    assert_null(open_store(&problem));
    assert_reason(&problem, "another server");
    store_close(store);
    assert_refused_after("PRAGMA user_version = 99", "later version");
    assert_refused_after("PRAGMA application_id = 0", "another program");
    put_file("rooms.db", GAME);
    assert_null(open_store(&problem));
    assert_file("rooms.db", GAME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_change_is_taken_only_at_the_next_rev),
        SCRATCH_TEST(earlier_games_stay_and_a_code_names_one_room),
        SCRATCH_TEST(a_room_is_removed_whole_by_the_time_of_its_last_change),
    };
    const struct CMUnitTest file_tests[] = {
        SCRATCH_TEST(a_roll_renews_its_room),
        SCRATCH_TEST(a_file_that_is_not_for_this_server_is_refused),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return getenv("COVECE_POSTGRES") ? failed
                                     : failed + cmocka_run_group_tests(file_tests, NULL, NULL);
}
