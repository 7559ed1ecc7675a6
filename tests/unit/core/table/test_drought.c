#include "core/table/drought.h"
#include "unit.h"

enum {
    MOST_ROLLS = 700
};

/* The plain way: the chance of each length of the present wait, roll by roll. */
static double by_states(size_t rolls, size_t wait) {
    double waiting[MOST_ROLLS + 1] = {1};
    for (size_t roll = 0; roll < rolls; roll++) {
        double sixes = 0;
        for (size_t length = wait; length-- > 0;) {
            sixes += waiting[length] / 6;
            waiting[length + 1] += waiting[length] * 5 / 6;
            waiting[length] = 0;
        }
        waiting[0] += sixes;
    }
    return waiting[wait];
}

static void assert_close(double found, double expected) {
    assert_true(found >= expected * (1 - 1e-9) && found <= expected * (1 + 1e-9));
}

TEST(small_cases_match_counting_by_hand) {
    assert_close(drought_chance(0, 0), 1);
    assert_close(drought_chance(2, 1), 35.0 / 36);
    assert_close(drought_chance(3, 2), 175.0 / 216);
    assert_close(drought_chance(3, 4), 0);
}

TEST(long_games_and_long_waits_match_the_plain_way) {
    const size_t waits[] = {0, 1, 5, 20, 60, 255, 256, 300, MOST_ROLLS};
    for (size_t i = 0; i < sizeof waits / sizeof waits[0]; i++) {
        assert_close(drought_chance(100, waits[i]), by_states(100, waits[i]));
        assert_close(drought_chance(MOST_ROLLS, waits[i]), by_states(MOST_ROLLS, waits[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_cases_match_counting_by_hand),
        cmocka_unit_test(long_games_and_long_waits_match_the_plain_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
