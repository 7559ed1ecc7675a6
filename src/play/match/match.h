/* Games at this device: a table joined to its dice, its bots and its save, with a score across
 * rematches. Every change is saved before the call returns, so a face only shows what is stored. */
#pragma once

#include "ai/bots/bots.h"
#include "core/dice/dice.h"
#include "core/rules/opening.h"
#include "core/table/table.h"
#include "storage/saves/save.h"

typedef enum {
    DICE_USUAL, /* A new game gets secret dice, and a resumed one keeps what it had. */
    DICE_SECRET,
    DICE_TYPED, /* A real die. */
    DICE_GIVEN,
} DiceKind;

typedef struct {
    DiceKind dice;
    const uint8_t *given; /* For DICE_GIVEN; must outlive the match. */
    size_t given_count;
    bool seeded;
    uint64_t seed;
    const char *record_path; /* For a new game; NULL keeps it with the saved games. */
} MatchOptions;

typedef enum {
    WAIT_OPENING_DIE, /* match_type_die, for `opening.next`. */
    WAIT_TYPED_DIE,   /* match_type_die, for a person or a bot. */
    WAIT_ROLL,        /* match_roll, when the person asks. */
    WAIT_MOVE,        /* match_move. */
    WAIT_BOT,         /* match_advance. */
    WAIT_OVER,
    WAIT_NO_DICE, /* The given rolls have run out, or the record is full: time to leave. */
    WAIT_OTHERS,  /* These two are only in a room: for another device, */
    WAIT_LOBBY,   /* and for the next game to start. */
} Wait;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    Table table;
    MatchOptions options; /* `dice` is never DICE_USUAL here. */
    Secret secret;
    size_t given_used;
    Bot bots[COLOUR_COUNT];
    uint64_t bot_seed;
    Opening opening;
    OpeningRoll opening_rolls[MAX_OPENING_ROLLS]; /* None if an earlier run made them. */
    int opening_roll_count;
    Save *save;
    bool unsaved; /* The last save failed, for `save_problem`. The game goes on. */
    Problem save_problem;
} Match;

/* On failure there is nothing to close. */
bool match_start(Match *match, const Setup *setup, const MatchOptions *options, Problem *problem);
bool match_resume(Match *match, const char *path, const MatchOptions *options, Problem *problem);

/* Resumes a record that has been read already. It takes `record` and `save` over in every case. */
bool match_adopt(Match *match, Record *record, Save *save, const MatchOptions *options,
                 Problem *problem);

/* Gives a resumed match the rolls for who starts, which no record holds, as digits: "3553". */
void match_recall_opening(Match *match, const char *dice);

/* Replaces a finished game with a new one of the same set-up, in a file of its own. */
bool match_rematch(Match *match, Problem *problem);

void match_close(Match *match);

Wait match_wait(const Match *match);

void match_roll(Match *match);
void match_type_die(Match *match, int die);
Refusal match_move(Match *match, Step from);

/* Lets the bots do up to `steps` rolls and moves, and saves once. */
void match_advance(Match *match, size_t steps);

/* Takes back a person's last move, and all that came after it; with `skip_forced`, the last one
 * that was a choice. With a real die it takes back one thing at a time: a person's move, or a
 * typed roll. False if there is nothing to take back. */
bool match_undo(Match *match, bool skip_forced);
bool match_can_undo(const Match *match);

/* Ends the game early, by agreement. */
void match_end(Match *match);

/* Games won across rematches, this one included once it is won. */
void match_score(const Match *match, unsigned wins[COLOUR_COUNT]);
