#include "terminal/screen/review.h"

#include "core/table/copy.h"
#include "present/text/hints.h"
#include "present/text/narration.h"
#include "present/text/story.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pager.h"
#include "terminal/screen/pages.h"

enum {
    ROLLS_A_FRAME = 20,
    PAGE_WIDTH = 110, /* At most. */
    PAGE_HEIGHT = 32,
    WIDTH_BESIDE_BOARD = 72, /* At least. */
    FIGURE_COUNT = 4,
};

/* Each column's, with room for its heading in every language. */
static const int FIGURE_WIDTHS[FIGURE_COUNT] = {7, 19, 12, 12};

/* False if the player gives up waiting. */
static bool work_out(Screen *screen, Review *review) {
    Canvas *canvas = &screen->canvas;
    while (!review_step(review, ROLLS_A_FRAME)) {
        Text share = hints_percent((float)review->done / (float)review->total);
        screen_begin(screen);
        canvas_text_centred(
            canvas, (Rect){0, canvas->height / 2 - 1, canvas->width, 1}, STYLE_BOLD,
            SAY(screen_language(screen), "Reviewing the game: {share}", "share", share.text).text);
        const KeyHint hints[] = {{"Esc", N_("back"), INPUT_ESCAPE}, {"Q", N_("quit"), 'q'}};
        screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
        int command = input_command(screen_read(screen, 0));
        screen->quitting |= command == 'q';
        if (screen->quitting || command == INPUT_ESCAPE) {
            return false;
        }
    }
    return true;
}

/* Right-aligned in their columns. Returns where the first column begins. */
static int draw_figures(Canvas *canvas, Rect line, const Text figures[FIGURE_COUNT]) {
    int right = line.x + line.width;
    for (int i = FIGURE_COUNT - 1; i >= 0; i--) {
        canvas_text(canvas, right - canvas_measure(canvas, figures[i].text), line.y, STYLE_PLAIN,
                    figures[i].text);
        right -= FIGURE_WIDTHS[i];
    }
    return right;
}

static void draw_seats(Screen *screen, Rect line, const Review *review) {
    Language language = screen_language(screen);
    const Text headings[FIGURE_COUNT] = {
        text_of(tr(language, "luck")), text_of(tr(language, "own choices")),
        text_of(tr(language, "mistakes")), text_of(tr(language, "accuracy"))};
    int names_end = draw_figures(&screen->canvas, line, headings);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(review->table->position.seats, colour)) {
            continue;
        }
        const SeatReview *seat = &review->seats[colour];
        line.y++;
        int x = screen_chip(screen, line.x, line.y, colour) + 1;
        canvas_text_cut(&screen->canvas, x, line.y, names_end - x, STYLE_PLAIN,
                        narrate_player(language, review->table->record.seats, colour).text);
        const Text figures[FIGURE_COUNT] = {story_change(seat->luck + seat->others_luck),
                                            story_change(-seat->lost), text_number(seat->mistakes),
                                            story_accuracy(seat)};
        draw_figures(&screen->canvas, line, figures);
    }
}

static void list_moments(const Screen *screen, List *list, const Review *review) {
    list->count = 0;
    for (int i = 0; i < review->moment_count; i++) {
        Text title = story_moment_title(screen_language(screen), review, &review->moments[i]);
        list_add(list, i, text_format("%d. %s", i + 1, title.text).text);
    }
    list_add(list, MAX_MOMENTS, screen_tr(screen, N_("What do the figures mean?")));
}

static Rect page_area(const Canvas *canvas) {
    int width = canvas->width - 2 < PAGE_WIDTH ? canvas->width - 2 : PAGE_WIDTH;
    int height = canvas->height - 1 < PAGE_HEIGHT ? canvas->height - 1 : PAGE_HEIGHT;
    return (Rect){(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width, height};
}

/* Where there is room, the board of the selected moment, or else of the end. Returns what is left
 * for the page. */
static Rect draw_board(Screen *screen, const Review *review, int selected) {
    Layout layout = board_layout_beside(screen, WIDTH_BESIDE_BOARD, PAGE_WIDTH);
    Rect page = page_area(&screen->canvas);
    if (layout.panel.width < WIDTH_BESIDE_BOARD) {
        return page;
    }
    const Table *table = review->table;
    Scene scene = selected < review->moment_count
                      ? review_moment_scene(review, &review->moments[selected], true)
                      : (Scene){table->position, table->record.seats, .active = COLOUR_NONE};
    board_paint(screen, &layout, &scene);
    return (Rect){layout.panel.x, page.y, layout.panel.width - 1, page.height};
}

static void draw_overview(Screen *screen, List *list, const Review *review) {
    screen_begin(screen);
    Rect area = draw_board(screen, review, list->selected);
    int story_rows = canvas_paragraph(&screen->canvas, area, STYLE_BOLD,
                                      story_sentence(screen_language(screen), review).text);
    list_moments(screen, list, review);
    int list_y = area.y + area.height - list->count;
    int seats_y = list_y - 2 - __builtin_popcount(review->table->position.seats);
    int graph_y = area.y + story_rows + (area.height > SCREEN_MIN_HEIGHT);
    review_draw_graph(screen, (Rect){area.x, graph_y, area.width, seats_y - graph_y}, review,
                      list->selected);
    draw_seats(screen, (Rect){area.x, seats_y, area.width, 1}, review);
    list_draw(screen, list, (Rect){area.x, list_y, area.width, list->count});
    list_draw_keys(screen, list, N_("back"));
}

static void write_figures(Pager *pager, const void *context) {
    const Review *review = context;
    Language language = screen_language(pager->screen);
    pager_paragraph(pager, STYLE_PLAIN, "", story_legend(language, review).text);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(review->table->position.seats, colour)) {
            const SeatReview *seat = &review->seats[colour];
            pager_skip(pager);
            pager_paragraph(pager, STYLE_BOLD, "",
                            narrate_seat_among(language, review->table->record.seats, colour).text);
            pager_paragraph(pager, STYLE_PLAIN, "", story_seat(language, seat).text);
            pager_paragraph(pager, STYLE_PLAIN, "", story_sum(language, review, colour).text);
        }
    }
}

static void show(Screen *screen, const Review *review) {
    if (review->story.kind == STORY_EMPTY) {
        page_message(screen, story_sentence(screen_language(screen), review).text);
        return;
    }
    List list = {0};
    for (Pick pick = {.kind = PICK_NOTHING}; pick.kind != PICK_BACK;) {
        draw_overview(screen, &list, review);
        Input input = screen_read(screen, FOREVER);
        if (input.key >= '1' && input.key < '1' + review->moment_count) {
            input = (Input){.key = INPUT_ROW, .index = input.key - '1'};
        }
        pick = list_take(screen, &list, input);
        if (pick.kind == PICK_ROW && pick.id == MAX_MOMENTS) {
            pager_show(screen, screen_tr(screen, N_("What do the figures mean?")), false,
                       write_figures, review);
        } else if (pick.kind == PICK_ROW) {
            review_show_moment(screen, review, &review->moments[pick.id]);
        }
    }
}

void review_run(Screen *screen, const Table *table) {
    Table kept; /* A room may go on to a rematch meanwhile. */
    Review review;
    bool copied = table_copy(&kept, table);
    if (copied && review_begin(&review, oracle_at_hand(), network_built_in(), &kept)) {
        if (work_out(screen, &review)) {
            show(screen, &review);
        }
        review_free(&review);
    } else {
        page_message(screen, screen_tr(screen, N_("there is not enough memory")));
    }
    if (copied) {
        table_free(&kept);
    }
}
