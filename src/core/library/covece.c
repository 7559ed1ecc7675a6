/* The public interface of src/core/rules. It checks all that the rules only assert. */
#include "covece/covece.h"

#include "core/rules/notation.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static_assert(COVECE_MAX_MOVES == MAX_PIECES, "a piece has one move at most");
static_assert((int)COVECE_BLACK == (int)COLOUR_BLACK, "the colours are in the same order");

struct CoveceGame {
    Rules rules;
    Position position;
};

static bool refuse(CoveceError *error, const Problem *problem) {
    if (error != NULL) {
        problem_write(problem, problem->reason, error->message, sizeof error->message);
    }
    return false;
}

static bool refuse_because(CoveceError *error, const char *reason) {
    return refuse(error, &(Problem){.reason = reason});
}

static CoveceMove export_move(Move move) {
    return (CoveceMove){move.from, move.to, move.captures};
}

/* False for what the notation cannot say, such as a step that would wrap round to a legal one. */
static bool import_move(Board board, CoveceMove given, Move *move) {
    const int last = board_squares(board) + MAX_PIECES;
    if (given.from < 0 || given.from > last || given.to < 0 || given.to > last) {
        return false;
    }
    *move = (Move){(Step)given.from, (Step)given.to, given.captures};
    return !move_is_pass(*move) || (given.from == 0 && !given.captures);
}

static size_t write_text(const char *text, char *out, size_t size) {
    return (size_t)snprintf(out, size, "%s", text);
}

const char *covece_version(void) {
    return COVECE_VERSION;
}

CoveceGame *covece_game_new(const char *rules, const char *position, CoveceError *error) {
    CoveceGame read;
    Problem problem;
    if (!notation_read_rules(rules, &read.rules, &problem) ||
        !notation_read_position(position, &read.rules, &read.position, &problem)) {
        refuse(error, &problem);
        return NULL;
    }
    CoveceGame *game = covece_game_copy(&read);
    if (game == NULL) {
        refuse_because(error, "out of memory");
    }
    return game;
}

CoveceGame *covece_game_copy(const CoveceGame *game) {
    CoveceGame *copy = malloc(sizeof *copy);
    if (copy != NULL) {
        *copy = *game;
    }
    return copy;
}

void covece_game_free(CoveceGame *game) {
    free(game);
}

CoveceColour covece_game_turn(const CoveceGame *game) {
    return position_is_over(&game->position) ? COVECE_NOBODY : (CoveceColour)game->position.turn;
}

CoveceColour covece_game_finisher(const CoveceGame *game, int place) {
    if (place < 1 || place > game->position.done_count) {
        return COVECE_NOBODY;
    }
    return (CoveceColour)game->position.done[place - 1];
}

static bool is_seated(const CoveceGame *game, CoveceColour colour) {
    return colour >= COVECE_RED && colour <= COVECE_BLACK &&
           colour_in(game->position.seats, (Colour)colour);
}

CoveceColour covece_game_mover(const CoveceGame *game) {
    const Position *position = &game->position;
    return position_is_over(position) ? COVECE_NOBODY : (CoveceColour)position_mover(position);
}

CoveceColour covece_game_partner(const CoveceGame *game, CoveceColour colour) {
    if (!is_seated(game, colour) || !game->position.teams) {
        return COVECE_NOBODY;
    }
    return (CoveceColour)position_partner(&game->position, (Colour)colour);
}

bool covece_game_has_won(const CoveceGame *game, CoveceColour colour) {
    return is_seated(game, colour) && colour_in(position_winners(&game->position), (Colour)colour);
}

int covece_game_squares(const CoveceGame *game) {
    return board_squares(game->position.board);
}

int covece_game_step(const CoveceGame *game, CoveceColour colour, int piece) {
    const Position *position = &game->position;
    if (!is_seated(game, colour) || piece < 0 || piece >= position->pieces) {
        return -1;
    }
    return position->steps[colour][piece];
}

int covece_game_moves(const CoveceGame *game, int die, CoveceMove moves[COVECE_MAX_MOVES]) {
    if (position_is_over(&game->position) || !die_is_valid(die)) {
        return -1;
    }
    MoveList list = moves_legal(&game->rules, &game->position, die);
    for (int i = 0; i < COVECE_MAX_MOVES; i++) {
        moves[i] = export_move(list.moves[i]);
    }
    return list.count;
}

bool covece_game_play(CoveceGame *game, int die, CoveceMove move, CoveceError *error) {
    Move checked;
    Problem problem;
    Board board = game->position.board;
    if (!import_move(board, move, &checked)) {
        return refuse_because(error, board == BOARD_FOUR
                                         ? "a move goes from a step of 0 to 44 to a later one"
                                         : "a move goes from a step of 0 to 52 to a later one");
    }
    if (!moves_check(&game->rules, &game->position, die, &checked, &problem)) {
        return refuse(error, &problem);
    }
    game->position = moves_apply(&game->rules, &game->position, die, checked);
    return true;
}

bool covece_move_read(const char *text, CoveceMove *move, CoveceError *error) {
    Move read;
    Problem problem;
    if (!notation_read_move(text, &read, &problem)) {
        return refuse(error, &problem);
    }
    *move = export_move(read);
    return true;
}

size_t covece_game_write_rules(const CoveceGame *game, char *out, size_t size) {
    return write_text(notation_rules(&game->rules).text, out, size);
}

size_t covece_game_write_position(const CoveceGame *game, char *out, size_t size) {
    return write_text(notation_position(&game->position).text, out, size);
}

static size_t write_move(Board board, CoveceMove move, char *out, size_t size) {
    Move checked;
    return write_text(import_move(board, move, &checked) ? notation_move(checked).text : "", out,
                      size);
}

size_t covece_move_write(CoveceMove move, char *out, size_t size) {
    return write_move(BOARD_FOUR, move, out, size);
}

size_t covece_game_write_move(const CoveceGame *game, CoveceMove move, char *out, size_t size) {
    return write_move(game->position.board, move, out, size);
}
