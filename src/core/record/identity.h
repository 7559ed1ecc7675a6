/* Which game a record is of, and whether that game counts. */
#pragma once

#include "core/record/record.h"

/* What tells a game apart when it has no commitment, as with a real die. */
#define GAME_ID_HEADER "game-id"

/* The same for every copy of one game, however far it has been played or taken back. 0 if the
 * record has neither a commitment nor a GAME_ID_HEADER. Stored files hold it, so it may not change.
 */
uint64_t record_identity(const Record *record);

/* Whether the game began from a set position, as one that is tried again does. */
bool record_is_practice(const Record *record);
