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
    LISTED_FAULTS = 18,
    LIST_ROWS = MAX_MOMENTS + 3,
};

/* The moments' rows come first, and have their numbers from 0. */
enum {
    ROW_CHOICES = MAX_MOMENTS,
    ROW_WHOSE,
    ROW_FIGURES,
};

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

static void fill_rows(const Screen *screen, List *list, const Review *review, Colour colour,
                      const SeatMoments *own) {
    Language language = screen_language(screen);
    const SeatReview *seat = &review->seats[colour];
    list->count = 0;
    for (int i = 0; i < own->marked_count; i++) {
        Text title = story_moment_title(language, review, &own->marked[i]);
        list_add(list, i, text_format("%d. %s", i + 1, title.text).text);
    }
    Text choices = story_choices(language, seat);
    if (seat->choices > 0) {
        text_append(
            &choices, " ",
            SAY(language, "Accuracy: {accuracy}.", "accuracy", story_accuracy(seat).text).text);
    }
    list_add(list, ROW_CHOICES, choices.text);
    list_add_value(list, ROW_WHOSE, tr(language, "Whose game"),
                   narrate_seat_among(language, review->table->record.seats, colour).text);
    list_add(list, ROW_FIGURES, tr(language, "What do the figures mean?"));
}

static Rect page_area(const Canvas *canvas) {
    int width = canvas->width - 2 < PAGE_WIDTH ? canvas->width - 2 : PAGE_WIDTH;
    int height = canvas->height - 1 < PAGE_HEIGHT ? canvas->height - 1 : PAGE_HEIGHT;
    return (Rect){(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width, height};
}

/* Where there is room, the board of the selected moment, or else of the end. Returns what is left
 * for the page. */
static Rect draw_board(Screen *screen, const Review *review, const SeatMoments *own, int selected) {
    Layout layout = board_layout_beside(screen, WIDTH_BESIDE_BOARD, PAGE_WIDTH);
    Rect page = page_area(&screen->canvas);
    if (layout.panel.width < WIDTH_BESIDE_BOARD) {
        return page;
    }
    const Table *table = review->table;
    Scene scene = selected < own->marked_count
                      ? review_moment_scene(review, &own->marked[selected], true)
                      : (Scene){table->position, table->record.seats, .active = COLOUR_NONE};
    board_paint(screen, &layout, &scene);
    return (Rect){layout.panel.x, page.y, layout.panel.width - 1, page.height};
}

static void draw_overview(Screen *screen, List *list, const Review *review,
                          const SeatMoments *own) {
    screen_begin(screen);
    Rect area = draw_board(screen, review, own, list->selected);
    int story_rows = canvas_paragraph(&screen->canvas, area, STYLE_BOLD,
                                      story_sentence(screen_language(screen), review).text);
    int list_y = area.y + area.height - LIST_ROWS;
    int seats_y = list_y - 2 - __builtin_popcount(review->table->position.seats);
    int graph_y = area.y + story_rows + (area.height > SCREEN_MIN_HEIGHT);
    review_draw_graph(screen, (Rect){area.x, graph_y, area.width, seats_y - graph_y}, review, own,
                      list->selected);
    review_draw_table(screen, (Rect){area.x, seats_y, area.width, 1}, review);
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

/* The costliest slips and mistakes that fit a page, each leading to its board. */
static void show_faults(Screen *screen, const Review *review, const SeatMoments *own,
                        const char *title) {
    Language language = screen_language(screen);
    List list = {0};
    for (int i = 0; i < own->fault_count && i < LISTED_FAULTS; i++) {
        const Moment *fault = &own->faults[i];
        Text cost = hints_fine_percent(language, review->rolls[fault->index].lost);
        Text words = story_moment_title(language, review, fault);
        list_add(&list, i, text_format("%s (-%s)", words.text, cost.text).text);
    }
    for (Pick pick = list_ask(screen, &list, title); pick.kind == PICK_ROW;
         pick = list_ask(screen, &list, title)) {
        review_show_moment(screen, review, &own->faults[pick.id]);
    }
}

static void open_row(Screen *screen, const Review *review, const SeatMoments *own, const Row *row) {
    if (row->id < MAX_MOMENTS) {
        review_show_moment(screen, review, &own->marked[row->id]);
    } else if (row->id == ROW_CHOICES && own->fault_count > 0) {
        show_faults(screen, review, own, row->label.text);
    } else {
        pager_show(screen, screen_tr(screen, N_("What do the figures mean?")), false, write_figures,
                   review);
    }
}

/* The next of `seats` after `colour`, or with a `change` of -1 the one before. */
static Colour next_seat(ColourSet seats, Colour colour, int change) {
    do {
        colour = (Colour)list_cycle(colour, change, COLOUR_COUNT);
    } while (!colour_in(seats, colour));
    return colour;
}

static void show(Screen *screen, const Review *review, ColourSet readers) {
    if (review->story.kind == STORY_EMPTY) {
        page_message(screen, story_sentence(screen_language(screen), review).text);
        return;
    }
    Colour colour = readers != 0 ? next_seat(readers, COLOUR_COUNT - 1, 1) : review->story.hero;
    SeatMoments own = seat_moments(review, colour);
    List list = {0};
    for (Pick pick = {.kind = PICK_NOTHING}; pick.kind != PICK_BACK;) {
        fill_rows(screen, &list, review, colour, &own);
        draw_overview(screen, &list, review, &own);
        Input input = screen_read(screen, FOREVER);
        if (input.key >= '1' && input.key < '1' + own.marked_count) {
            input = (Input){.key = INPUT_ROW, .index = input.key - '1'};
        }
        pick = list_take(screen, &list, input);
        if (pick.kind == PICK_ROW && pick.id == ROW_WHOSE) {
            colour = next_seat(review->table->position.seats, colour, pick.change);
            own = seat_moments(review, colour);
            list.selected = own.marked_count + ROW_WHOSE - MAX_MOMENTS;
        } else if (pick.kind == PICK_ROW) {
            open_row(screen, review, &own, &list.rows[list.selected]);
        }
    }
}

void review_run(Screen *screen, const Table *table, ColourSet ours) {
    Table kept; /* A room may go on to a rematch meanwhile. */
    Review review;
    bool copied = table_copy(&kept, table);
    if (copied && review_begin(&review, oracle_at_hand(), network_built_in(), &kept)) {
        if (work_out(screen, &review)) {
            show(screen, &review, ours != 0 ? ours : table_people(&kept));
        }
        review_free(&review);
    } else {
        page_message(screen, screen_tr(screen, N_("there is not enough memory")));
    }
    if (copied) {
        table_free(&kept);
    }
}
