/* The board in characters: a square is three columns of one row. Letters and brackets say all that
 * the colours do. */
#include "terminal/screen/board.h"

static void put_square(const Drawing *drawing, Place place, Style style, const char *text) {
    canvas_text(drawing->canvas, board_x(drawing->layout, place) - 1,
                board_y(drawing->layout, place), style, text);
}

static void draw_link(const Drawing *drawing, Place from, Place to, Tone tone) {
    const Layout *layout = drawing->layout;
    Link link = grid_link(from, to, layout->cell, drawing->canvas->unicode);
    for (int i = 0; i < link.count; i++) {
        canvas_text(drawing->canvas, layout->origin_x + link.x[i], layout->origin_y + link.y[i],
                    (Style){tone, TONE_BENEATH, 0}, link.sign);
    }
}

/* What stands for an empty square where there are no fills. */
static const char *outline_of(const Drawing *drawing, Step step) {
    return step_in_home(drawing->scene->position.board, step)
               ? canvas_glyph(drawing->canvas, " ▫ ", " _ ")
               : canvas_glyph(drawing->canvas, " ○ ", " o ");
}

static Style square_style(const Drawing *drawing, Colour colour, Step step) {
    const Palette *palette = drawing->palette;
    const SeatTones *tones = &palette->seats[colour];
    bool own = step == STEP_START || step_in_home(drawing->scene->position.board, step);
    if (palette->filled) {
        return (Style){palette->on_square, own ? tones->square : palette->square, EMPHASIS_BOLD};
    }
    return own ? (Style){tones->ink, TONE_DEFAULT, EMPHASIS_BOLD} : STYLE_PLAIN;
}

static void draw_square(const Drawing *drawing, Colour colour, Step step) {
    const Palette *palette = drawing->palette;
    Place place = scene_place(drawing->scene, colour, step, 0);
    Mark mark = scene_mark(drawing->scene, place);
    Style style = square_style(drawing, colour, step);
    Text text = board_sign(drawing, colour, step);
    if (text.text[0] == '\0') {
        text = text_of(palette->filled ? "   " : outline_of(drawing, step));
    }
    if (mark == MARK_PATH) {
        text = text_of(canvas_glyph(drawing->canvas, " • ", " + "));
    } else if (mark != MARK_NONE) {
        text = text_of(mark == MARK_AIM ? canvas_glyph(drawing->canvas, "(●)", "(*)")
                                        : canvas_glyph(drawing->canvas, "(○)", "(o)"));
        style.emphasis = EMPHASIS_BOLD;
    }
    if (mark == MARK_AIM) {
        style.paper = palette->marked;
    }
    put_square(drawing, place, style, text.text);
}

/* A corner of the cross; or on the board for six, as much as the arms leave. */
static Rect base_area(const Drawing *drawing, Colour colour) {
    const Layout *layout = drawing->layout;
    Place first = scene_place(drawing->scene, colour, STEP_BASE, 0);
    int x = board_x(layout, first);
    int y = board_y(layout, first);
    int cell = layout->cell;
    if (drawing->scene->position.board == BOARD_FOUR) {
        return (Rect){x - cell - cell / 2 + 1, y - cell / 2, CORNER_CELLS * cell - 1,
                      (CORNER_CELLS - 1) * cell / 2 + 1};
    }
    return rect_overlap((Rect){x - 2, y - 1, cell + 5, cell / 2 + 3}, layout->board);
}

static void draw_base(const Drawing *drawing, Colour colour) {
    const Palette *palette = drawing->palette;
    canvas_fill(drawing->canvas, base_area(drawing, colour),
                (Style){TONE_DEFAULT, board_base_tone(drawing, colour), 0});
    Style style = {palette->seats[colour].ink, board_slot_tone(drawing, colour), 0};
    for (int slot = 0; slot < drawing->scene->position.pieces; slot++) {
        put_square(drawing, scene_place(drawing->scene, colour, STEP_BASE, slot), style,
                   palette->filled ? "   " : canvas_glyph(drawing->canvas, " · ", " . "));
    }
}

static void draw_figure(const Drawing *drawing, const Figure *figure) {
    const Palette *palette = drawing->palette;
    int x = board_x(drawing->layout, figure->place);
    int y = board_y(drawing->layout, figure->place);
    put_square(drawing, figure->place, palette_piece(palette, figure->colour),
               board_label(drawing->screen, figure).text);
    if (figure->selected) {
        canvas_text(drawing->canvas, x, y - 1,
                    (Style){palette->on_square, TONE_BENEATH, EMPHASIS_BOLD},
                    canvas_glyph(drawing->canvas, "▼", "V"));
    } else if (palette->filled && drawing->canvas->unicode) {
        static const char *const HEADS[COLOUR_COUNT] = {"●", "●", "●", "●", "✦", "✚"};
        Style head = {palette->seats[figure->colour].ink, TONE_BENEATH, 0};
        canvas_text(drawing->canvas, x, y - 1, head, HEADS[figure->colour]);
    }
}

static void draw_burst(const Drawing *drawing, Place place) {
    int x = board_x(drawing->layout, place);
    int y = board_y(drawing->layout, place);
    Style style = {drawing->palette->alarm, TONE_BENEATH, EMPHASIS_BOLD};
    for (int side = -1; side <= 1; side += 2) {
        canvas_text(drawing->canvas, x + 2 * side, y - side, style, "/");
        canvas_text(drawing->canvas, x + 2 * side, y + side, style, "\\");
        canvas_text(drawing->canvas, x + 2 * side, y, style, "*");
    }
}

static void draw_surface(const Drawing *drawing) {
    canvas_fill(drawing->canvas, drawing->layout->board,
                (Style){TONE_DEFAULT, drawing->palette->surface, 0});
}

const Painter SMALL_PAINTER = {draw_surface, draw_base,   draw_link,
                               draw_square,  draw_figure, draw_burst};
