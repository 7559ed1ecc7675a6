/* Under scripts/with_postgres.sh, the store is PostgreSQL. */
#include "scratch.h"
#include "storage/database/store.h"

#include <sched.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MINUTE = 60,
    YEAR = 365 * 24 * 60 * MINUTE,
    ANY_AGE = -1,
};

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

static size_t remove_older(Store *store, int64_t seconds) {
    StoreRequest answer = ask(store, (StoreRequest){.verb = STORE_REMOVE_OLD, .seconds = seconds});
    assert_int_equal(answer.result, STORE_OK);
    return answer.removed;
}

/* One cluster serves all the tests. */
static Store *open_empty_store(void) {
    Problem problem;
    Store *store = open_store(&problem);
    assert_non_null(store);
    remove_older(store, ANY_AGE);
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

/* As if the last tick had been so long ago, or the clock had jumped so far. */
static void move_wall_clock(int seconds) {
    char text[128];
    if (getenv("COVECE_POSTGRES") == NULL) {
        snprintf(text, sizeof text, "UPDATE clock SET ticked_at = ticked_at - %d", seconds);
        execute(text);
        return;
    }
    snprintf(
        text, sizeof text,
        "psql -Xq \"$COVECE_POSTGRES\" -c 'UPDATE covece_clock SET ticked_at = ticked_at - %d'",
        seconds);
    assert_int_equal(system(text), 0); /* NOLINT: the text is our own. */
}

static void tick(Store *store, int seconds) {
    StoreRequest request = {.verb = STORE_TICK, .seconds = seconds};
    assert_int_equal(ask(store, request).result, STORE_OK);
}

TEST(a_room_ages_by_the_time_that_a_server_ran_whatever_the_wall_clock_does) {
    Store *store = open_empty_store();
    ask(store, whole(1, 1, "first"));
    const int jumps[] = {YEAR, -2 * YEAR, YEAR};
    for (size_t i = 0; i < sizeof jumps / sizeof jumps[0]; i++) {
        move_wall_clock(jumps[i]);
        tick(store, MINUTE);
    }
    assert_int_equal(remove_older(store, 2 * MINUTE), 0);
    assert_int_equal(remove_older(store, 2 * MINUTE - 1), 1);
    store_close(store);
}

TEST(no_number_of_servers_ages_a_room_faster_than_time_passes) {
    Store *store = open_empty_store();
    ask(store, whole(1, 1, "first"));
    move_wall_clock(YEAR);
    for (int server = 0; server < 3; server++) {
        tick(store, YEAR);
    }
    assert_int_equal(remove_older(store, YEAR + 60 * MINUTE), 0);
    assert_int_equal(remove_older(store, YEAR - 1), 1);
    store_close(store);
}

static StoreRequest amendment(uint64_t rev, char *state, char *text) {
    StoreRequest request = addition(rev, text);
    request.verb = STORE_AMEND;
    request.game = 1;
    request.state = state;
    return request;
}

TEST(a_new_state_takes_the_additions_before_it_into_the_record) {
    Store *store = open_empty_store();
    StoreRequest group[] = {whole(1, 1, "first"),         addition(2, "x"),
                            amendment(3, "b", "y"),       amendment(4, "c", ""),
                            amendment(4, "late", "late"), addition(5, "z")};
    ask_all(store, group, sizeof group / sizeof group[0]);
    assert_int_equal(group[4].result, STORE_CONFLICT);
    StoreRequest room = ask(store, (StoreRequest){.verb = STORE_LOAD, .room = "a", .rev = 3});
    assert_string_equal(room.state, "c");
    assert_string_equal(room.record, "firstxy");
    assert_int_equal(room.addition_count, 1);
    assert_string_equal(room.additions[0], "z");
    store_request_clear(&room);
    store_close(store);
}

TEST(a_roll_renews_its_room) {
    Problem problem;
    Store *store = open_store(&problem);
    ask(store, whole(1, 1, "first"));
    execute("UPDATE rooms SET written_at = written_at - 4000");
    assert_int_equal(remove_older(store, 4000), 0);
    ask(store, addition(2, "x"));
    assert_int_equal(remove_older(store, 0), 0);
    store_close(store);
}

TEST(a_room_is_removed_whole_by_the_time_of_its_last_change) {
    Store *store = open_empty_store();
    ask(store, whole(1, 1, "first"));
    ask(store, addition(2, "x"));
    assert_int_equal(remove_older(store, 0), 0);
    assert_int_equal(remove_older(store, ANY_AGE), 1);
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

TEST(a_file_has_one_server_by_whatever_name) {
    Problem problem;
    Store *store = open_store(&problem);
    assert_int_equal(symlink("rooms.db", "soft.db"), 0);
    assert_int_equal(link("rooms.db", "hard.db"), 0);
    assert_int_equal(symlink(".", "here"), 0);
    const char *const names[] = {"soft.db", "hard.db", "./rooms.db", "here/here/hard.db"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        assert_null(store_open(names[i], ignore_wake, NULL, &problem));
        assert_reason(&problem, "another server");
    }
    store_close(store);
    store = store_open("hard.db", ignore_wake, NULL, &problem);
    assert_non_null(store);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_change_is_taken_only_at_the_next_rev),
        SCRATCH_TEST(earlier_games_stay_and_a_code_names_one_room),
        SCRATCH_TEST(a_room_is_removed_whole_by_the_time_of_its_last_change),
        SCRATCH_TEST(a_room_ages_by_the_time_that_a_server_ran_whatever_the_wall_clock_does),
        SCRATCH_TEST(no_number_of_servers_ages_a_room_faster_than_time_passes),
        SCRATCH_TEST(a_new_state_takes_the_additions_before_it_into_the_record),
    };
    const struct CMUnitTest file_tests[] = {
        SCRATCH_TEST(a_roll_renews_its_room),
        SCRATCH_TEST(a_file_that_is_not_for_this_server_is_refused),
        SCRATCH_TEST(a_file_has_one_server_by_whatever_name),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    return getenv("COVECE_POSTGRES") ? failed
                                     : failed + cmocka_run_group_tests(file_tests, NULL, NULL);
}
