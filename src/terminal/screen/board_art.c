/* The board in pixels, for a large terminal with 256 colours. */
#include "terminal/screen/board.h"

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

static int pixel_y(const Layout *layout, Place place) {
    return 2 * layout->origin_y + (int)(place.row * (float)layout->cell + 0.5F);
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

static void draw_link(const Drawing *drawing, Spot from, Spot to, Tone tone) {
    int x = board_x(drawing->layout, place_of(from));
    int y = pixel_y(drawing->layout, place_of(from));
    for (int i = 1; i < drawing->layout->cell; i++) {
        canvas_pixel(drawing->canvas, x + i * (to.column - from.column),
                     y + i * (to.row - from.row), tone);
    }
}

static void draw_square(const Drawing *drawing, Spot spot, Tone tone, const char *sign) {
    Place place = place_of(spot);
    Mark mark = scene_mark(drawing->scene, spot);
    if (mark == MARK_AIM) {
        tone = drawing->palette->marked;
    }
    stamp_flat(drawing, &art_of(drawing)->square, place, tone);
    static const char *const MARKS[] = {
        [MARK_PATH] = " • ", [MARK_TARGET] = "(○)", [MARK_AIM] = "(●)"};
    Text text = mark == MARK_NONE ? text_format(" %s ", sign) : text_of(MARKS[mark]);
    canvas_text(drawing->canvas, board_x(drawing->layout, place) - 1,
                board_y(drawing->layout, place),
                (Style){drawing->palette->on_square, tone, EMPHASIS_BOLD}, text.text);
}

static void fill_rounded(Canvas *canvas, Rect area, Tone tone) {
    canvas_pixels(canvas, (Rect){area.x + 1, area.y, area.width - 2, area.height}, tone);
    canvas_pixels(canvas, (Rect){area.x, area.y + 1, area.width, area.height - 2}, tone);
}

static void draw_corner(const Drawing *drawing, Colour colour) {
    const Layout *layout = drawing->layout;
    Place corner = place_of(scene_corner(colour));
    int side = CORNER_CELLS * layout->cell - 1;
    Rect area = {board_x(layout, corner) - layout->cell / 2 + 1,
                 pixel_y(layout, corner) + art_of(drawing)->square.top, side, side - 1};
    fill_rounded(drawing->canvas, area, drawing->palette->seats[colour].corner);
    board_name(drawing->screen, layout, drawing->scene, colour,
               board_y(layout, place_of((Spot){scene_corner(colour).row + CORNER_CELLS - 1, 0})));
    for (int slot = 0; slot < drawing->scene->position.pieces; slot++) {
        stamp_flat(drawing, &art_of(drawing)->square, scene_place(colour, STEP_BASE, slot),
                   drawing->palette->square);
    }
}

static void draw_squares(const Drawing *drawing, Colour colour) {
    Tone own = drawing->palette->seats[colour].square;
    draw_square(drawing, grid_step(colour, STEP_START), own, board_arrow(drawing->screen, colour));
    for (Step step = STEP_START + 1; step <= USUAL_SPACING; step++) {
        draw_square(drawing, grid_step(colour, step), drawing->palette->square, " ");
    }
    for (Step step = USUAL_FIRST_HOME; step <= position_last_step(&drawing->scene->position);
         step++) {
        draw_square(drawing, grid_step(colour, step), own, " ");
    }
}

static void draw_figure(const Drawing *drawing, const Figure *figure) {
    const Layout *layout = drawing->layout;
    const Palette *palette = drawing->palette;
    int x = board_x(layout, figure->place);
    int y = pixel_y(layout, figure->place) - (int)(figure->height * (float)layout->cell / 2);
    if (figure->selected || figure->threatened) {
        stamp_flat(drawing, &art_of(drawing)->square, figure->place, palette->marked);
    }
    stamp(drawing, &art_of(drawing)->pawn, x, y, palette->seats[figure->colour]);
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
    canvas_pixels(drawing->canvas,
                  (Rect){board.x + 1, 2 * board.y + 1, board.width - 2, 2 * board.height - 2},
                  drawing->palette->surface);
}

static void draw_burst(const Drawing *drawing, Place place) {
    stamp_flat(drawing, &art_of(drawing)->burst, place, drawing->palette->alarm);
}

const Painter ART_PAINTER = {draw_surface, draw_corner, draw_link,
                             draw_squares, draw_figure, draw_burst};
