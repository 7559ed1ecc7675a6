#include "terminal/screen/review.h"

/* The chances at a column. Partners have the same one, so a team has one band, in its first colour.
 */
static Chances bands_at(const Review *review, int column, int columns) {
    Chances chances = review_chances_sampled(review, column, columns);
    const Position *position = &review->table->position;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour) && position_partner(position, colour) < colour) {
            chances.of[colour] = 0;
        }
    }
    return chances;
}

/* Whose band lies `depth` down from the top, which is 0..1. */
static Colour band_at(const Chances *chances, float depth) {
    Colour last = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT && depth >= 0; colour++) {
        depth -= chances->of[colour];
        last = chances->of[colour] > 0 ? colour : last;
    }
    return last;
}

static void draw_pixels(Screen *screen, Rect column, const Chances *chances) {
    int pixels = 2 * column.height;
    for (int y = 0; y < pixels; y++) {
        Colour colour = band_at(chances, ((float)y + 0.5F) / (float)pixels);
        canvas_pixel(&screen->canvas, column.x, 2 * column.y + y,
                     screen->palette.seats[colour].piece);
    }
}

static void draw_letters(Screen *screen, Rect column, const Chances *chances) {
    for (int y = 0; y < column.height; y++) {
        Colour colour = band_at(chances, ((float)y + 0.5F) / (float)column.height);
        Style style =
            screen->palette.coloured ? palette_piece(&screen->palette, colour) : STYLE_PLAIN;
        canvas_text(&screen->canvas, column.x, column.y + y, style,
                    player_letter(screen->player, colour));
    }
}

/* Each band has its letter where it is tallest, so that colour alone tells nothing. */
static void label_band(Screen *screen, Rect area, const Review *review, Colour colour) {
    float tallest = 0;
    int x = 0;
    int y = 0;
    for (int column = 2; column < area.width - 2; column++) {
        Chances chances = bands_at(review, column, area.width);
        if (chances.of[colour] > tallest) {
            tallest = chances.of[colour];
            float middle = tallest / 2;
            for (Colour above = 0; above < colour; above++) {
                middle += chances.of[above];
            }
            x = area.x + column;
            y = area.y + (int)(middle * (float)area.height);
        }
    }
    if (tallest * (float)area.height >= 1) {
        x = canvas_text(&screen->canvas, x, y, palette_piece(&screen->palette, colour),
                        player_letter(screen->player, colour));
        Colour partner = position_partner(&review->table->position, colour);
        if (partner != COLOUR_NONE) {
            canvas_text(&screen->canvas, x, y, palette_piece(&screen->palette, colour),
                        text_format("+%s", player_letter(screen->player, partner)).text);
        }
    }
}

static void draw_axis(Screen *screen, Rect line, const Review *review, const SeatMoments *own,
                      int selected) {
    Canvas *canvas = &screen->canvas;
    for (int x = 0; x < line.width; x++) {
        canvas_text(canvas, line.x + x, line.y, STYLE_DIM, canvas_glyph(canvas, "─", "-"));
    }
    /* From the last, so that moments close together stand side by side. */
    int free_until = line.width;
    for (int i = own->marked_count - 1; i >= 0; i--) {
        int x = (int)((own->marked[i].index + 1) * (size_t)(line.width - 1) / review->total);
        x = x < free_until ? x : free_until - 1;
        x = x > i ? x : i;
        free_until = x;
        canvas_text(canvas, line.x + x, line.y, i == selected ? STYLE_SELECTED : STYLE_BOLD,
                    text_number((size_t)i + 1).text);
        canvas_hotspot(canvas, (Rect){line.x + x, line.y, 1, 1}, INPUT_ROW, i);
    }
}

void review_draw_graph(Screen *screen, Rect area, const Review *review, const SeatMoments *own,
                       int selected) {
    Rect bands = {area.x, area.y + 1, area.width - 1, area.height - 2};
    bool in_pixels = screen->palette.coloured && screen->canvas.unicode;
    canvas_text(&screen->canvas, area.x, area.y, STYLE_PLAIN,
                screen_tr(screen, N_("Who would win, roll by roll: a thicker band is a better "
                                     "chance.")));
    for (int x = 0; x < bands.width; x++) {
        Chances chances = bands_at(review, x, bands.width);
        Rect column = {bands.x + x, bands.y, 1, bands.height};
        (in_pixels ? draw_pixels : draw_letters)(screen, column, &chances);
    }
    for (Colour colour = 0; in_pixels && colour < COLOUR_COUNT; colour++) {
        label_band(screen, bands, review, colour);
    }
    for (int y = bands.y; y < bands.y + bands.height; y++) {
        canvas_text(&screen->canvas, bands.x + bands.width, y, STYLE_DIM,
                    canvas_glyph(&screen->canvas, "│", "|"));
    }
    draw_axis(screen, (Rect){area.x, bands.y + bands.height, bands.width, 1}, review, own,
              selected);
}
