/* "Roll for me": the game does a person's steps that are no decision, and stops at each choice. The
 * dice and the record are the same as by hand. */
#pragma once

#include "play/game/game.h"

/* Whether the game waits for such a step: a roll of its own die, or an only move that is not held.
 */
bool auto_has_step(const Game *game);

/* Does it. False when memory runs out. */
bool auto_take_step(Game *game);

/* Whether the person to roll has had no choice for so long that it is worth offering. */
bool auto_is_worth_offering(const Table *table);
