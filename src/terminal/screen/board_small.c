/* The board in characters: a square is three columns of one row. Letters and brackets say all that
 * the colours do. */
#include "terminal/screen/board.h"

static void put_square(const Drawing *drawing, Place place, Style style, const char *text) {
    canvas_text(drawing->canvas, board_x(drawing->layout, place) - 1,
                board_y(drawing->layout, place), style, text);
}

static void draw_link(const Drawing *drawing, Spot from, Spot to, Tone tone) {
    int x = board_x(drawing->layout, place_of(from));
    int y = board_y(drawing->layout, place_of(from));
    int across = to.column - from.column;
    int down = to.row - from.row;
    const char *line = down == 0 ? canvas_glyph(drawing->canvas, "─", "-")
                                 : canvas_glyph(drawing->canvas, "│", "|");
    int length = down == 0 ? drawing->layout->cell : drawing->layout->cell / 2;
    for (int i = 1; i < length; i++) {
        canvas_text(drawing->canvas, x + i * across, y + i * down, (Style){tone, TONE_BENEATH, 0},
                    line);
    }
}

/* An empty square. Without fills, `outline` stands for it. */
static void draw_square(const Drawing *drawing, Spot spot, Tone tone, Style outline_style,
                        const char *outline, const char *sign) {
    const Palette *palette = drawing->palette;
    Mark mark = scene_mark(drawing->scene, spot);
    Style style =
        palette->filled ? (Style){palette->on_square, tone, EMPHASIS_BOLD} : outline_style;
    Text text = text_format(" %s ", sign != NULL ? sign : palette->filled ? " " : outline);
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
    put_square(drawing, place_of(spot), style, text.text);
}

static void draw_corner(const Drawing *drawing, Colour colour) {
    const Layout *layout = drawing->layout;
    const Palette *palette = drawing->palette;
    const Position *position = &drawing->scene->position;
    Place corner = place_of(scene_corner(colour));
    Rect area = {board_x(layout, corner) - layout->cell / 2 + 1, board_y(layout, corner),
                 CORNER_CELLS * layout->cell - 1, (CORNER_CELLS - 1) * layout->cell / 2 + 1};
    canvas_fill(drawing->canvas, area, (Style){TONE_DEFAULT, palette->seats[colour].corner, 0});
    board_name(drawing->screen, layout, drawing->scene, colour, area.y + area.height - 1);
    Tone ink = palette->seats[colour].piece;
    for (int slot = 0; slot < position->pieces; slot++) {
        put_square(drawing, scene_place(colour, STEP_BASE, slot), (Style){ink, palette->square, 0},
                   palette->filled ? "   " : canvas_glyph(drawing->canvas, " · ", " . "));
    }
}

static void draw_squares(const Drawing *drawing, Colour colour) {
    const SeatTones *tones = &drawing->palette->seats[colour];
    Style own = {tones->piece, TONE_DEFAULT, EMPHASIS_BOLD};
    draw_square(drawing, grid_step(colour, STEP_START), tones->square, own, NULL,
                board_arrow(drawing->screen, colour));
    for (Step step = STEP_START + 1; step <= USUAL_SPACING; step++) {
        draw_square(drawing, grid_step(colour, step), drawing->palette->square, STYLE_PLAIN,
                    canvas_glyph(drawing->canvas, "○", "o"), NULL);
    }
    Step last = position_last_step(&drawing->scene->position);
    for (Step step = USUAL_FIRST_HOME; step <= last; step++) {
        draw_square(drawing, grid_step(colour, step), tones->square, own,
                    canvas_glyph(drawing->canvas, "▫", "_"), NULL);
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
        Tone head = palette->seats[figure->colour].piece;
        canvas_text(drawing->canvas, x, y - 1, (Style){head, TONE_BENEATH, 0}, "●");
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

const Painter SMALL_PAINTER = {draw_surface, draw_corner, draw_link,
                               draw_squares, draw_figure, draw_burst};
