/* Links, keys, events and views: all that comes from outside. */
#include "terminal/remote/event_parser.h"
#include "terminal/remote/keyring.h"
#include "terminal/remote/table_sync.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

static void test_links(void **state) {
    (void)state;
    RoomLink link;
    Problem problem;
    assert_true(room_link_read("https://a:b@host/games/r/x-1/?y#seats=red.ab", &link, &problem));
    assert_string_equal(link.server, "https://host/games/");
    assert_string_equal(link.room, "x-1");
    assert_string_equal(link.seats, "red.ab");
    assert_true(room_link_read("host:6644", &link, &problem));
    assert_string_equal(link.server, "http://host:6644/");
    assert_string_equal(link.room, "");

    static const char *const BAD[] = {"", "/r/x", "file:///r/x", "http://host/r/a%0Ab", "a b"};
    for (size_t i = 0; i < sizeof BAD / sizeof BAD[0]; i++) {
        assert_false(room_link_read(BAD[i], &link, &problem));
    }
}

static void test_stored_keys_stay_readable(void **state) {
    (void)state;
    char text[LINK_SIZE] = "";
    FILE *file = fopen("samples/keys-1", "r");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    Keyring ring = {0};
    keyring_unpack(&ring, text, "\n");
    assert_int_equal(ring.count, 1);
    assert_string_equal(ring.keys[0].text, "00112233445566778899aabbccddeeff");
}

static void test_a_redirect_leads_only_to_https_on_the_same_host(void **state) {
    (void)state;
    RoomLink link;
    Problem problem;
    assert_true(room_link_read("host/games/r/x#key=ab", &link, &problem));
    static const char *const BAD[] = {"https://other/", "https://host.other/",
                                      "https://host@other/", "http://host:81/", "nonsense"};
    for (size_t i = 0; i < sizeof BAD / sizeof BAD[0]; i++) {
        assert_false(room_link_follow(&link, BAD[i]));
    }
    assert_true(room_link_follow(&link, "https://HOST:8443/games/api/server"));
    assert_string_equal(link.server, "https://host:8443/games/");
    assert_string_equal(link.key, "ab");
    assert_false(room_link_follow(&link, "https://host/"));
}

static void test_an_event_waits_until_it_is_whole(void **state) {
    (void)state;
    static const char WHOLE[] = ": hello\r\nevent: presence\r\ndata: {}\r\n\r\n";
    char *last_change = NULL;
    json_t *event = NULL;
    for (size_t size = 0; size < strlen(WHOLE); size++) {
        char part[sizeof WHOLE] = "";
        memcpy(part, WHOLE, size);
        assert_int_equal(event_parse(part, &last_change, &event), 0);
    }
    assert_int_equal(event_parse(WHOLE, &last_change, &event), strlen(WHOLE));
    assert_string_equal(json_string_value(json_array_get(event, 0)), "presence");
    json_decref(event);
}

/* -1 if the event is passed over. */
static json_int_t rev_of_event(const char *text, char **last_change) {
    json_t *event = NULL;
    assert_int_equal(event_parse(text, last_change, &event), strlen(text));
    json_t *rev = json_object_get(json_array_get(event, 1), "rev");
    json_int_t value = event != NULL ? json_integer_value(rev) : -1;
    json_decref(event);
    return value;
}

static void test_a_patch_follows_the_last_view(void **state) {
    (void)state;
    static const char PATCH[] = "event: patch\nid: 1\ndata: 0 8 1}\n\n";
    char *last_change = NULL;
    assert_int_equal(rev_of_event(PATCH, &last_change), -1);
    assert_int_equal(rev_of_event("id: 7\ndata: {\"rev\":7}\n\n", &last_change), 7);
    assert_int_equal(rev_of_event("event: heartbeat\ndata: {}\n\n", &last_change), 0);
    assert_int_equal(rev_of_event(PATCH, &last_change), 71);
    assert_int_equal(rev_of_event("event: patch\ndata: 0 99\n\n", &last_change), -1);
    assert_null(last_change);
}

static Snapshot after_one_roll(void) {
    json_t *view =
        json_pack("{si si ss si si ss s{s{ss} s{ss}}}", "rev", 3, "game", 1, "phase", "roll",
                  "pieces", 1, "rolls", 1, "position", "red=7 green=0 turn=green", "seats", "red",
                  "name", "A\033[2Jna", "green", "name", "Boris");
    Snapshot snapshot;
    assert_true(snapshot_read(view, &snapshot));
    json_decref(view);
    return snapshot;
}

static void test_a_name_cannot_steer_the_terminal(void **state) {
    (void)state;
    Snapshot snapshot = after_one_roll();
    assert_string_equal(snapshot.setup.seats[COLOUR_RED].name, "A?[2Jna");
}

static bool follows(int die, const char *move) {
    Snapshot snapshot = after_one_roll();
    Setup setup = snapshot.setup;
    setup.has_position = true;
    setup.position = snapshot.position;
    setup.position.steps[COLOUR_RED][0] = 5;
    setup.position.turn = COLOUR_RED;
    Table table;
    assert_true(table_start(&table, &setup));
    /* Twice over, as when an answer and an event overlap. */
    json_t *entry = json_pack("{si si ss}", "roll", 1, "die", die, "move", move);
    json_t *log = json_pack("[Oo]", entry, entry);
    bool followed = table_sync_follow(&table, &snapshot, log);
    json_decref(log);
    table_free(&table);
    return followed;
}

static void test_a_log_goes_through_the_rules(void **state) {
    (void)state;
    assert_true(follows(2, "5-7"));
    assert_false(follows(3, "5-7"));
    assert_false(follows(9, "5-7"));
    assert_false(follows(2, "44-7"));
    assert_false(follows(2, "-"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_links),
        cmocka_unit_test(test_stored_keys_stay_readable),
        cmocka_unit_test(test_a_redirect_leads_only_to_https_on_the_same_host),
        cmocka_unit_test(test_an_event_waits_until_it_is_whole),
        cmocka_unit_test(test_a_patch_follows_the_last_view),
        cmocka_unit_test(test_a_name_cannot_steer_the_terminal),
        cmocka_unit_test(test_a_log_goes_through_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
