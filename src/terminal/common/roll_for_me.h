/* "Roll for me" in a terminal. A room's server does the rolling; at this device the front end does,
 * at its own pace. */
#pragma once

#include "terminal/common/session.h"

/* All zeros has it off. */
typedef struct {
    ColourSet seats; /* At this device. A room knows its own. */
} RollForMe;

/* As it was left, for a game at this device that goes on. A new game begins by hand. */
RollForMe roll_for_me_recall(const Session *session, Player *player);

/* The seats here that have it on. */
ColourSet roll_for_me_seats(const RollForMe *state, const Session *session);

/* Whether the front end is to roll, or play an only move, unasked. What was just undone is not
 * played over. */
bool roll_for_me_acts(const RollForMe *state, const GameStatus *status);

/* Turns it over for one seat here, the one to play if it can be, and says what came of that. */
Text roll_for_me_switch(RollForMe *state, const Session *session, const GameStatus *status,
                        Player *player);

/* True once for a player, when the person to roll has long had no choice. */
bool roll_for_me_take_offer(const RollForMe *state, const Session *session,
                            const GameStatus *status, Player *player);
