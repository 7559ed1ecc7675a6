/* A call that waits for one answer from the store. */
#pragma once

#include "server/routes/call.h"

typedef void StoreQueryDone(const Call *call, const StoreRequest *answer);

/* Sends `question`, which holds no text that must be freed. If the store fails, the call is
 * refused instead of `done`. */
void store_query_send(const Call *call, const StoreRequest *question, StoreQueryDone *done);
