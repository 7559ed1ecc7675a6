#include "core/rules/geometry.h"
#include "terminal/common/grid.h"
#include "unit.h"

#include <math.h>
#include <stdlib.h>

enum {
    SMALLEST_PITCH = 4,
    SQUARE_WIDTH = 3,
    MOST_PLACES = MAX_SQUARES + 2 * COLOUR_COUNT * MAX_PIECES,
};

static int all_places(Board board, Place places[MOST_PLACES]) {
    int count = 0;
    for (Step step = STEP_START; step <= board_squares(board); step++) {
        places[count++] = grid_step(board, COLOUR_RED, step);
    }
    for (Colour colour = 0; colour < board_colour_count(board); colour++) {
        for (int i = 0; i < MAX_PIECES; i++) {
            places[count++] = grid_step(board, colour, (Step)(board_first_home(board) + i));
            places[count++] = grid_slot(board, colour, i);
        }
    }
    return count;
}

TEST(no_two_squares_touch_in_a_row_of_the_smallest_board) {
    for (Board board = 0; board < BOARD_COUNT; board++) {
        Place places[MOST_PLACES];
        int count = all_places(board, places);
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                int across = grid_scale(places[a].column, SMALLEST_PITCH) -
                             grid_scale(places[b].column, SMALLEST_PITCH);
                int down = grid_scale(places[a].row, SMALLEST_PITCH / 2) -
                           grid_scale(places[b].row, SMALLEST_PITCH / 2);
                assert_true(down != 0 || abs(across) > SQUARE_WIDTH);
            }
        }
    }
}

TEST(every_square_is_near_its_true_place) {
    for (Board board = 0; board < BOARD_COUNT; board++) {
        for (Colour colour = 0; colour < board_colour_count(board); colour++) {
            for (Step step = STEP_START; step <= board_squares(board) + MAX_PIECES; step++) {
                Place place = grid_step(board, colour, step);
                BoardPoint point = geometry_step(board, colour, step);
                assert_true(hypotf(place.column - (float)GRID_MIDDLE - point.x,
                                   place.row - (float)GRID_MIDDLE - point.y) < 0.6F);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_squares_touch_in_a_row_of_the_smallest_board),
        cmocka_unit_test(every_square_is_near_its_true_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
