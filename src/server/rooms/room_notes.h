/* What another server's notes do to the rooms in this one's memory. */
#pragma once

#include "server/state.h"

/* Once the store is open. */
void room_notes_listen(Server *server);
