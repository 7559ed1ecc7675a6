#include "play/game/redo.h"

#include "core/rules/notation.h"
#include "core/table/copy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HEADER[] = "taken-back";
static const char END_WORD[] = "end";

enum {
    WORD_SIZE = sizeof "40x44"
};

/* What the header has after its number, if that is `played`; otherwise "". */
static const char *steps_after(const Game *game, size_t played) {
    const char *value = record_header(&game->table.record, HEADER);
    char *steps = NULL;
    return value != NULL && strtoul(value, &steps, 10) == played ? steps : "";
}

static const char *steps_of(const Game *game) {
    return steps_after(game, game->table.record.roll_count);
}

/* Makes `first` and `rest` the steps that follow on from here. Without memory there is no redo. */
static void set_steps(Game *game, const char *first, const char *rest) {
    Record *record = &game->table.record;
    rest += *rest == ';';
    size_t size = sizeof "100000;" + strlen(first) + strlen(rest);
    char *value = *first != '\0' || *rest != '\0' ? malloc(size) : NULL;
    if (value != NULL) {
        const char *between = *first != '\0' && *rest != '\0' ? ";" : "";
        snprintf(value, size, "%zu%s%s%s", record->roll_count, first, between, rest);
    }
    if (!record_set_header(record, HEADER, value)) {
        redo_forget(game);
    }
    free(value);
}

void redo_forget(Game *game) {
    record_set_header(&game->table.record, HEADER, NULL);
}

/* The words for what the plan takes back, for the caller to free. */
static char *write_step(const Table *table, const UndoPlan *plan) {
    const Record *record = &table->record;
    size_t size = (plan->later_rolls + 2) * sizeof " 6 40x44";
    char *step = calloc(size, 1);
    if (step == NULL) {
        return NULL;
    }
    size_t used = 0;
    for (size_t i = plan->roll - 1; i < table_rolls_thrown(table); i++) {
        bool played = i < record->roll_count;
        if (i >= plan->roll || plan->kind == UNDO_NUMBER) {
            int die = played ? record->rolls[i].die : record->pending_die;
            used += (size_t)snprintf(step + used, size - used, " %d", die);
        }
        if (played && !move_is_pass(record->rolls[i].move)) {
            used += (size_t)snprintf(step + used, size - used, " %s",
                                     notation_move(record->rolls[i].move).text);
        }
    }
    if (table->ended_early) {
        snprintf(step + used, size - used, " %s", END_WORD);
    }
    return step;
}

bool redo_keep_and_undo(Game *game, const UndoPlan *plan) {
    /* No record has the rolls for who starts. */
    char *step = plan->roll > 0 ? write_step(&game->table, plan) : NULL;
    size_t played = game->table.record.roll_count;
    bool undone = game_undo(game, plan);
    if (undone && step != NULL) {
        set_steps(game, step, steps_after(game, played));
    } else if (undone) {
        redo_forget(game);
    }
    free(step);
    return undone;
}

/* Gives what follows the word. The word is empty at the end of a step. */
static const char *read_word(const char *steps, char word[WORD_SIZE]) {
    steps += strspn(steps, " ");
    size_t length = strcspn(steps, " ;");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, steps);
    return steps + length;
}

static bool put_die_back(Game *game, int die) {
    Table *table = &game->table;
    if (table_pending(table) != PENDING_ROLL || !die_is_valid(die)) {
        return false;
    }
    Colour colour = table->position.turn;
    int due =
        dice_source_roll(&game->dice, &table->record, colour, table->counts[colour].rolls + 1);
    /* Typed rolls, and those from before a spare secret, cannot be checked. */
    bool unknown = due == 0 || record_header(&table->record, "spare-secret") != NULL;
    return (unknown || die == due) && table_roll(table, die);
}

static bool put_word_back(Game *game, const char *word) {
    Table *table = &game->table;
    if (word[1] == '\0') {
        return put_die_back(game, word[0] - '0');
    }
    if (strcmp(word, END_WORD) == 0) {
        return table_pending(table) != PENDING_NOTHING && table_end(table);
    }
    Move move;
    Problem problem;
    return table_pending(table) == PENDING_MOVE && notation_read_move(word, &move, &problem) &&
           moves_check(&table->record.rules, &table->position, table->record.pending_die, &move,
                       &problem) &&
           table_move(table, move.from) == REFUSAL_NONE;
}

/* Makes `after` a copy of the game with one step put back. On failure there is nothing to free. */
static bool try_redo(const Game *game, Game *after) {
    char word[WORD_SIZE];
    const char *rest = read_word(steps_of(game), word);
    *after = *game;
    if (word[0] == '\0' || game->opening.next != COLOUR_NONE ||
        !table_copy(&after->table, &game->table)) {
        return false;
    }
    for (; word[0] != '\0'; rest = read_word(rest, word)) {
        if (!put_word_back(after, word)) {
            game_free(after);
            return false;
        }
    }
    set_steps(after, "", rest);
    return true;
}

bool redo_is_possible(const Game *game) {
    Game after;
    if (!try_redo(game, &after)) {
        return false;
    }
    game_free(&after);
    return true;
}

bool redo_apply(Game *game) {
    Game after;
    if (!try_redo(game, &after)) {
        return false;
    }
    game_free(game);
    *game = after;
    redo_hold_move(game);
    return true;
}

void redo_hold_move(Game *game) {
    char word[WORD_SIZE];
    read_word(steps_of(game), word);
    game->table.taken_back = table_pending(&game->table) == PENDING_MOVE && word[0] != '\0';
}

void redo_follow_move(Game *game) {
    const Record *record = &game->table.record;
    size_t index = record->roll_count - 1;
    char word[WORD_SIZE];
    const char *rest = read_word(steps_after(game, index), word);
    bool same = strcmp(word, notation_move(record->rolls[index].move).text) == 0;
    set_steps(game, "", same ? rest : "");
}
