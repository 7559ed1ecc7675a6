/* Move counts from the opening. PERFT_DEPTH=10 checks them all; that wants a release build. */
#include "game.h"

#include <stdlib.h>

enum {
    USUAL_DEPTH = 8,
    KNOWN_DEPTH = 10
};

static void assert_counts(const char *position, const uint64_t counts[KNOWN_DEPTH]) {
    const char *asked = getenv("PERFT_DEPTH");
    long deepest = asked ? strtol(asked, NULL, 10) : USUAL_DEPTH;
    assert_in_range(deepest, 1, KNOWN_DEPTH);
    Game game = game_of("", position);
    for (int depth = 1; depth <= deepest; depth++) {
        assert_int_equal(moves_perft(&game.rules, &game.position, depth), counts[depth - 1]);
    }
}

TEST(two_seats_opposite) {
    static const uint64_t COUNTS[] = {6,     36,     217,     1313,     7976,
                                      49512, 315667, 2069693, 13961242, 98255181};
    assert_counts("red=0,0,0,0 green=0,0,0,0 turn=red", COUNTS);
}

TEST(four_seats) {
    static const uint64_t COUNTS[] = {6,     36,     217,     1313,     7951,
                                      48162, 291767, 1767613, 10709578, 64952236};
    assert_counts("red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 turn=red", COUNTS);
}

TEST(a_finished_game_is_one_leaf) {
    /* One die wins at once, and the other five lead to six rolls each. */
    Game game = game_of("", "red=40 green=0 turn=red");
    assert_int_equal(moves_perft(&game.rules, &game.position, 0), 1);
    assert_int_equal(moves_perft(&game.rules, &game.position, 2), 1 + 5 * 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_seats_opposite),
        cmocka_unit_test(four_seats),
        cmocka_unit_test(a_finished_game_is_one_leaf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
