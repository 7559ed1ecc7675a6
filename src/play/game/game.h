/* A game being played: a table with its dice, the rolls for who starts, and its bots. It does no
 * I/O. A match adds saving to it, and a room adds people and their consent. */
#pragma once

#include "ai/neural/oracle.h"
#include "core/rules/opening.h"
#include "core/table/score.h"
#include "core/table/undo.h"
#include "play/game/dice_source.h"

typedef enum {
    WAIT_OPENING_DIE, /* game_roll with a real die's number, for who starts. */
    WAIT_REAL_DIE,    /* The same in play, for a person or a bot. */
    WAIT_ROLL,        /* game_roll, when the person asks. */
    WAIT_MOVE,        /* table_move. */
    WAIT_BOT,         /* game_advance. */
    WAIT_OVER,
    WAIT_NO_DICE, /* The given rolls have run out, or the record is full. */
    WAIT_OTHERS,  /* These two are only for a device in a room: for another device, */
    WAIT_LOBBY,   /* and for the next game to start. */
} Wait;

typedef struct {
    Table table;
    DiceSource dice;
    Opening opening;
    ColourSet stand_ins; /* People's seats that a bot plays for now. */
    uint64_t bot_seed;   /* Added to each choice's own seed. */
} Game;

/* Both are false only when memory runs out. game_open takes the record over in every case. Neither
 * writes the dice's headers, or rolls for who starts. */
bool game_start(Game *game, const Setup *setup, const Score *earlier, DiceSource dice);
bool game_open(Game *game, Record *record, DiceSource dice);
void game_free(Game *game);

/* Rolls for who starts, or with a real die asks for those rolls. False when memory runs out. */
bool game_begin_opening(Game *game);

Wait game_wait(const Game *game);

/* Whose roll or move it is, in the opening too. */
Colour game_turn(const Game *game);

/* Whether a bot plays the seat, as its own or as a stand-in. */
bool game_bot_plays(const Game *game, Colour colour);

/* Takes the roll that is waited for. `real_die` is its number, with such a die. False, with nothing
 * changed, when memory runs out. */
bool game_roll(Game *game, int real_die);

/* Does the next roll or move of a bot. False unless the game waits for one. `oracle` may be NULL.
 */
bool game_advance(Game *game, const Oracle *oracle);

/* What an undo for `movers` would take back. Both are false if there is nothing. */
bool game_plan_undo(const Game *game, ColourSet movers, UndoKind kind, UndoPlan *plan);
bool game_can_undo(const Game *game, ColourSet movers);

/* Carries out a plan for the game as it stands. False when memory runs out. */
bool game_undo(Game *game, const UndoPlan *plan);

/* Ends the game early, by agreement. False when memory runs out. */
bool game_end(Game *game);

/* Whether an only move must wait for its player, instead of playing itself. One that was taken back
 * could otherwise never be undone further, and any move drops a proposal. */
bool game_holds_forced_move(const Game *game, bool proposal_stands);
