#include "game.h"

#include <string.h>

Game game_of(const char *rules, const char *position) {
    Game game = {0};
    Problem problem;
    if (!notation_read_rules(rules, &game.rules, &problem) ||
        !notation_read_position(position, &game.rules, &game.position, &problem)) {
        fail_msg("%s: %s", position, problem.reason);
    }
    return game;
}

void play(Game *game, int die, const char *move) {
    Move read = {0};
    Problem problem;
    if (!notation_read_move(move, &read, &problem) ||
        !moves_check(&game->rules, &game->position, die, &read, &problem)) {
        fail_msg("%d %s: %s", die, move, problem.reason);
    }
    assert_string_equal(notation_move(read).text, move);
    game->position = moves_apply(&game->rules, &game->position, die, read);
}

Notation legal_moves(const Game *game, int die) {
    MoveList list = moves_legal(&game->rules, &game->position, die);
    return notation_moves(&list);
}

void assert_problem(const Problem *problem, const char *words) {
    char text[PROBLEM_TEXT_SIZE];
    problem_write(problem, problem->reason, text, sizeof text);
    if (strstr(text, words) == NULL) {
        fail_msg("\"%s\" does not say \"%s\"", text, words);
    }
}
