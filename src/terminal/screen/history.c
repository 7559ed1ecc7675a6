#include "terminal/screen/history.h"

#include "terminal/common/history_words.h"
#include "terminal/common/open_record.h"
#include "terminal/screen/history_merge.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pager.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/replay.h"
#include "terminal/screen/review.h"

enum {
    ROW_REVIEW,
    ROW_REPLAY,
    ROW_CHECK,
    ROW_REMOVE,
};

enum {
    PAGE_WIDTH = 76,
    MARGIN = 2,
    NAMES_SHOWN = 6,
    HELP_ROWS = 3,
};

typedef struct {
    Screen *screen;
    PastGames past;
    size_t selected;
    size_t top;  /* The first game in `list`. */
    List list;   /* The games in view. */
    bool edited; /* `past` is to be read again. */
} HistoryPage;

/* Returns the row after them. */
static int draw_totals(const HistoryPage *page, Rect area) {
    Canvas *canvas = &page->screen->canvas;
    const Player *player = page->screen->player;
    const PastGames *past = &page->past;
    canvas_text(canvas, area.x, area.y++, STYLE_BOLD, history_heading(player).text);
    for (size_t i = 0; i < past->totals_count && i < NAMES_SHOWN; i++) {
        canvas_text(canvas, area.x, area.y++, STYLE_PLAIN,
                    history_row(player, past, &past->totals[i]).text);
    }
    return area.y + canvas_paragraph(canvas, area, STYLE_DIM, history_legend(player).text);
}

static void fill_list(HistoryPage *page, size_t rows) {
    Language language = screen_language(page->screen);
    if (page->selected < page->top) {
        page->top = page->selected;
    } else if (page->selected >= page->top + rows) {
        page->top = page->selected + 1 - rows;
    }
    page->list.count = 0;
    page->list.selected = (int)(page->selected - page->top);
    for (size_t i = page->top; i < page->past.game_count && i < page->top + rows; i++) {
        const PastGame *game = &page->past.games[i];
        Text label =
            text_format("%s  %s | %s", history_date(game).text, history_result(language, game).text,
                        history_players(language, game).text);
        list_add(&page->list, (int)i, label.text)->help = text_of(game->path);
    }
}

static void draw_title(const HistoryPage *page, int left, int right) {
    Canvas *canvas = &page->screen->canvas;
    Language language = screen_language(page->screen);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, STYLE_SELECTED);
    Text title = text_format("%s  %zu/%zu", tr(language, "Past games"), page->selected + 1,
                             page->past.game_count);
    canvas_text(canvas, left, 0, STYLE_SELECTED, title.text);
    if (page->past.waiting > 0) {
        Text note = SAY(language, "Working out luck, games left: {count}", "count",
                        text_number(page->past.waiting).text);
        canvas_text(canvas, right - canvas_measure(canvas, note.text), 0, STYLE_SELECTED,
                    note.text);
    }
}

static void draw(HistoryPage *page) {
    Screen *screen = page->screen;
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    int left = (canvas->width - PAGE_WIDTH) / 2;
    draw_title(page, left + MARGIN, left + PAGE_WIDTH);
    int y = draw_totals(page, (Rect){left + MARGIN, 2, PAGE_WIDTH - MARGIN, HELP_ROWS}) + 1;
    Rect area = {left, y, PAGE_WIDTH, canvas->height - 1 - y};
    int rows = area.height > HELP_ROWS ? area.height - HELP_ROWS : 1;
    fill_list(page, rows < LIST_MAX_ROWS ? (size_t)rows : LIST_MAX_ROWS);
    list_draw(screen, &page->list, area);
    const KeyHint hints[] = {{"Enter", N_("choose"), INPUT_ENTER},
                             {"I", N_("all names"), 'i'},
                             {"M", N_("merge"), 'm'},
                             {"Esc", N_("back"), INPUT_ESCAPE},
                             {"Q", N_("quit"), 'q'}};
    screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
}

static void write_totals(Pager *pager, const void *context) {
    const PastGames *past = context;
    const Player *player = pager->screen->player;
    for (size_t row = 0; row <= past->totals_count; row++) {
        Rect line;
        if (pager_row(pager, &line)) {
            Text text = row == 0 ? history_heading(player)
                                 : history_row(player, past, &past->totals[row - 1]);
            canvas_text(&pager->screen->canvas, line.x, line.y, row == 0 ? STYLE_BOLD : STYLE_PLAIN,
                        text.text);
        }
    }
}

static void write_damaged(Pager *pager, const void *context) {
    const PastGames *past = context;
    for (size_t i = 0; i < past->damaged_count; i++) {
        pager_paragraph(pager, STYLE_PLAIN, "",
                        history_damage(screen_language(pager->screen), &past->damaged[i]).text);
    }
}

/* True if the player asks to remove it. */
static bool offer_game(Screen *screen, const char *title, const Table *table) {
    List list = {0};
    list_add(&list, ROW_REVIEW, screen_tr(screen, N_("Was it luck? The review")));
    list_add(&list, ROW_REPLAY, screen_tr(screen, N_("Watch it again")));
    list_add(&list, ROW_CHECK, screen_tr(screen, N_("Check the dice")));
    Row *removal = list_add(&list, ROW_REMOVE, screen_tr(screen, N_("Remove from the history")));
    removal->apart = true;
    removal->help = text_of(
        screen_tr(screen, N_("Its file stays, and covece history --restore FILE puts it back.")));
    for (Pick pick = {.kind = PICK_NOTHING}; pick.kind != PICK_BACK && !screen->quitting;) {
        pick = list_page(screen, &list, title);
        if (pick.kind == PICK_ROW && pick.id == ROW_REVIEW) {
            review_run(screen, table, 0);
        } else if (pick.kind == PICK_ROW && pick.id == ROW_REPLAY) {
            replay_run(screen, table);
        } else if (pick.kind == PICK_ROW && pick.id == ROW_REMOVE) {
            return true;
        } else if (pick.kind == PICK_ROW) {
            Proof proof = proof_check(&table->record, NULL);
            page_proof(screen, table, &proof);
        }
    }
    return false;
}

/* True if the game was removed. */
static bool open_game(Screen *screen, const PastGame *game) {
    Language language = screen_language(screen);
    Table table;
    Problem problem;
    if (!open_record_to_watch(screen->player, game->path, &table, &problem)) {
        page_message(screen, text_problem(language, game->path, &problem).text);
        return false;
    }
    Text title =
        text_format("%s  %s\n%s", history_date(game).text, history_result(language, game).text,
                    history_players(language, game).text);
    page_warning(screen);
    bool removed = offer_game(screen, title.text, &table);
    table_free(&table);
    if (removed && !history_set_removed(game->path, true, &problem)) {
        page_message(screen, text_problem(language, NULL, &problem).text);
    }
    return removed;
}

/* The list holds only the games in view, so moving is done here. False for any other key. */
static bool move_selection(HistoryPage *page, int key) {
    size_t last = page->past.game_count - 1;
    size_t step = key == INPUT_UP || key == INPUT_DOWN ? 1 : (size_t)page->list.count;
    if (key == INPUT_UP || key == INPUT_PAGE_UP) {
        page->selected -= step < page->selected ? step : page->selected;
    } else if (key == INPUT_DOWN || key == INPUT_PAGE_DOWN) {
        page->selected = page->selected + step < last ? page->selected + step : last;
    } else if (key == INPUT_HOME || key == INPUT_END) {
        page->selected = key == INPUT_HOME ? 0 : last;
    } else {
        return false;
    }
    return true;
}

/* False to leave. */
static bool take(HistoryPage *page, Input input) {
    Screen *screen = page->screen;
    if (input_command(input) == 'i') {
        pager_show(screen, screen_tr(screen, N_("Past games")), false, write_totals, &page->past);
        return true;
    }
    if (input_command(input) == 'm') {
        page->edited = history_merge_run(screen, &page->past);
        return true;
    }
    if (move_selection(page, input_command(input))) {
        return true;
    }
    Pick pick = list_take(screen, &page->list, input);
    if (pick.kind == PICK_ROW) {
        page->selected = (size_t)pick.id;
        page->edited = open_game(screen, &page->past.games[pick.id]);
    }
    return pick.kind != PICK_BACK;
}

static bool load(HistoryPage *page) {
    if (!history_load(&page->past)) {
        page_message(page->screen, screen_tr(page->screen, N_("there is not enough memory")));
        return false;
    }
    if (page->selected > 0 && page->selected >= page->past.game_count) {
        page->selected--;
    }
    page->edited = false;
    return true;
}

static void browse(HistoryPage *page) {
    Screen *screen = page->screen;
    for (bool staying = true; staying && !screen->quitting;) {
        if (page->past.game_count == 0) {
            page_message(screen,
                         screen_tr(screen, N_("No game has been finished at this device yet.")));
            return;
        }
        draw(page);
        Input input = screen_read(screen, page->past.waiting > 0 ? 1 : FOREVER);
        if (input.key == INPUT_NONE) {
            history_step(&page->past);
        } else {
            staying = take(page, input);
        }
        if (page->edited) {
            history_free(&page->past);
            staying = load(page);
        }
    }
}

void history_run(Screen *screen) {
    HistoryPage page = {.screen = screen};
    if (!load(&page)) {
        return;
    }
    if (page.past.damaged_count > 0) {
        pager_show(screen, screen_tr(screen, N_("Past games")), false, write_damaged, &page.past);
    }
    browse(&page);
    history_free(&page.past);
}
