#include "terminal/screen/board.h"

#include "present/text/narration.h"

#include <string.h>

enum {
    PANEL_GAP = 2,
    PANEL_MIN_WIDTH = 33,
    PANEL_MAX_WIDTH = 46,
};

/* The board with its frame, and where the grid lies in it. */
static Layout board_of(int cell) {
    int rows = GRID * cell / 2;
    if (cell == CELL_SMALL) {
        return (Layout){cell, {0, 0, GRID * cell + 1, rows + 1}, .origin_x = 2, .origin_y = 1};
    }
    return (Layout){cell,
                    {0, 0, GRID * cell + 3, rows + cell / 2 - 1},
                    .origin_x = cell / 2 + 1,
                    .origin_y = cell / 2 - 1};
}

Layout board_layout(const Screen *screen) {
    const Canvas *canvas = &screen->canvas;
    int height = canvas->height - 1; /* The keys have the last row. */
    Layout layout = board_of(CELL_SMALL);
    for (int cell = CELL_MEDIUM; cell <= CELL_LARGE; cell += 2) {
        Layout larger = board_of(cell);
        if (larger.board.width + PANEL_GAP + PANEL_MIN_WIDTH <= canvas->width &&
            larger.board.height <= height) {
            layout = larger;
        }
    }
    Rect *board = &layout.board;
    board->height = board->height < height ? board->height : height;
    int spare = canvas->width - board->width - PANEL_GAP;
    int panel_width = spare < PANEL_MAX_WIDTH ? spare : PANEL_MAX_WIDTH;
    board->x = (spare - panel_width) / 2;
    board->y = (height - board->height) / 2;
    layout.origin_x += board->x;
    layout.origin_y += board->y;
    layout.panel =
        (Rect){board->x + board->width + PANEL_GAP, board->y, panel_width, board->height};
    return layout;
}

int board_x(const Layout *layout, Place place) {
    return layout->origin_x + (int)(place.column * (float)layout->cell + 0.5F);
}

int board_y(const Layout *layout, Place place) {
    return layout->origin_y + (int)(place.row * (float)layout->cell / 2 + 0.5F);
}

Place board_place_at(const Screen *screen, int x, int y) {
    Layout layout = board_layout(screen);
    return (Place){(float)(y - layout.origin_y) * 2 / (float)layout.cell,
                   (float)(x - layout.origin_x) / (float)layout.cell};
}

Text board_label(const Screen *screen, const Figure *figure) {
    const Canvas *canvas = &screen->canvas;
    const char *letter = player_letter(screen->player, figure->colour);
    if (figure->advised) {
        const char *star = canvas_glyph(canvas, "★", "*");
        return text_format("%s%d%s", star, figure->number, star);
    }
    if (figure->number > 0) {
        return text_format("[%d]", figure->number);
    }
    if (figure->threatened) {
        return text_format("%s%s%s", canvas_glyph(canvas, "»", ">"), letter,
                           canvas_glyph(canvas, "«", "<"));
    }
    return text_format(" %s ", letter);
}

const char *board_arrow(const Screen *screen, Colour colour) {
    static const char *const ARROWS[USUAL_COLOURS] = {"→", "↓", "←", "↑"};
    static const char *const ASCII_ARROWS[USUAL_COLOURS] = {">", "v", "<", "^"};
    return canvas_glyph(&screen->canvas, ARROWS[colour], ASCII_ARROWS[colour]);
}

void board_name(Screen *screen, const Layout *layout, const Scene *scene, Colour colour, int y) {
    if (!colour_in(scene->position.seats, colour)) {
        return;
    }
    int x = board_x(layout, place_of(scene_corner(colour))) - layout->cell / 2 + 1;
    Rect line = {x, y, CORNER_CELLS * layout->cell - 1, 1};
    Style style = {screen->palette.seats[colour].on_corner, TONE_BENEATH, 0};
    if (colour == scene->active) {
        style = palette_piece(&screen->palette, colour);
        canvas_fill(&screen->canvas, line, style);
    }
    Text name = narrate_name(screen_language(screen), scene->seats, colour);
    canvas_text_centred(&screen->canvas, line, style, name.text);
}

/* The part after the comma is red, as on the box. */
static void draw_title(Screen *screen, Rect panel) {
    Text title = text_of(narrate_title(screen_language(screen)));
    Style second = STYLE_BOLD;
    if (screen->palette.coloured) {
        enum {
            RED_ON_LIGHT_OR_DARK = 167
        };
        second.ink = screen->palette.seats[COLOUR_RED].piece;
        if (screen->palette.filled) {
            second.ink = RED_ON_LIGHT_OR_DARK;
        }
    }
    canvas_text(&screen->canvas, panel.x, panel.y, second, title.text);
    title.text[strcspn(title.text, " ")] = '\0';
    canvas_text(&screen->canvas, panel.x, panel.y, STYLE_BOLD, title.text);
}

static void paint_links(const Painter *painter, const Drawing *drawing, Colour colour) {
    const Palette *palette = drawing->palette;
    for (Step step = STEP_START; step <= USUAL_SPACING; step++) {
        painter->link(drawing, grid_step(colour, step), grid_step(colour, step + 1), palette->link);
    }
    /* Without a surface, a line into home would look like more track. */
    Step last = position_last_step(&drawing->scene->position);
    for (Step step = USUAL_LAST_TRACK; palette->filled && step < last; step++) {
        painter->link(drawing, grid_step(colour, step), grid_step(colour, step + 1),
                      palette->seats[colour].piece);
    }
}

static void paint(const Painter *painter, const Drawing *drawing) {
    painter->surface(drawing);
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        painter->corner(drawing, colour);
        paint_links(painter, drawing, colour);
    }
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        painter->squares(drawing, colour);
    }
    Figure figures[MAX_FIGURES];
    int count = scene_figures(drawing->scene, figures);
    for (int i = 0; i < count; i++) {
        painter->figure(drawing, &figures[i]);
    }
    if (drawing->scene->bursting) {
        painter->burst(drawing, drawing->scene->mover.place);
    }
}

Rect board_draw(Screen *screen, const Scene *scene) {
    Layout layout = board_layout(screen);
    bool in_pixels = layout.cell > CELL_SMALL && screen->palette.filled && screen->canvas.unicode;
    paint(in_pixels ? &ART_PAINTER : &SMALL_PAINTER,
          &(Drawing){screen, &screen->canvas, &screen->palette, &layout, scene});
    Rect panel = layout.panel;
    draw_title(screen, panel);
    return (Rect){panel.x, panel.y + 2, panel.width, panel.height - 2};
}
