/* Putting back what was undone. It is kept in a header of the record, and so outlasts a restart:
 *
 *     taken-back: 12 3-5 5 20x25; 2 12-14 end
 *
 * First comes the number of played rolls that it follows on from. Then come the dice and moves of
 * each undo, the latest undo first. A header that does not fit the game is ignored. */
#pragma once

#include "play/game/game.h"

/* As game_undo, and keeps what goes. */
bool redo_keep_and_undo(Game *game, const UndoPlan *plan);

bool redo_is_possible(const Game *game);

/* Puts back what the latest undo took. False, with nothing changed, if there is nothing. */
bool redo_apply(Game *game);

/* After a record is opened: a move that was taken back waits for its player again. */
void redo_hold_move(Game *game);

/* After a move: the rest can still be put back if that is the move which was undone. */
void redo_follow_move(Game *game);

/* After anything else has happened. */
void redo_forget(Game *game);
