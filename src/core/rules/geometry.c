#include "core/rules/geometry.h"

/* Red's part of a board. Each next colour's is this one, turned clockwise once more. */
typedef struct {
    BoardPoint track[USUAL_SPACING]; /* From START. */
    BoardPoint home[MAX_PIECES];
    BoardPoint base;
    float base_radius;
    BoardPoint size;
    float cosine; /* Of the turn. */
    float sine;
} Sector;

#define SINE_60 0.8660254F

/* So far out from the centre and so far clockwise of the middle line, on the arm that has red's
 * home, and on the next. */
#define OWN_ARM(out, aside)                                                                        \
    { (out) / 2 - (aside)*SINE_60, (out)*SINE_60 + (aside) / 2 }
#define NEXT_ARM(out, aside)                                                                       \
    { -(out) / 2 - (aside)*SINE_60, (out)*SINE_60 - (aside) / 2 }

static const Sector SECTORS[BOARD_COUNT] = {
    [BOARD_FOUR] =
        {
            .track = {{-5, -1},
                      {-4, -1},
                      {-3, -1},
                      {-2, -1},
                      {-1, -1},
                      {-1, -2},
                      {-1, -3},
                      {-1, -4},
                      {-1, -5},
                      {0, -5}},
            .home = {{-4, 0}, {-3, 0}, {-2, 0}, {-1, 0}},
            .base = {-4.5F, -4.5F},
            .base_radius = 1,
            .size = {11, 11},
            .cosine = 0,
            .sine = 1,
        },
    [BOARD_SIX] =
        {
            .track = {OWN_ARM(5.18F, 1.05F), OWN_ARM(4.06F, 1.05F), OWN_ARM(2.94F, 1.05F),
                      OWN_ARM(1.82F, 1.05F), NEXT_ARM(2.94F, -1.05F), NEXT_ARM(4.06F, -1.05F),
                      NEXT_ARM(5.18F, -1.05F), NEXT_ARM(5.18F, 0.0F)},
            .home = {OWN_ARM(4.15F, 0.0F), OWN_ARM(3.12F, 0.0F), OWN_ARM(2.08F, 0.0F),
                     OWN_ARM(1.05F, 0.0F)},
            .base = {0, 5.6F},
            .base_radius = 1.25F,
            .size = {12.2F, 13.7F},
            .cosine = 0.5F,
            .sine = SINE_60,
        },
};

BoardPoint geometry_turn(Board board, Colour colour, BoardPoint point) {
    const Sector *sector = &SECTORS[board];
    for (Colour turns = 0; turns < colour; turns++) {
        point = (BoardPoint){point.x * sector->cosine - point.y * sector->sine,
                             point.x * sector->sine + point.y * sector->cosine};
    }
    return point;
}

BoardPoint geometry_step(Board board, Colour colour, Step step) {
    const Sector *sector = &SECTORS[board];
    if (step == STEP_BASE) {
        return geometry_turn(board, colour, sector->base);
    }
    if (step_in_home(board, step)) {
        return geometry_turn(board, colour, sector->home[step - board_first_home(board)]);
    }
    Square square = step_to_square(board, colour, step);
    int spacing = board_spacing(board);
    return geometry_turn(board, (Colour)(square / spacing), sector->track[square % spacing]);
}

float geometry_base_radius(Board board) {
    return SECTORS[board].base_radius;
}

BoardPoint geometry_size(Board board) {
    return SECTORS[board].size;
}
