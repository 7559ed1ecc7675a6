/* The end of a game: confetti, the standings, and what to do next. */
#include "ai/bots/rng.h"
#include "base/clock.h"
#include "present/text/narration.h"
#include "present/text/praise.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/play.h"
#include "terminal/screen/review.h"

enum {
    ROW_REMATCH,
    ROW_LOBBY,
    ROW_REVIEW,
    ROW_CHECK,
    ROW_WRONG_NUMBER,
    ROW_MENU,
    ROW_QUIT,
};

enum {
    CONFETTI_FRAMES = 40,
    CONFETTI_FRAME_MS = 60,
    DEAF_MS = 700, /* Enter has been pressed all game, and is not yet meant for a rematch. */
    FIGURE_COUNT = 4,
    LIST_ROWS = 6,
    BANNER_ROWS = 3,
};

/* Right-aligned in columns, which share the line as their longest headings need. */
static void draw_figures(Canvas *canvas, Rect line, Style style, const Text figures[FIGURE_COUNT]) {
    static const int COLUMN_ENDS[FIGURE_COUNT] = {7, 15, 24, 31};
    for (int i = 0; i < FIGURE_COUNT; i++) {
        int end = (line.width - 1) * COLUMN_ENDS[i] / COLUMN_ENDS[FIGURE_COUNT - 1];
        int x = line.x + end - canvas_measure(canvas, figures[i].text);
        canvas_text(canvas, x, line.y, style, figures[i].text);
    }
}

static void draw_name(const Play *play, Rect area, Colour colour, int place) {
    Screen *screen = play->stage.screen;
    Canvas *canvas = &screen->canvas;
    const Table *table = play->stage.table;
    Style style = place == 1 ? STYLE_BOLD : STYLE_PLAIN;
    int x = canvas_text(canvas, area.x, area.y, style, text_format("%d. ", place).text);
    x = screen_chip(screen, x, area.y, colour) + 1;
    canvas_text_cut(canvas, x, area.y, area.x + area.width - x, style,
                    narrate_player(screen_language(screen), table->record.seats, colour).text);
}

static void draw_counts(const Play *play, Rect line, Colour colour) {
    const SeatCounts *counts = &play->stage.table->counts[colour];
    const Text figures[FIGURE_COUNT] = {
        text_number(counts->rolls), text_number(counts->faces[DIE_SIX]),
        text_number(counts->captures), text_number(play->status.score.wins[colour])};
    draw_figures(&play->stage.screen->canvas, line, STYLE_PLAIN, figures);
}

static void draw_headings(Screen *screen, Rect line) {
    Language language = screen_language(screen);
    const Text headings[FIGURE_COUNT] = {
        text_of(tr(language, "rolls")), text_of(tr(language, "sixes")),
        text_of(tr(language, "taken")), text_of(tr(language, "wins"))};
    draw_figures(&screen->canvas, line, STYLE_PLAIN, headings);
}

/* Whether each seat can have three rows, for both its figures and its praise. */
static bool has_room_for_both(const Play *play, Rect area) {
    return 3 * colour_count(play->stage.table->position.seats) + 2 + LIST_ROWS <= area.height;
}

/* Returns the rows that they took. */
static int draw_standings(const Play *play, Rect area) {
    Screen *screen = play->stage.screen;
    bool both = has_room_for_both(play, area);
    Rect line = area;
    if (both || play->end_figures) {
        draw_headings(screen, line);
    }
    line.y++;
    int places[COLOUR_COUNT];
    position_places(&play->stage.table->position, places);
    Praise praise[COLOUR_COUNT];
    praise_seats(play->stage.table, praise);
    for (int place = 1; place <= COLOUR_COUNT; place++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (places[colour] != place) {
                continue;
            }
            draw_name(play, line, colour, place);
            line.y++;
            if (both || play->end_figures) {
                draw_counts(play, line, colour);
                line.y++;
            }
            if (both || !play->end_figures) {
                Text words = narrate_praise(screen_language(screen), praise[colour]);
                canvas_text_cut(&screen->canvas, line.x + 3, line.y++, line.width - 3, STYLE_PLAIN,
                                words.text);
            }
        }
    }
    return line.y - area.y;
}

static Colour winner_of(const Play *play) {
    const Position *position = &play->stage.table->position;
    return position_winner(position);
}

/* In at most `spare` rows, unless the words need more. Returns the rows that it took. */
static int draw_banner(const Play *play, Rect area, int spare) {
    Screen *screen = play->stage.screen;
    Canvas *canvas = &screen->canvas;
    Text result = narrate_result(screen_language(screen), play->stage.table);
    Colour winner = winner_of(play);
    area.height = BANNER_ROWS;
    if (winner == COLOUR_NONE || canvas_measure(canvas, result.text) > area.width) {
        return canvas_paragraph(canvas, area, STYLE_BOLD, result.text);
    }
    Style style = palette_piece(&screen->palette, winner);
    area.height = spare >= BANNER_ROWS ? BANNER_ROWS : 1;
    canvas_fill(canvas, area, style);
    area.y += area.height / 2;
    canvas_text_centred(canvas, area, style, result.text);
    return area.height;
}

static void fill_list(const Play *play, List *list) {
    Screen *screen = play->stage.screen;
    list->count = 0;
    if (play->session->room == NULL || play->status.ours != 0) {
        list_add(list, ROW_REMATCH, screen_tr(screen, N_("Rematch")));
    }
    list_add(list, ROW_REVIEW, screen_tr(screen, N_("Was it luck? The review")));
    if (play->status.real_die && play->status.can_undo) {
        list_add(list, ROW_WRONG_NUMBER, screen_tr(screen, N_("Wrong number")));
    } else {
        list_add(list, ROW_CHECK, screen_tr(screen, N_("Check the dice")));
    }
    const Client *room = play->session->room;
    if (room != NULL && (play->status.ours != 0 || client_room(room)->at_ending)) {
        list_add(list, ROW_LOBBY, screen_tr(screen, N_("To the lobby")));
    }
    if (play->way_back != NULL) {
        list_add(list, ROW_MENU, screen_tr(screen, play->way_back));
    }
    /* With four seats there is no row for both, and Q quits. */
    if (room == NULL || play->status.ours == 0) {
        list_add(list, ROW_QUIT, screen_tr(screen, N_("Quit")));
    }
}

static void draw_end(Play *play, List *list) {
    Screen *screen = play->stage.screen;
    screen_begin(screen);
    fill_list(play, list);
    play->stage.scene.active = winner_of(play);
    Rect area = board_draw(screen, &play->stage.scene);
    int bottom = area.y + area.height;
    /* Six seats on a small screen leave no empty rows. */
    int spare =
        area.height - (1 + 2 * colour_count(play->stage.table->position.seats)) - list->count;
    int banner = draw_banner(play, area, spare);
    area.y += banner + (spare > banner + 1);
    area.height = bottom - area.y;
    bool shows_both = has_room_for_both(play, area);
    area.y += draw_standings(play, area) + (spare > banner);
    area.height = bottom - area.y;
    Rect rest = list_draw(screen, list, area);
    if (play->stage.warning.text[0] != '\0') {
        /* With four seats there is no row to spare, and a warning matters more than the list. */
        int rows = canvas_paragraph_rows(&screen->canvas, rest.width, play->stage.warning.text);
        rest = rows <= rest.height ? rest : (Rect){rest.x, bottom - rows, rest.width, rows};
        canvas_fill(&screen->canvas, rest, STYLE_PLAIN);
        canvas_paragraph(&screen->canvas, rest, STYLE_SELECTED, play->stage.warning.text);
    } else if (play->session->room != NULL) {
        canvas_paragraph(&screen->canvas, rest, STYLE_BOLD, play->stage.note.text);
    }
    const KeyHint hints[] = {{"Enter", N_("choose"), INPUT_ENTER},
                             {"D", N_("dice"), 'd'},
                             {"L", N_("log"), 'l'},
                             {"M", N_("menu"), 'm'},
                             {"Q", N_("quit"), 'q'},
                             {"F", N_("figures"), 'f'}};
    screen_keys(screen, hints, (int)(sizeof hints / sizeof hints[0]) - shows_both);
}

/* Each scrap starts above the board, and falls at its own speed. */
static void draw_confetti(Screen *screen, int colours, int frame) {
    static const char *const SCRAPS[] = {"▪", "•", "◆", "*"};
    Rect board = board_layout(screen).board;
    Rng rng = {1};
    for (int scrap = 0; scrap < board.width * 2; scrap++) {
        int x = rng_below(&rng, board.width) + (frame / 3 + scrap) % 2;
        int fall = 2 * board.height + rng_below(&rng, board.height);
        int y = fall * frame / CONFETTI_FRAMES - rng_below(&rng, board.height);
        Style style = {screen->palette.seats[scrap % colours].ink, TONE_BENEATH, EMPHASIS_BOLD};
        if (rect_holds(board, board.x + x, board.y + y)) {
            canvas_text(&screen->canvas, board.x + x, board.y + y, style,
                        canvas_glyph(&screen->canvas, SCRAPS[(scrap / 4 + frame / 2) % 4], "*"));
        }
    }
}

/* Returns the key that cut it short, if any. */
static Input celebrate(Play *play, List *list) {
    Screen *screen = play->stage.screen;
    const Settings *settings = &screen->player->settings;
    bool won = winner_of(play) != COLOUR_NONE;
    bool falling = won && !settings->reduce_motion;
    if (won && settings->sound) {
        tty_bell();
    }
    int64_t start = clock_now();
    int length = falling ? CONFETTI_FRAMES * CONFETTI_FRAME_MS : DEAF_MS;
    for (int passed = 0; passed < length; passed = (int)(clock_now() - start)) {
        draw_end(play, list);
        if (falling) {
            draw_confetti(screen, board_colour_count(play->stage.table->position.board),
                          passed / CONFETTI_FRAME_MS);
        }
        Input input = screen_read(screen, CONFETTI_FRAME_MS);
        bool spends = input.key == INPUT_ENTER || input.key == ' ' || input.key == INPUT_ROW;
        bool too_soon = spends && clock_now() - start < DEAF_MS;
        if (input.key != INPUT_NONE && input.key != INPUT_REDRAW && !too_soon) {
            return input;
        }
    }
    return (Input){.key = INPUT_NONE};
}

static void rematch(Play *play) {
    Screen *screen = play->stage.screen;
    Problem problem;
    if (!play->session->rematch(play->session->context, &problem)) {
        page_message(screen, text_problem(screen_language(screen), NULL, &problem).text);
    } else if (play->session->room == NULL) {
        play_reset(play);
        play->opening_shown = 0;
    }
}

void play_show_end(Play *play) {
    Screen *screen = play->stage.screen;
    List list = {.selected = play->end_row};
    const Client *room = play->session->room;
    play->stage.scene.option_count = 0;
    if (!play->celebrated) {
        play->stage.note = text_of("");
    }
    Input input = play->celebrated ? (Input){.key = INPUT_NONE} : celebrate(play, &list);
    play->celebrated = true;
    for (;; input.key = INPUT_NONE) {
        draw_end(play, &list);
        if (input.key == INPUT_NONE && room != NULL && client_has_news(room)) {
            play->end_row = list.selected;
            return;
        }
        if (input.key == INPUT_NONE) {
            input = screen_read(screen, FOREVER);
        }
        play->end_figures ^= input.key == 'f';
        if (play_command(play, input)) {
            return;
        }
        Pick pick = list_take(screen, &list, input);
        if (pick.kind == PICK_ROW && pick.id == ROW_CHECK) {
            Proof proof = session_proof(play->session, play->stage.table);
            page_proof(screen, play->stage.table, &proof);
        } else if (pick.kind == PICK_ROW) {
            play->leaving = pick.id == ROW_MENU;
            screen->quitting = pick.id == ROW_QUIT;
            if (pick.id == ROW_REMATCH) {
                rematch(play);
            } else if (pick.id == ROW_LOBBY) {
                client_rematch(play->session->room, false);
            } else if (pick.id == ROW_WRONG_NUMBER) {
                play_undo(play, UNDO_NUMBER);
            } else if (pick.id == ROW_REVIEW) {
                review_run(screen, play->stage.table, play->status.ours);
            }
            return;
        }
    }
}
