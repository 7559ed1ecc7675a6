#include "terminal/screen/history.h"

#include "terminal/common/history_words.h"
#include "terminal/common/open_record.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pager.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/replay.h"
#include "terminal/screen/review.h"

enum {
    ROW_REVIEW,
    ROW_REPLAY,
    ROW_CHECK,
};

enum {
    PAGE_WIDTH = 76,
    MARGIN = 2,
    REGULARS_SHOWN = 6,
    HELP_ROWS = 3,
};

typedef struct {
    Screen *screen;
    PastGames past;
    size_t selected;
    size_t top; /* The first game in `list`. */
    List list;  /* The games in view. */
} Album;

/* Returns the row after them. */
static int draw_regulars(const Album *album, Rect area) {
    Canvas *canvas = &album->screen->canvas;
    const Player *player = album->screen->player;
    const PastGames *past = &album->past;
    canvas_text(canvas, area.x, area.y++, STYLE_BOLD, history_heading(player).text);
    for (size_t i = 0; i < past->totals_count && i < REGULARS_SHOWN; i++) {
        canvas_text(canvas, area.x, area.y++, STYLE_PLAIN,
                    history_row(player, past, &past->totals[i]).text);
    }
    return area.y + canvas_paragraph(canvas, area, STYLE_DIM, history_legend(player).text);
}

static void fill_list(Album *album, size_t rows) {
    Language language = screen_language(album->screen);
    if (album->selected < album->top) {
        album->top = album->selected;
    } else if (album->selected >= album->top + rows) {
        album->top = album->selected + 1 - rows;
    }
    album->list.count = 0;
    album->list.selected = (int)(album->selected - album->top);
    for (size_t i = album->top; i < album->past.game_count && i < album->top + rows; i++) {
        const PastGame *game = &album->past.games[i];
        Text label =
            text_format("%s  %s | %s", history_date(game).text, history_result(language, game).text,
                        history_players(language, game).text);
        list_add(&album->list, (int)i, label.text)->help = text_of(game->path);
    }
}

static void draw_title(const Album *album, int left, int right) {
    Canvas *canvas = &album->screen->canvas;
    Language language = screen_language(album->screen);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, STYLE_SELECTED);
    Text title = text_format("%s  %zu/%zu", tr(language, "Past games"), album->selected + 1,
                             album->past.game_count);
    canvas_text(canvas, left, 0, STYLE_SELECTED, title.text);
    if (album->past.waiting > 0) {
        Text note = SAY(language, "Working out luck, games left: {count}", "count",
                        text_number(album->past.waiting).text);
        canvas_text(canvas, right - canvas_measure(canvas, note.text), 0, STYLE_SELECTED,
                    note.text);
    }
}

static void draw(Album *album) {
    Screen *screen = album->screen;
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    int left = (canvas->width - PAGE_WIDTH) / 2;
    draw_title(album, left + MARGIN, left + PAGE_WIDTH);
    int y = draw_regulars(album, (Rect){left + MARGIN, 2, PAGE_WIDTH - MARGIN, HELP_ROWS}) + 1;
    Rect area = {left, y, PAGE_WIDTH, canvas->height - 1 - y};
    int rows = area.height > HELP_ROWS ? area.height - HELP_ROWS : 1;
    fill_list(album, rows < LIST_MAX_ROWS ? (size_t)rows : LIST_MAX_ROWS);
    list_draw(screen, &album->list, area);
    const KeyHint hints[] = {{canvas_glyph(canvas, "↑↓", "Up/Down"), N_("select"), INPUT_DOWN},
                             {"Enter", N_("choose"), INPUT_ENTER},
                             {"I", N_("all names"), 'i'},
                             {"Esc", N_("back"), INPUT_ESCAPE},
                             {"Q", N_("quit"), 'q'}};
    screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
}

static void write_regulars(Pager *pager, const void *context) {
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

static void offer_game(Screen *screen, const char *title, const Table *table) {
    List list = {0};
    list_add(&list, ROW_REVIEW, screen_tr(screen, N_("Was it luck? The review")));
    list_add(&list, ROW_REPLAY, screen_tr(screen, N_("Watch it again")));
    list_add(&list, ROW_CHECK, screen_tr(screen, N_("Check the dice")));
    for (Pick pick = {.kind = PICK_NOTHING}; pick.kind != PICK_BACK && !screen->quitting;) {
        pick = list_page(screen, &list, title);
        if (pick.kind == PICK_ROW && pick.id == ROW_REVIEW) {
            review_run(screen, table);
        } else if (pick.kind == PICK_ROW && pick.id == ROW_REPLAY) {
            replay_run(screen, table);
        } else if (pick.kind == PICK_ROW) {
            Proof proof = proof_check(&table->record, NULL);
            page_proof(screen, table, &proof);
        }
    }
}

static void open_game(Screen *screen, const PastGame *game) {
    Language language = screen_language(screen);
    Table table;
    Problem problem;
    if (!open_record_to_watch(screen->player, game->path, &table, &problem)) {
        page_message(screen, text_problem(language, game->path, &problem).text);
        return;
    }
    Text title =
        text_format("%s  %s\n%s", history_date(game).text, history_result(language, game).text,
                    history_players(language, game).text);
    page_warning(screen);
    offer_game(screen, title.text, &table);
    table_free(&table);
}

/* The list holds only the games in view, so moving is done here. False for any other key. */
static bool move_selection(Album *album, int key) {
    size_t last = album->past.game_count - 1;
    size_t step = key == INPUT_UP || key == INPUT_DOWN ? 1 : (size_t)album->list.count;
    if (key == INPUT_UP || key == INPUT_PAGE_UP) {
        album->selected -= step < album->selected ? step : album->selected;
    } else if (key == INPUT_DOWN || key == INPUT_PAGE_DOWN) {
        album->selected = album->selected + step < last ? album->selected + step : last;
    } else if (key == INPUT_HOME || key == INPUT_END) {
        album->selected = key == INPUT_HOME ? 0 : last;
    } else {
        return false;
    }
    return true;
}

/* False to leave. */
static bool take(Album *album, Input input) {
    Screen *screen = album->screen;
    if (input_command(input) == 'i') {
        pager_show(screen, screen_tr(screen, N_("Past games")), false, write_regulars,
                   &album->past);
        return true;
    }
    if (move_selection(album, input_command(input))) {
        return true;
    }
    Pick pick = list_take(screen, &album->list, input);
    if (pick.kind == PICK_ROW) {
        album->selected = (size_t)pick.id;
        open_game(screen, &album->past.games[pick.id]);
    }
    return pick.kind != PICK_BACK;
}

static void browse(Album *album) {
    for (bool staying = true; staying && !album->screen->quitting;) {
        draw(album);
        Input input = screen_read(album->screen, album->past.waiting > 0 ? 1 : FOREVER);
        if (input.key == INPUT_NONE) {
            history_step(&album->past);
        } else {
            staying = take(album, input);
        }
    }
}

void history_run(Screen *screen) {
    Album album = {.screen = screen};
    if (!history_load(&album.past)) {
        page_message(screen, screen_tr(screen, N_("there is not enough memory")));
        return;
    }
    if (album.past.damaged_count > 0) {
        pager_show(screen, screen_tr(screen, N_("Past games")), false, write_damaged, &album.past);
    }
    if (album.past.game_count == 0) {
        page_message(screen,
                     screen_tr(screen, N_("No game has been finished at this device yet.")));
    } else {
        browse(&album);
    }
    history_free(&album.past);
}
