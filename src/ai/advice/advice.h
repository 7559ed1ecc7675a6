/* Hints and winning chances. Like a bot, they see the position and this roll, and nothing of the
 * rolls to come. */
#pragma once

#include "ai/advice/reason.h"
#include "ai/neural/oracle.h"

typedef struct {
    Colour colour;      /* Whose move it is. */
    bool for_place;     /* Someone has won, so the chances are those of finishing next. */
    bool exact;         /* The chances are a tablebase's. */
    RankedMoves ranked; /* Best first. */
    Reason reason;      /* For the best, against the runner-up. */
} Hint;

/* `die` must have a move. Where the oracle does not know, it looks three rolls past each. */
Hint advice_hint(const Oracle *oracle, const Network *network, const Rules *rules,
                 const Position *position, int die);

/* Each seat's chance to win, before the roll. False once someone has won. */
bool advice_chances(const Oracle *oracle, const Network *network, const Rules *rules,
                    const Position *position, Chances *chances, bool *exact);
