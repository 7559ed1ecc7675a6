/* A few threads for what would hold the event loop up. One is always left for LANE_TURN, and
 * LANE_LONG has one more, so that it delays no other lane. */
#pragma once

#include "server/job_queue.h"

typedef struct Pool Pool;

/* `wake` is called, from a worker, when pool_collect has something to do. The other functions are
 * for one thread. NULL if the workers could not be started. */
Pool *pool_open(void (*wake)(void *context), void *context);

/* The pool must be idle. */
void pool_close(Pool *pool);

/* False if there is no room for it. */
bool pool_submit(Pool *pool, Job *job);

void pool_collect(Pool *pool);
bool pool_is_idle(const Pool *pool);
