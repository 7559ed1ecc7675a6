/* Games at this device, with a score across rematches. Every change is saved before the call
 * returns, so a front end only shows what is stored. */
#pragma once

#include "play/game/game.h"

/* Where matches are kept. A `save` is one game's place there. */
typedef struct {
    void *(*create)(const char *path, Problem *problem);
    bool (*write)(void *save, const Record *record, Problem *problem);
    void (*close)(void *save);
} MatchStorage;

typedef struct {
    DiceKind dice;
    const uint8_t *given; /* For DICE_GIVEN; must outlive the match. */
    size_t given_count;
    bool seeded;
    uint64_t seed;
    const Oracle *oracle;
    const MatchStorage *storage; /* NULL where the caller keeps the record itself. */
    const char *record_path;     /* For a new game; NULL lets the storage choose. */
} MatchOptions;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    Game game;
    MatchOptions options;
    void *save;
    bool unsaved; /* The last save failed, for `save_problem`. The game goes on. */
    Problem save_problem;
} Match;

/* After a failure of either there is nothing to close. match_open takes `record` and `save` over
 * in every case. */
bool match_start(Match *match, const Setup *setup, const MatchOptions *options, Problem *problem);
bool match_open(Match *match, Record *record, void *save, const MatchOptions *options,
                Problem *problem);

/* Gives an opened match the rolls for who starts, which no record holds, as digits: "3553". */
void match_recall_opening(Match *match, const char *dice);

/* Replaces a finished game with a new one of the same set-up, in a save of its own. */
bool match_rematch(Match *match, Problem *problem);

void match_close(Match *match);

Wait match_wait(const Match *match);

/* `real_die` is the number of such a die, and otherwise 0. */
void match_roll(Match *match, int real_die);
Refusal match_move(Match *match, Step from);

/* Lets the bots do up to `steps` rolls and moves, and saves once. */
void match_advance(Match *match, size_t steps);

/* As game_plan_undo, for all the people. */
bool match_plan_undo(const Match *match, UndoKind kind, UndoPlan *plan);
bool match_can_undo(const Match *match);

/* Both are false if there is nothing to take back, or to put back. */
bool match_undo(Match *match, UndoKind kind);
bool match_redo(Match *match);

/* Ends the game early, by agreement. */
void match_end(Match *match);
