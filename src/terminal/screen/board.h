/* The board, as large as the terminal allows, with a panel beside it. */
#pragma once

#include "terminal/screen/scene.h"
#include "terminal/screen/screen.h"

typedef struct {
    int cell; /* Columns from one square to the next, and twice the rows: 4, 6 or 8. */
    Rect board;
    Rect panel;
    int origin_x; /* The cell that holds the letter of a piece in the grid's top left. */
    int origin_y;
} Layout;

enum {
    CELL_SMALL = 4,
    CELL_MEDIUM = 6,
    CELL_LARGE = 8,
};

Layout board_layout(const Screen *screen);

/* For a panel of `least` to `most` columns. Beside the smallest board it may get fewer. */
Layout board_layout_beside(const Screen *screen, int least, int most);

/* Draws only the board. */
void board_paint(Screen *screen, const Layout *layout, const Scene *scene);

/* Draws the board, and the game's title at the top of the panel. Returns the rest of the panel. */
Rect board_draw(Screen *screen, const Scene *scene);

/* The position in notation, while steps are shown. Returns the rows that it took. */
int board_draw_notation(Screen *screen, Rect area, const Position *position);

/* The place on the grid of a cell of the screen. */
Place board_place_at(const Screen *screen, int x, int y);

/* The rest is for the two ways of drawing it: in characters, and in pixels. */

typedef struct {
    Screen *screen;
    Canvas *canvas;
    const Palette *palette;
    const Layout *layout;
    const Scene *scene;
} Drawing;

/* In the order that they are called, from the back to the front. */
typedef struct {
    void (*surface)(const Drawing *drawing);
    void (*base)(const Drawing *drawing, Colour colour);
    void (*link)(const Drawing *drawing, Place from, Place to, Tone tone);
    void (*square)(const Drawing *drawing, Colour colour, Step step);
    void (*figure)(const Drawing *drawing, const Figure *figure);
    void (*burst)(const Drawing *drawing, Place place);
} Painter;

extern const Painter SMALL_PAINTER;
extern const Painter ART_PAINTER;

int board_x(const Layout *layout, Place place);
int board_y(const Layout *layout, Place place);

/* What is written on a piece, three columns wide: its letter, "[1]", "★1★" or "»P«". */
Text board_label(const Screen *screen, const Figure *figure);

/* What is written on an empty square: its step while those are shown, or else an arrow on a START.
 * Three columns wide, or empty. */
Text board_sign(const Drawing *drawing, Colour colour, Step step);

/* The fill of a base. Where it has no room for a name to light, the base itself is lit. */
Tone board_base_tone(const Drawing *drawing, Colour colour);

/* A base's squares. Right beside the track, they are tinted, so as not to look like more of it. */
Tone board_slot_tone(const Drawing *drawing, Colour colour);
