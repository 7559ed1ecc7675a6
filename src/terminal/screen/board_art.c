/* The board in pixels, for a large terminal with 256 colours. */
#include "terminal/screen/board.h"

#include <math.h>
#include <string.h>

enum {
    SPRITE_ROWS = 10
};

/* Centred on the column of a piece's letter. The letter fills pixel rows 0 and 1. */
typedef struct {
    int top;
    const char *rows[SPRITE_ROWS]; /* '#' is the main tone, '+' the light, '-' the dark. */
} Sprite;

typedef struct {
    Sprite square;
    Sprite pawn;
    Sprite hats[COLOUR_COUNT]; /* Drawn over the pawn. */
    Sprite burst;
} Art;

/* clang-format off */
static const Art MEDIUM_ART = {
    .square = {-1, {" ### ",
                    "#####",
                    "#####",
                    " ### "}},
    .pawn = {-3, {" +## ",
                  " ### ",
                  "  #  ",
                  " ### ",
                  " ### ",
                  "-----"}},
    .hats[COLOUR_PURPLE] = {-4, {"+ + +"}},
    .hats[COLOUR_BLACK] = {-4, {" ### ",
                                " ### ",
                                "-----"}},
    .burst = {-3, {"#       #",
                   " #     # ",
                   "         ",
                   "##     ##",
                   "         ",
                   " #     # ",
                   "#       #"}},
};

static const Art LARGE_ART = {
    .square = {-2, {" ##### ",
                    "#######",
                    "#######",
                    "#######",
                    "#######",
                    " ##### "}},
    .pawn = {-5, {"  +##  ",
                  "  ###  ",
                  "  ###  ",
                  "   #   ",
                  "  ###  ",
                  "  ###  ",
                  " ##### ",
                  " ##### ",
                  "-------"}},
    .hats[COLOUR_PURPLE] = {-6, {" + + + ",
                                 " +++++ "}},
    .hats[COLOUR_BLACK] = {-6, {"  ###  ",
                                "  ###  ",
                                " ----- "}},
    .burst = {-4, {"#         #",
                   " #       # ",
                   "           ",
                   "           ",
                   "###     ###",
                   "           ",
                   "           ",
                   " #       # ",
                   "#         #"}},
};
/* clang-format on */

static const Art *art_of(const Drawing *drawing) {
    return drawing->layout->cell == CELL_LARGE ? &LARGE_ART : &MEDIUM_ART;
}

/* What stands still has its letter on a whole row. */
static int pixel_y(const Layout *layout, Place place) {
    return 2 * board_y(layout, place);
}

static void stamp(const Drawing *drawing, const Sprite *sprite, int x, int y, SeatTones tones) {
    for (int row = 0; row < SPRITE_ROWS && sprite->rows[row] != NULL; row++) {
        const char *pixels = sprite->rows[row];
        int width = (int)strlen(pixels);
        for (int i = 0; i < width; i++) {
            Tone tone = tones.piece;
            if (pixels[i] == '+') {
                tone = tones.gleam;
            } else if (pixels[i] == '-') {
                tone = tones.shade;
            }
            if (pixels[i] != ' ') {
                canvas_pixel(drawing->canvas, x - width / 2 + i, y + sprite->top + row, tone);
            }
        }
    }
}

static void stamp_flat(const Drawing *drawing, const Sprite *sprite, Place place, Tone tone) {
    stamp(drawing, sprite, board_x(drawing->layout, place), pixel_y(drawing->layout, place),
          (SeatTones){.piece = tone});
}

static void draw_link(const Drawing *drawing, Place from, Place to, Tone tone) {
    const Layout *layout = drawing->layout;
    int x = board_x(layout, from);
    int y = pixel_y(layout, from);
    float across = (float)(board_x(layout, to) - x);
    float down = (float)(pixel_y(layout, to) - y);
    for (int i = 1; i < layout->cell; i++) {
        float part = (float)i / (float)layout->cell;
        canvas_pixel(drawing->canvas, x + (int)lroundf(across * part),
                     y + (int)lroundf(down * part), tone);
    }
}

static void draw_square(const Drawing *drawing, Colour colour, Step step) {
    Place place = scene_place(drawing->scene, colour, step, 0);
    Mark mark = scene_mark(drawing->scene, place);
    bool own = step == STEP_START || step_in_home(drawing->scene->position.board, step);
    Tone tone = own ? drawing->palette->seats[colour].square : drawing->palette->square;
    if (mark == MARK_AIM) {
        tone = drawing->palette->marked;
    }
    stamp_flat(drawing, &art_of(drawing)->square, place, tone);
    static const char *const MARKS[] = {
        [MARK_PATH] = " • ", [MARK_TARGET] = "(○)", [MARK_AIM] = "(●)"};
    Text text = mark == MARK_NONE ? board_sign(drawing, colour, step) : text_of(MARKS[mark]);
    canvas_text(drawing->canvas, board_x(drawing->layout, place) - 1,
                board_y(drawing->layout, place),
                (Style){drawing->palette->on_square, tone, EMPHASIS_BOLD}, text.text);
}

static void fill_rounded(Canvas *canvas, Rect area, Tone tone) {
    canvas_pixels(canvas, (Rect){area.x + 1, area.y, area.width - 2, area.height}, tone);
    canvas_pixels(canvas, (Rect){area.x, area.y + 1, area.width, area.height - 2}, tone);
}

/* In pixels, inside the frame. */
static Rect surface_area(const Layout *layout) {
    Rect board = layout->board;
    return (Rect){board.x + 1, 2 * board.y + 1, board.width - 2, 2 * board.height - 2};
}

/* A corner of the cross; or on the board for six, as much as the arms leave. */
static Rect base_area(const Drawing *drawing, Colour colour) {
    const Layout *layout = drawing->layout;
    Place first = scene_place(drawing->scene, colour, STEP_BASE, 0);
    int cell = layout->cell;
    int left = board_x(layout, first) - cell / 2;
    int top = pixel_y(layout, first) + art_of(drawing)->square.top;
    if (drawing->scene->position.board == BOARD_FOUR) {
        int side = CORNER_CELLS * cell - 1;
        return (Rect){left - cell + 1, top - cell, side, side - 1};
    }
    return rect_overlap((Rect){left, top - 2, 2 * cell + 1, 2 * cell + 1}, surface_area(layout));
}

static void draw_base(const Drawing *drawing, Colour colour) {
    fill_rounded(drawing->canvas, base_area(drawing, colour), board_base_tone(drawing, colour));
    for (int slot = 0; slot < drawing->scene->position.pieces; slot++) {
        stamp_flat(drawing, &art_of(drawing)->square,
                   scene_place(drawing->scene, colour, STEP_BASE, slot),
                   board_slot_tone(drawing, colour));
    }
}

static void draw_figure(const Drawing *drawing, const Figure *figure) {
    const Layout *layout = drawing->layout;
    const Palette *palette = drawing->palette;
    int x = board_x(layout, figure->place);
    int y = pixel_y(layout, figure->place);
    if (figure->moving) {
        y = 2 * layout->origin_y + grid_scale(figure->place.row - figure->height / 2, layout->cell);
    }
    if (figure->selected || figure->threatened) {
        stamp_flat(drawing, &art_of(drawing)->square, figure->place, palette->marked);
    }
    stamp(drawing, &art_of(drawing)->pawn, x, y, palette->seats[figure->colour]);
    stamp(drawing, &art_of(drawing)->hats[figure->colour], x, y, palette->seats[figure->colour]);
    if (y % 2 == 0) {
        canvas_text(drawing->canvas, x - 1, y / 2, palette_piece(palette, figure->colour),
                    board_label(drawing->screen, figure).text);
    }
    if (figure->selected) {
        Style pointer = {palette->on_square, palette->marked, EMPHASIS_BOLD};
        canvas_text(drawing->canvas, x - 2, y / 2, pointer, "▸");
        canvas_text(drawing->canvas, x + 2, y / 2, pointer, "◂");
    }
}

static void draw_surface(const Drawing *drawing) {
    Rect board = drawing->layout->board;
    fill_rounded(drawing->canvas, (Rect){board.x, 2 * board.y, board.width, 2 * board.height},
                 drawing->palette->frame);
    canvas_pixels(drawing->canvas, surface_area(drawing->layout), drawing->palette->surface);
}

static void draw_burst(const Drawing *drawing, Place place) {
    stamp_flat(drawing, &art_of(drawing)->burst, place, drawing->palette->alarm);
}

const Painter ART_PAINTER = {draw_surface, draw_base,   draw_link,
                             draw_square,  draw_figure, draw_burst};
