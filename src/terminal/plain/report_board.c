/* The board in letters and dots, for those who can see it but have no full screen. */
#include "core/rules/geometry.h"
#include "present/text/display.h"
#include "present/text/narration.h"
#include "terminal/common/grid.h"
#include "terminal/plain/reports.h"

enum {
    CROSS_PITCH = 3, /* Columns to a square. The cross has a row to a square, and no lines. */
    STAR_PITCH = 4,
    COLUMNS = (GRID - 1) * STAR_PITCH + 3,
    ROWS = (GRID - 1) * STAR_PITCH / 2 + 1,
};

typedef struct {
    const Player *player;
    const Position *position;
    const char *marks[ROWS][COLUMNS];
} TextBoard;

static bool is_cross(const TextBoard *drawing) {
    return drawing->position->board == BOARD_FOUR;
}

/* The star's bases reach a column further out than its track. */
static void put(TextBoard *drawing, Place place, const char *mark) {
    if (is_cross(drawing)) {
        drawing->marks[grid_scale(place.row, 1)][grid_scale(place.column, CROSS_PITCH)] = mark;
    } else {
        int row = grid_scale(place.row, STAR_PITCH / 2);
        drawing->marks[row][1 + grid_scale(place.column, STAR_PITCH)] = mark;
    }
}

/* On the cross, the bases are in the very corners. */
static Place slot_place(Board board, Colour colour, int slot) {
    if (board != BOARD_FOUR) {
        return grid_slot(board, colour, slot);
    }
    BoardPoint point = geometry_step(board, COLOUR_RED, STEP_BASE);
    point.x += slot % 2 == 0 ? -0.5F : 0.5F;
    point.y += slot < 2 ? -0.5F : 0.5F;
    point = geometry_turn(board, colour, point);
    return (Place){(float)GRID_MIDDLE + point.y, (float)GRID_MIDDLE + point.x};
}

static void draw_links(TextBoard *drawing, Colour colour) {
    Board board = drawing->position->board;
    for (Step step = STEP_START; step <= board_spacing(board); step++) {
        Link link = grid_link(grid_step(board, colour, step), grid_step(board, colour, step + 1),
                              STAR_PITCH, false);
        for (int i = 0; i < link.count; i++) {
            drawing->marks[link.y[i]][1 + link.x[i]] = link.sign;
        }
    }
}

static void draw_track(TextBoard *drawing, Colour colour) {
    Board board = drawing->position->board;
    for (Step step = STEP_START; step <= board_spacing(board); step++) {
        Colour occupant = position_occupant(drawing->position, step_to_square(board, colour, step));
        const char *empty = step == STEP_START ? grid_arrow(board, colour, false) : "o";
        put(drawing, grid_step(board, colour, step),
            occupant == COLOUR_NONE ? empty : player_letter(drawing->player, occupant));
    }
}

static void draw_home_and_base(TextBoard *drawing, Colour colour) {
    const Position *position = drawing->position;
    const char *letter = player_letter(drawing->player, colour);
    for (int i = 0; i < position->pieces; i++) {
        Step home = (Step)(board_first_home(position->board) + i);
        put(drawing, grid_step(position->board, colour, home),
            position_has_piece(position, colour, home) ? letter : ".");
        put(drawing, slot_place(position->board, colour, i),
            i < position_in_base(position, colour) ? letter : ".");
    }
}

static void say_row(const Console *console, const char *const marks[COLUMNS]) {
    Text line = {0};
    for (int column = 0; column < COLUMNS; column++) {
        if (marks[column]) {
            int gap = column - display_width(line.text);
            line = text_format("%s%*s%s", line.text, gap, "", marks[column]);
        }
    }
    console_say_whole(console, line.text);
}

static void draw_ranks(TextBoard *drawing, const RankedMoves *ranked) {
    static const char *const RANKS[MAX_PIECES] = {"1", "2", "3", "4"};
    const Position *position = drawing->position;
    for (int rank = 0; rank < ranked->count; rank++) {
        Colour mover = position_mover(position);
        Step from = ranked->moves[rank].move.from;
        put(drawing,
            from == STEP_BASE ? slot_place(position->board, mover, 0)
                              : grid_step(position->board, mover, from),
            RANKS[rank]);
    }
}

void report_board(const Console *console, const Position *position) {
    report_board_ranked(console, position, &(RankedMoves){0});
}

void report_board_ranked(const Console *console, const Position *position,
                         const RankedMoves *ranked) {
    TextBoard drawing = {.player = console->player, .position = position};
    Text key = {0};
    for (Colour colour = 0; colour < board_colour_count(position->board); colour++) {
        draw_track(&drawing, colour);
        if (!is_cross(&drawing)) {
            draw_links(&drawing, colour);
        }
        if (colour_in(position->seats, colour)) {
            draw_home_and_base(&drawing, colour);
            Text entry = text_format("%s %s", player_letter(console->player, colour),
                                     narrate_colour(console_language(console), colour));
            text_append(&key, ", ", entry.text);
        }
    }
    draw_ranks(&drawing, ranked);
    for (int row = 0; row < (is_cross(&drawing) ? GRID : ROWS); row++) {
        say_row(console, drawing.marks[row]);
    }
    console_say(console, key.text);
}
