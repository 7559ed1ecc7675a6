/* A game in progress: what comes next, and what has happened.
 * Callers bring the dice, the bots and the storage. */
#pragma once

#include "core/table/setup.h"

typedef enum {
    PENDING_ROLL,
    PENDING_MOVE,
    PENDING_NOTHING, /* The game is over. */
} Pending;

/* One played roll, with all that a front end needs to show it. */
typedef struct {
    Colour colour; /* Who rolled. */
    Colour mover;  /* Whose pieces it played: in teams, they may be its partner's. */
    uint8_t die;
    Move move;
    Colour victim;    /* Or COLOUR_NONE. */
    Step victim_step; /* Where it stood, counted from its own START. */
    bool tries_again; /* A vain try for a six, with another left. */
    Position before;
    Position after;
} Event;

typedef struct {
    size_t rolls; /* A roll that waits for its move counts. */
    size_t faces[DIE_FACES + 1];
    size_t captures;
    size_t captured;
    size_t since_six; /* Rolls since the last six. */
    size_t longest_without_six;
} SeatCounts;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    Record record;
    Position position;
    bool ended_early;
    bool taken_back; /* The pending move was played once, and undone. */
    SeatCounts counts[COLOUR_COUNT];
    Position *history; /* The position before each played roll. */
    size_t history_capacity;
} Table;

/* What the turn loop needs from its caller. */
typedef struct {
    void *context;
    /* The `nth` roll of `colour`, from 1; 0 if there is none to give. */
    int (*roll)(void *context, Colour colour, size_t nth);
    /* A legal move for the bot whose move is pending; the pass if it has not decided yet. */
    Move (*choose)(void *context, const Table *table);
    ColourSet stand_ins; /* People's seats that a bot plays. */
} TurnCallbacks;

/* Both are false only when memory runs out. `setup` must pass setup_check. table_open takes the
 * record over in every case, and passes a pending roll that has no move. */
bool table_start(Table *table, const Setup *setup);
bool table_open(Table *table, Record *record);
void table_free(Table *table);

/* Settles who starts, before the first roll. */
void table_set_first(Table *table, Colour first);

Pending table_pending(const Table *table);

/* Whether a bot is to roll or move. */
bool table_bot_to_play(const Table *table);

/* The seats that people play. */
ColourSet table_people(const Table *table);

/* The played rolls, and one that waits for its move. */
size_t table_rolls_thrown(const Table *table);

/* The legal moves while a move is pending; otherwise none. */
MoveList table_moves(const Table *table);

/* Takes the pending roll, and passes it at once if it has no move. False, with nothing changed,
 * when the record is full or memory runs out. */
bool table_roll(Table *table, int die);

/* Takes the pending roll from `callbacks`. False if it has none, or as table_roll. */
bool table_roll_from(Table *table, const TurnCallbacks *callbacks);

/* Plays the pending move with the piece on `from`, or says why not and changes nothing. */
Refusal table_move(Table *table, Step from);

/* The turn loop: does a bot's next roll or move. False when there is none to do. */
bool table_advance(Table *table, const TurnCallbacks *callbacks);

/* A seed for the pending choice of a bot. It is the same after an undo or a restart, and tells
 * nothing of the coming rolls. */
uint64_t table_bot_seed(const Table *table);

/* Finds the last move of one of `movers`: with `choices_only`, the last that was not forced. */
bool table_last_move(const Table *table, ColourSet movers, bool choices_only, size_t *index);

/* Goes back to just after roll `index` was thrown, so its move is pending again, and counts an
 * undo.
 */
bool table_undo_move(Table *table, size_t index);

/* Takes back the last roll, with its move if it has one: for a real die that was typed wrongly. */
bool table_undo_roll(Table *table);

/* Before the first roll: counts an undo, and marks who starts as not settled. */
bool table_undo_opening(Table *table);

/* Ends the game early, by agreement. */
bool table_end(Table *table);

/* `index` is below record.roll_count. */
Event table_event(const Table *table, size_t index);

/* The position before roll `index`, which may be record.roll_count. */
Position table_position_at(const Table *table, size_t index);

/* Each seat's counts over the first `rolls` played rolls. */
void table_counts_at(const Table *table, size_t rolls, SeatCounts counts[COLOUR_COUNT]);
