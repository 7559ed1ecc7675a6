/* The review's table: each seat's way from its first chance to its last. */
#include "ai/review/balance.h"
#include "present/text/narration.h"
#include "present/text/story.h"
#include "terminal/screen/review.h"

enum {
    COLUMN_COUNT = 6,
    LEAST_WIDTH = sizeof "-100%" - 1,
    GAP = 2,
};

static const char *const HEADINGS[COLUMN_COUNT] = {
    N_("at start"), N_("dice"), N_("choices: own"), N_("others'"), N_("unexplained"), N_("at end")};

/* Right-aligned under their headings. Returns where the first column begins. */
static int draw_columns(Screen *screen, Rect line, const Text cells[COLUMN_COUNT]) {
    Canvas *canvas = &screen->canvas;
    int right = line.x + line.width;
    for (int i = COLUMN_COUNT - 1; i >= 0; i--) {
        int width = canvas_measure(canvas, screen_tr(screen, HEADINGS[i]));
        canvas_text(canvas, right - canvas_measure(canvas, cells[i].text), line.y, STYLE_PLAIN,
                    cells[i].text);
        right -= (width > LEAST_WIDTH ? width : LEAST_WIDTH) + (i > 0 ? GAP : 0);
    }
    return right;
}

static void draw_seat(Screen *screen, Rect line, const Review *review, Colour colour) {
    Balance balance = balance_of(review, colour);
    const Text cells[COLUMN_COUNT] = {
        text_format("%d%%", balance.start), story_points(balance.dice),
        story_points(balance.own_choices),  story_points(balance.others_choices),
        story_points(balance.unexplained),  text_format("%d%%", balance.end)};
    int names_end = draw_columns(screen, line, cells);
    int x = screen_chip(screen, line.x, line.y, colour) + 1;
    Text name = narrate_player(screen_language(screen), review->table->record.seats, colour);
    canvas_text_cut(&screen->canvas, x, line.y, names_end - x, STYLE_PLAIN, name.text);
}

void review_draw_table(Screen *screen, Rect line, const Review *review) {
    Text headings[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        headings[i] = text_of(screen_tr(screen, HEADINGS[i]));
    }
    draw_columns(screen, line, headings);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour)) {
            line.y++;
            draw_seat(screen, line, review, colour);
        }
    }
}
