/* The board for six, and teams. */
#include "core/rules/geometry.h"
#include "game.h"

#define SIX "board=six"
#define PAIRS "teams=pairs"

TEST(rolls_have_their_moves_and_results) {
    static const struct {
        const char *rules;
        const char *before;
        int die;
        const char *move;
        const char *after;
    } CASES[] = {
        {SIX, "red=38 black=1 turn=red", 3, "38x41", "red=41 black=0 turn=black"},
        {SIX, "red=2 black=7 turn=black", 3, "7x10", "red=0 black=10 turn=red"},
        {SIX, "red=0,47,51 purple=0,0,0 turn=red", 3, "47-50",
         "red=0,50,51 purple=0,0,0 turn=purple"},
        {SIX, "red=0,48,50 purple=0,0,0 turn=red", 3, "-", "red=0,48,50 purple=0,0,0 turn=purple"},
        {PAIRS, "red=22 blue=0 green=5 yellow=0 turn=red", 3, "-",
         "red=22 blue=0 green=5 yellow=0 turn=blue"},
        {PAIRS, "red=0 blue=0 green=21 yellow=0 turn=red", 6, "-",
         "red=0 blue=0 green=21 yellow=0 turn=red"},
        {PAIRS, "red=35 blue=0 green=5 yellow=0 turn=red", 6, "35-41",
         "red=41 blue=0 green=5 yellow=0 turn=blue done=red"},
        {PAIRS, "red=41 blue=18 green=5 yellow=0 turn=red done=red", 3, "5x8",
         "red=41 blue=0 green=8 yellow=0 turn=blue done=red"},
        {PAIRS, "red=41 blue=0 green=0 yellow=0 turn=red done=red", 2, "-",
         "red=41 blue=0 green=0 yellow=0 turn=red missed=1 done=red"},
        {PAIRS, "red=41 blue=0 green=0 yellow=0 turn=red missed=1 done=red", 6, "0-1",
         "red=41 blue=0 green=1 yellow=0 turn=red done=red"},
        {PAIRS, "red=41 blue=41 green=40 yellow=0 turn=red done=blue,red", 1, "40-41",
         "red=41 blue=41 green=41 yellow=0 done=blue,red,green"},
        {SIX " " PAIRS " finish=places",
         "red=49 blue=0 green=0 yellow=48 purple=0 black=0 turn=yellow done=red", 1, "48-49",
         "red=49 blue=0 green=0 yellow=49 purple=0 black=0 turn=purple done=red,yellow"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Game game = game_of(CASES[i].rules, CASES[i].before);
        assert_moves(&game, CASES[i].die, CASES[i].move);
        play(&game, CASES[i].die, CASES[i].move);
        assert_position(&game, CASES[i].after);
    }
}

TEST(the_first_team_home_wins_and_not_the_first_colour) {
    Game game = game_of(PAIRS, "red=41 blue=41 green=40 yellow=0 turn=red done=blue,red");
    assert_int_equal(position_winners(&game.position), 0);
    play(&game, 1, "40-41");
    assert_int_equal(position_winners(&game.position),
                     colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN));
    int places[COLOUR_COUNT];
    position_places(&game.position, places);
    assert_memory_equal(places, ((int[COLOUR_COUNT]){1, 2, 1, 2}), sizeof places);
}

TEST(perft) {
    static const uint64_t ON_SIX[] = {24, 338, 4407, 56237, 625126};
    static const uint64_t IN_PAIRS[] = {12, 115, 1179, 12181, 111610};
    Game six = game_of(SIX, "red=0,0,15,27 blue=0,0,21,52 green=0,1,42,52 yellow=1,8,18,44 "
                            "purple=0,3,13,52 black=0,9,19,52 turn=yellow");
    Game pairs = game_of(PAIRS, "red=13,28,43,44 blue=1,36,43,44 green=37,38,40,44 "
                                "yellow=41,42,43,44 turn=yellow done=yellow");
    for (int depth = 1; depth <= 5; depth++) {
        assert_int_equal(moves_perft(&six.rules, &six.position, depth), ON_SIX[depth - 1]);
        assert_int_equal(moves_perft(&pairs.rules, &pairs.position, depth), IN_PAIRS[depth - 1]);
    }
}

TEST(seats_that_do_not_fit_are_refused) {
    static const char *const CASES[][3] = {
        {"board=four", "red=0 purple=0 turn=red", "purple plays only on the larger board"},
        {PAIRS, "red=0 blue=0 green=0 turn=red", "blue needs its partner, yellow"},
        {SIX " " PAIRS, "red=0 blue=0 green=0 yellow=0 turn=red", "blue needs its partner, purple"},
        {PAIRS, "red=0 green=0 turn=red", "at least two teams"},
        {PAIRS, "red=41 blue=41 green=41 yellow=0 done=red,green,blue", "the game ends before"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Game game;
        Problem problem;
        assert_true(notation_read_rules(CASES[i][0], &game.rules, &problem));
        assert_false(notation_read_position(CASES[i][1], &game.rules, &game.position, &problem));
        assert_problem(&problem, CASES[i][2]);
    }
}

TEST(each_step_lies_beside_the_one_before) {
    for (Board board = 0; board < BOARD_COUNT; board++) {
        for (Colour colour = 0; colour < board_colour_count(board); colour++) {
            for (Step step = STEP_START; step < board_squares(board) + MAX_PIECES; step++) {
                BoardPoint from = geometry_step(board, colour, step);
                BoardPoint to = geometry_step(board, colour, (Step)(step + 1));
                float squared =
                    (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
                assert_true(squared > 0.99F && squared < 1.3F);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolls_have_their_moves_and_results),
        cmocka_unit_test(the_first_team_home_wins_and_not_the_first_colour),
        cmocka_unit_test(perft),
        cmocka_unit_test(seats_that_do_not_fit_are_refused),
        cmocka_unit_test(each_step_lies_beside_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
