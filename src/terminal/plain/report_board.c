/* The board in letters and dots, for those who can see it but have no full screen. */
#include "present/text/display.h"
#include "present/text/narration.h"
#include "terminal/common/grid.h"
#include "terminal/plain/reports.h"

enum {
    CELL_WIDTH = 3
};

typedef struct {
    const char *marks[GRID][GRID];
} TextBoard;

static const Spot RED_BASE[MAX_PIECES] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
static const char *const ARROWS[USUAL_COLOURS] = {">", "v", "<", "^"};

static void put(TextBoard *drawing, Spot spot, const char *mark) {
    drawing->marks[spot.row][spot.column] = mark;
}

static void draw_quarter(TextBoard *drawing, const char *const letters[USUAL_COLOURS],
                         const Position *position, Colour colour) {
    for (int i = 0; i < USUAL_SPACING; i++) {
        Colour occupant =
            position_occupant(position, step_to_square(BOARD_FOUR, colour, (Step)(STEP_START + i)));
        const char *empty = i == 0 ? ARROWS[colour] : "o";
        put(drawing, grid_step(colour, (Step)(STEP_START + i)),
            occupant == COLOUR_NONE ? empty : letters[occupant]);
    }
    for (int i = 0; colour_in(position->seats, colour) && i < position->pieces; i++) {
        bool taken = position_has_piece(position, colour, (Step)(USUAL_FIRST_HOME + i));
        put(drawing, grid_step(colour, (Step)(USUAL_FIRST_HOME + i)),
            taken ? letters[colour] : ".");
        put(drawing, grid_turn(colour, RED_BASE[i]),
            i < position_in_base(position, colour) ? letters[colour] : ".");
    }
}

static void say_row(const Console *console, const char *const marks[GRID]) {
    Text line = {0};
    for (int column = 0; column < GRID; column++) {
        if (marks[column]) {
            int gap = column * CELL_WIDTH - display_width(line.text);
            line = text_format("%s%*s%s", line.text, gap, "", marks[column]);
        }
    }
    console_say(console, line.text);
}

void report_board(const Console *console, const Position *position) {
    Language language = console_language(console);
    if (position->board != BOARD_FOUR) {
        console_say(console, tr(language, "The board for six cannot be drawn here."));
        return;
    }
    const char *letters[USUAL_COLOURS];
    Text key = {0};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        letters[colour] = player_letter(console->player, colour);
        if (colour_in(position->seats, colour)) {
            text_append(
                &key, ", ",
                text_format("%s %s", letters[colour], narrate_colour(language, colour)).text);
        }
    }
    TextBoard drawing = {0};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        draw_quarter(&drawing, letters, position, colour);
    }
    for (int row = 0; row < GRID; row++) {
        say_row(console, drawing.marks[row]);
    }
    console_say(console, key.text);
}
