#include "core/record/identity.h"
#include "core/record/name_key.h"
#include "unit.h"

#include <string.h>

#define SEATS "covece 1\nred: Ana\ngreen: Boris\n"
#define COMMIT "commit: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925\n"

static Record record_of(const char *text) {
    Record record;
    Problem problem;
    assert_true(record_read(text, strlen(text), &record, &problem));
    return record;
}

static uint64_t identity_of(const char *text) {
    Record record = record_of(text);
    uint64_t identity = record_identity(&record);
    record_free(&record);
    return identity;
}

static bool is_practice(const char *text) {
    Record record = record_of(text);
    bool practice = record_is_practice(&record);
    record_free(&record);
    return practice;
}

TEST(a_game_keeps_its_identity_as_it_goes_on) {
    uint64_t sealed = identity_of(SEATS COMMIT);
    assert_int_not_equal(sealed, 0);
    assert_int_equal(identity_of(SEATS COMMIT "undos: 2\ndice: manual\ngreen 6 0-1\n"), sealed);
    assert_int_not_equal(identity_of(SEATS "blue: Vera\n" COMMIT), sealed);
    assert_int_equal(identity_of(SEATS "game-id: a\nred 3 -\n"), identity_of(SEATS "game-id: a\n"));
    assert_int_not_equal(identity_of(SEATS "game-id: a\n"), identity_of(SEATS "game-id: b\n"));
    assert_int_equal(identity_of(SEATS), 0);
}

TEST(only_a_set_position_is_practice) {
    assert_false(is_practice(SEATS));
    assert_false(is_practice(SEATS "position: red=0,0 green=0,0 turn=green\n"));
    assert_false(is_practice(SEATS "position: red=0,1 green=0,1 turn=red\n"));
    assert_true(is_practice(SEATS "position: red=0,2 green=0,0 turn=red\n"));
    assert_false(is_practice(SEATS "position: red=1,42 green=0,0 turn=red\n"));
    assert_true(is_practice(SEATS "position: red=40 green=40 turn=red\n"));
}

TEST(case_and_script_do_not_part_names) {
    const char *const KEYS[][2] = {
        {"Baka", "baka"},      {"БАКА", "baka"}, {"Ђорђе", "djordje"},   {"ĐORĐE", "djordje"},
        {"Љуба Џ", "ljubadz"}, {"Saša", "sasa"}, {"Sas\u030Ca", "sasa"}, {"ÉMILE", "émile"},
        {"ŁÓDŹ", "łódź"},      {"ŐRS", "őrs"},   {"Яя", "яя"},           {"Who? 🎲", "who?🎲"},
    };
    for (size_t i = 0; i < sizeof KEYS / sizeof KEYS[0]; i++) {
        assert_string_equal(name_key(KEYS[i][0]).text, KEYS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_keeps_its_identity_as_it_goes_on),
        cmocka_unit_test(only_a_set_position_is_practice),
        cmocka_unit_test(case_and_script_do_not_part_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
