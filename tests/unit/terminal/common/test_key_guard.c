#include "terminal/common/key_guard.h"
#include "unit.h"

static const Millis START = 5000;

static KeyGuard after_a_press(void) {
    KeyGuard guard = {0};
    assert_int_equal(key_guard_judge(&guard, 1), PRESS_FRESH);
    key_guard_note(&guard, START, false);
    return guard;
}

TEST(a_double_tap_is_one_press) {
    KeyGuard guard = after_a_press();
    assert_int_equal(key_guard_judge(&guard, START + 349), PRESS_REPEAT);
}

TEST(a_press_that_could_be_a_first_repeat_is_unsure) {
    KeyGuard guard = after_a_press();
    assert_int_equal(key_guard_judge(&guard, START + 350), PRESS_UNSURE);
    assert_int_equal(key_guard_judge(&guard, START + 1099), PRESS_UNSURE);
    assert_int_equal(key_guard_judge(&guard, START + 1100), PRESS_FRESH);
}

TEST(a_held_key_never_becomes_a_new_press) {
    KeyGuard guard = after_a_press();
    Millis now = START + 600;
    for (int i = 0; i < 100; i++) {
        key_guard_note(&guard, now, true);
        now += 119;
        assert_int_equal(key_guard_judge(&guard, now), PRESS_REPEAT);
    }
    assert_int_equal(key_guard_judge(&guard, now + 1), PRESS_UNSURE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_tap_is_one_press),
        cmocka_unit_test(a_press_that_could_be_a_first_repeat_is_unsure),
        cmocka_unit_test(a_held_key_never_becomes_a_new_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
