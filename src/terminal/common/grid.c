#include "terminal/common/grid.h"

#include "core/rules/geometry.h"

#include <math.h>
#include <stdlib.h>

enum {
    STAR_COLUMNS = 4, /* To a square. */
    STAR_ROWS = 2,
    STAR_HALF = COLOUR_COUNT / 2,
};

typedef struct {
    BoardPoint track[SIX_SPACING]; /* From START. */
    BoardPoint home[MAX_PIECES];
    BoardPoint base;
} Arm;

/* The board for six, in characters from its middle. Its true geometry is too tall for 24 rows, and
 * rounds to crooked lanes. This is red, blue and green; the others are opposite. */
// clang-format off
static const Arm STAR[STAR_HALF] = {
    {{{9, 10}, {6, 8}, {3, 6}, {0, 4}, {-3, 6}, {-6, 8}, {-9, 10}, {-12, 9}},
     {{9.4F, 7}, {7, 5}, {4.4F, 3}, {2, 1}},
     {0, 9}},
    {{{-15, 8}, {-12.7F, 6}, {-10.3F, 4}, {-8, 2}, {-12, 2}, {-16, 2}, {-20, 2}, {-20, 0}},
     {{-9.4F, 7}, {-7, 5}, {-4.4F, 3}, {-2, 1}},
     {-18.6F, 5}},
    {{{-20, -2}, {-16, -2}, {-12, -2}, {-8, -2}, {-10.3F, -4}, {-12.7F, -6}, {-15, -8}, {-12, -9}},
     {{-16, 0}, {-12, 0}, {-8, 0}, {-4, 0}},
     {-18.6F, -5}},
};
// clang-format on

static Place from_middle(BoardPoint point) {
    return (Place){(float)GRID_MIDDLE + point.y, (float)GRID_MIDDLE + point.x};
}

static Place on_star(int arm, BoardPoint point) {
    float side = arm < STAR_HALF ? 1 : -1;
    return from_middle((BoardPoint){side * point.x / STAR_COLUMNS, side * point.y / STAR_ROWS});
}

Place grid_step(Board board, Colour colour, Step step) {
    if (board == BOARD_FOUR) {
        return from_middle(geometry_step(board, colour, step));
    }
    if (step_in_home(board, step)) {
        return on_star(colour, STAR[colour % STAR_HALF].home[step - board_first_home(board)]);
    }
    Square square = step_to_square(board, colour, step);
    int arm = square / SIX_SPACING;
    return on_star(arm, STAR[arm % STAR_HALF].track[square % SIX_SPACING]);
}

Place grid_base(Board board, Colour colour) {
    const float in_corner = (float)(CORNER_CELLS - GRID) / 2;
    return board == BOARD_FOUR
               ? from_middle(geometry_turn(board, colour, (BoardPoint){in_corner, in_corner}))
               : on_star(colour, STAR[colour % STAR_HALF].base);
}

Place grid_slot(Board board, Colour colour, int slot) {
    Place base = grid_base(board, colour);
    return (Place){base.row + (slot < 2 ? -0.5F : 0.5F),
                   base.column + (slot % 2 == 0 ? -0.5F : 0.5F)};
}

int grid_scale(float squares, int pitch) {
    return GRID_MIDDLE * pitch + (int)lroundf((squares - (float)GRID_MIDDLE) * (float)pitch);
}

/* 0, 1 or 2 for less than, equal to and more than zero. */
static int side_of(float difference) {
    return 1 + (difference > 0) - (difference < 0);
}

const char *grid_arrow(Board board, Colour colour, bool unicode) {
    static const char *const ARROWS[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    static const char *const ASCII[3][3] = {{"^", "^", "^"}, {"<", "", ">"}, {"v", "v", "v"}};
    Place start = grid_step(board, colour, STEP_START);
    Place next = grid_step(board, colour, STEP_START + 1);
    int down = side_of(next.row - start.row);
    int across = side_of(next.column - start.column);
    return unicode ? ARROWS[down][across] : ASCII[down][across];
}

static const char *line_sign(int across, int down, bool unicode) {
    if (down == 0) {
        return unicode ? "─" : "-";
    }
    if (across == 0) {
        return unicode ? "│" : "|";
    }
    if ((across > 0) == (down > 0)) {
        return unicode ? "╲" : "\\";
    }
    return unicode ? "╱" : "/";
}

Link grid_link(Place from, Place to, int pitch, bool unicode) {
    int y = grid_scale(from.row, pitch / 2);
    int across = grid_scale(to.column, pitch) - grid_scale(from.column, pitch);
    int down = grid_scale(to.row, pitch / 2) - y;
    int length = abs(down != 0 ? down : across);
    Link link = {.sign = line_sign(across, down, unicode)};
    for (int i = 1; i < length; i++) {
        float part = (float)i / (float)length;
        link.x[link.count] = grid_scale(from.column + (to.column - from.column) * part, pitch);
        link.y[link.count++] = y + down * i / length;
    }
    return link;
}
