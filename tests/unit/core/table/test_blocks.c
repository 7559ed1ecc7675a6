#include "core/table/facts.h"
#include "tables.h"

static BlockedList blocks_at(const char *rules_text, const char *position_text, int die) {
    Rules rules;
    Position position;
    Problem problem = {0};
    assert_true(notation_read_rules(rules_text, &rules, &problem));
    assert_true(notation_read_position(position_text, &rules, &position, &problem));
    return facts_blocks(&rules, &position, die);
}

TEST(each_refusal_names_the_step_that_shows_it) {
    static const struct {
        const char *rules;
        const char *position;
        int die;
        Blocked first;
    } CASES[] = {
        {"", "red=0,0 green=0,0 turn=red", 3, {0, REFUSAL_NEEDS_SIX, 1}},
        {"", "red=0,1 green=0,0 turn=red", 6, {0, REFUSAL_START_TAKEN, 1}},
        {"", "red=5,8 green=0,0 turn=red", 3, {5, REFUSAL_OWN_PIECE, 8}},
        {"", "red=5,39 green=0,0 turn=red", 4, {39, REFUSAL_OVERSHOOT, 42}},
        {"", "red=38,39,42,43 green=0,0,0,0 turn=red", 6, {38, REFUSAL_WALL, 42}},
        {"start=safe", "red=18 green=1 turn=red", 3, {18, REFUSAL_SAFE_START, 21}},
        {"enter=forced", "red=0,9 green=0,0 turn=red", 6, {9, REFUSAL_MUST_ENTER, 0}},
        {"capture=forced", "red=2,20 green=0,3 turn=red", 3, {2, REFUSAL_MUST_CAPTURE, 20}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Blocked found = blocks_at(CASES[i].rules, CASES[i].position, CASES[i].die).blocks[0];
        assert_int_equal(found.from, CASES[i].first.from);
        assert_int_equal(found.refusal, CASES[i].first.refusal);
        assert_int_equal(found.at, CASES[i].first.at);
    }
}

TEST(the_base_counts_once_and_settled_pieces_not_at_all) {
    assert_int_equal(blocks_at("", "red=0,0,43,44 green=0,0,0,0 turn=red", 2).count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_names_the_step_that_shows_it),
        cmocka_unit_test(the_base_counts_once_and_settled_pieces_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
