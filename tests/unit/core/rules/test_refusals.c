/* Why a piece cannot move, as a value for the front ends and as words for a record's reader. */
#include "game.h"

static const struct {
    const char *rules;
    const char *position;
    int die;
    Move move;
    const char *words;
} CASES[REFUSAL_COUNT] = {
    [REFUSAL_NONE] = {"", "red=5 blue=0 turn=red", 2, {5, 8, false}, "5-8 does not match the die"},
    [REFUSAL_NO_PIECE] = {"", "red=5 blue=0 turn=red", 2, {6, 8, false}, "has no piece"},
    [REFUSAL_NEEDS_SIX] = {"", "red=0 blue=0 turn=red", 1, {0, 1, false}, "needs a six"},
    [REFUSAL_START_TAKEN] = {"", "red=0,1 blue=0,0 turn=red", 6, {0, 1, false}, "on START"},
    [REFUSAL_OWN_PIECE] = {"", "red=5,7 blue=0,0 turn=red", 2, {5, 7, false}, "an own piece"},
    [REFUSAL_PARTNER] =
        {"teams=pairs", "red=22 blue=0 green=5 yellow=0 turn=red", 3, {22, 25, false}, "partner"},
    [REFUSAL_OVERSHOOT] = {"", "red=40 blue=0 turn=red", 2, {40, 42, false}, "end of home"},
    [REFUSAL_WALL] = {"", "red=40,41 blue=0,0 turn=red", 2, {40, 42, false}, "jumps over"},
    [REFUSAL_SAFE_START] = {"start=safe", "red=9 blue=1 turn=red", 2, {9, 11, true}, "safe"},
    [REFUSAL_MUST_ENTER] =
        {"enter=forced", "red=0,2 blue=0,0 turn=red", 6, {2, 8, false}, "must enter (legal: 0-1)"},
    [REFUSAL_MUST_CLEAR] =
        {"clear=forced", "red=0,1,5 blue=0,0,0 turn=red", 2, {5, 7, false}, "cleared (legal: 1-3)"},
    [REFUSAL_MUST_CAPTURE] =
        {"capture=forced", "red=2,9 blue=0,2 turn=red", 3, {2, 5, false}, "forced (legal: 9x12)"},
};

static void assert_refused(const Game *game, int die, Move move, const char *words) {
    Problem problem;
    assert_false(moves_check(&game->rules, &game->position, die, &move, &problem));
    assert_problem(&problem, words);
}

TEST(every_refusal_is_given_and_has_its_own_words) {
    for (Refusal refusal = 0; refusal < REFUSAL_COUNT; refusal++) {
        assert_non_null(CASES[refusal].position);
        Game game = game_of(CASES[refusal].rules, CASES[refusal].position);
        assert_refusal(&game, CASES[refusal].die, CASES[refusal].move.from, refusal);
        assert_refused(&game, CASES[refusal].die, CASES[refusal].move, CASES[refusal].words);
    }
}

TEST(a_pieces_own_obstacle_comes_before_a_duty) {
    Game game = game_of("enter=forced", "red=0,40 blue=0,0 turn=red");
    assert_refusal(&game, 6, 40, REFUSAL_OVERSHOOT);
}

TEST(a_capture_is_marked_if_it_was_not_and_refused_if_it_is_none) {
    Game game = game_of("", "red=2,9 blue=0,2 turn=red");
    Move move = {9, 12, false};
    Problem problem;
    assert_true(moves_check(&game.rules, &game.position, 3, &move, &problem));
    assert_true(move.captures);
    assert_refused(&game, 3, (Move){2, 5, true}, "2x5 captures nothing");
}

TEST(a_wrong_die_and_a_finished_game_are_refused) {
    Game game = game_of("", "red=2 blue=0 turn=red");
    assert_refused(&game, 0, (Move){0}, "1 to 6");
    assert_refused(&game, 7, (Move){2, 9, false}, "1 to 6");
    Game over = game_of("", "red=41 blue=0 done=red");
    assert_refused(&over, 3, (Move){0}, "already over");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_refusal_is_given_and_has_its_own_words),
        cmocka_unit_test(a_pieces_own_obstacle_comes_before_a_duty),
        cmocka_unit_test(a_capture_is_marked_if_it_was_not_and_refused_if_it_is_none),
        cmocka_unit_test(a_wrong_die_and_a_finished_game_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
