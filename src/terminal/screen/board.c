#include "terminal/screen/board.h"

#include "core/rules/notation.h"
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

Layout board_layout_beside(const Screen *screen, int least, int most) {
    const Canvas *canvas = &screen->canvas;
    int height = canvas->height - 1; /* The keys have the last row. */
    Layout layout = board_of(CELL_SMALL);
    for (int cell = CELL_MEDIUM; cell <= CELL_LARGE; cell += 2) {
        Layout larger = board_of(cell);
        if (larger.board.width + PANEL_GAP + least <= canvas->width &&
            larger.board.height <= height) {
            layout = larger;
        }
    }
    Rect *board = &layout.board;
    board->height = board->height < height ? board->height : height;
    int spare = canvas->width - board->width - PANEL_GAP;
    int panel_width = spare < most ? spare : most;
    board->x = (spare - panel_width) / 2;
    board->y = (height - board->height) / 2;
    layout.origin_x += board->x;
    layout.origin_y += board->y;
    layout.panel =
        (Rect){board->x + board->width + PANEL_GAP, board->y, panel_width, board->height};
    return layout;
}

Layout board_layout(const Screen *screen) {
    return board_layout_beside(screen, PANEL_MIN_WIDTH, PANEL_MAX_WIDTH);
}

int board_x(const Layout *layout, Place place) {
    return layout->origin_x + grid_scale(place.column, layout->cell);
}

int board_y(const Layout *layout, Place place) {
    return layout->origin_y + grid_scale(place.row, layout->cell / 2);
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

Text board_sign(const Drawing *drawing, Colour colour, Step step) {
    const Position *position = &drawing->scene->position;
    Board board = position->board;
    Colour seat = position_is_over(position) ? drawing->scene->active : position->turn;
    if (drawing->screen->shows_steps && seat != COLOUR_NONE) {
        Colour counting = position_pieces_of(position, seat);
        if (step_on_track(board, step)) {
            Square square = step_to_square(board, colour, step);
            return text_format("%2d ", square_to_step(board, counting, square));
        }
        return colour == counting ? text_format("%2d ", step) : text_of("");
    }
    const char *arrow = grid_arrow(board, colour, drawing->canvas->unicode);
    return step == STEP_START ? text_format(" %s ", arrow) : text_of("");
}

Tone board_base_tone(const Drawing *drawing, Colour colour) {
    const SeatTones *tones = &drawing->palette->seats[colour];
    bool lit = drawing->scene->position.board != BOARD_FOUR && colour == drawing->scene->active;
    return lit ? tones->lit : tones->corner;
}

Tone board_slot_tone(const Drawing *drawing, Colour colour) {
    const SeatTones *tones = &drawing->palette->seats[colour];
    if (drawing->scene->position.board == BOARD_FOUR) {
        return drawing->palette->square;
    }
    return colour == drawing->scene->active ? tones->corner : tones->lit;
}

/* On the last row of a corner of the cross. The board for six has no room for it. */
static void draw_name(const Drawing *drawing, Colour colour) {
    const Scene *scene = drawing->scene;
    if (scene->position.board != BOARD_FOUR || !colour_in(scene->position.seats, colour)) {
        return;
    }
    Place place = grid_base(BOARD_FOUR, colour);
    place.row += (float)(CORNER_CELLS - 1) / 2;
    int width = CORNER_CELLS * drawing->layout->cell - 1;
    Rect line = {board_x(drawing->layout, place) - width / 2, board_y(drawing->layout, place),
                 width, 1};
    Style style = {drawing->palette->seats[colour].on_corner, TONE_BENEATH, 0};
    if (colour == scene->active) {
        style = palette_piece(drawing->palette, colour);
        canvas_fill(drawing->canvas, line, style);
    }
    Text name = narrate_name(screen_language(drawing->screen), scene->seats, colour);
    canvas_text_centred(drawing->canvas, line, style, name.text);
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
    Board board = drawing->scene->position.board;
    for (Step step = STEP_START; step <= board_spacing(board); step++) {
        painter->link(drawing, grid_step(board, colour, step), grid_step(board, colour, step + 1),
                      palette->link);
    }
    /* Without a surface, a line into home would look like more track. */
    Step last = position_last_step(&drawing->scene->position);
    for (Step step = (Step)board_squares(board); palette->filled && step < last; step++) {
        painter->link(drawing, grid_step(board, colour, step), grid_step(board, colour, step + 1),
                      palette->seats[colour].ink);
    }
}

static void paint_squares(const Painter *painter, const Drawing *drawing, Colour colour) {
    const Position *position = &drawing->scene->position;
    for (Step step = STEP_START; step <= position_last_step(position); step++) {
        if (step <= board_spacing(position->board) || step_in_home(position->board, step)) {
            painter->square(drawing, colour, step);
        }
    }
}

static void paint(const Painter *painter, const Drawing *drawing) {
    int colours = board_colour_count(drawing->scene->position.board);
    painter->surface(drawing);
    for (Colour colour = 0; colour < colours; colour++) {
        painter->base(drawing, colour);
        draw_name(drawing, colour);
    }
    for (Colour colour = 0; colour < colours; colour++) {
        paint_links(painter, drawing, colour);
    }
    for (Colour colour = 0; colour < colours; colour++) {
        paint_squares(painter, drawing, colour);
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

void board_paint(Screen *screen, const Layout *layout, const Scene *scene) {
    bool in_pixels = layout->cell > CELL_SMALL && screen->palette.filled && screen->canvas.unicode;
    paint(in_pixels ? &ART_PAINTER : &SMALL_PAINTER,
          &(Drawing){screen, &screen->canvas, &screen->palette, layout, scene});
}

Rect board_draw(Screen *screen, const Scene *scene) {
    Layout layout = board_layout(screen);
    board_paint(screen, &layout, scene);
    Rect panel = layout.panel;
    draw_title(screen, panel);
    return (Rect){panel.x, panel.y + 2, panel.width, panel.height - 2};
}

int board_draw_notation(Screen *screen, Rect area, const Position *position) {
    return screen->shows_steps ? canvas_paragraph(&screen->canvas, area, STYLE_PLAIN,
                                                  notation_position(position).text)
                               : 0;
}
