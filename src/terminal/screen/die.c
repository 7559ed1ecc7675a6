#include "terminal/screen/die.h"

static void draw_outline(Canvas *canvas, int x, int y, Style style) {
    canvas_text(canvas, x, y, style, canvas_glyph(canvas, "╭───────╮", "+-------+"));
    for (int row = 1; row < DIE_HEIGHT - 1; row++) {
        canvas_text(canvas, x, y + row, style, canvas_glyph(canvas, "│       │", "|       |"));
    }
    canvas_text(canvas, x, y + DIE_HEIGHT - 1, style,
                canvas_glyph(canvas, "╰───────╯", "+-------+"));
}

void die_draw(Screen *screen, int x, int y, Colour colour, int face) {
    static const char *const PIPS[DIE_FACES + 1] = {
        "    ?    ", "    o    ", "  o   o  ", "  o o o  ", "o o   o o", "o o o o o", "o oo oo o",
    };
    Canvas *canvas = &screen->canvas;
    Style style = STYLE_BOLD;
    if (colour == COLOUR_NONE) {
        draw_outline(canvas, x, y, STYLE_PLAIN);
    } else if (screen->palette.filled && canvas->unicode) {
        style = palette_piece(&screen->palette, colour);
        Tone edge = screen->palette.seats[colour].ink;
        canvas_pixels(canvas, (Rect){x + 1, 2 * y + 1, DIE_WIDTH - 2, 2 * DIE_HEIGHT - 2}, edge);
        canvas_pixels(canvas, (Rect){x, 2 * y + 2, DIE_WIDTH, 2 * DIE_HEIGHT - 4}, edge);
        canvas_pixels(canvas, (Rect){x + 1, 2 * y + 2, DIE_WIDTH - 2, 2 * DIE_HEIGHT - 4},
                      style.paper);
    } else {
        draw_outline(canvas, x, y, (Style){screen->palette.seats[colour].ink, TONE_DEFAULT, 0});
    }
    for (int pip = 0; PIPS[face][pip] != '\0'; pip++) {
        if (PIPS[face][pip] != ' ') {
            canvas_text(canvas, x + 2 + 2 * (pip % 3), y + 1 + pip / 3, style,
                        face == 0 ? "?" : canvas_glyph(canvas, "●", "O"));
        }
    }
}
