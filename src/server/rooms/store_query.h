/* A call that waits for one answer from the store. */
#pragma once

#include "server/routes/call.h"

typedef void ErrandDone(const Call *call, const StoreRequest *answer);

/* Sends `question`, which holds no text that must be freed. If the store fails, the call is
 * refused instead of `done`. */
void errand_send(const Call *call, const StoreRequest *question, ErrandDone *done);
