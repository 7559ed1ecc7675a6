/* A few threads for what would hold the event loop up. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Job Job;

/* The pool's own from pool_submit until `done`. */
struct Job {
    void (*run)(void *context);  /* On a worker. */
    void (*done)(void *context); /* Afterwards, in pool_collect. */
    void *context;
    /* No player's action waits for it. Such jobs go after the others, never have the last worker,
     * and may take only a small share of the pool's places. */
    bool is_extra;
    Job *next;
};

typedef struct Pool Pool;

/* `wake` is called, from a worker, when pool_collect has something to do. The other functions are
 * for one thread. NULL if no worker could be started. */
Pool *pool_open(size_t most_jobs, void (*wake)(void *context), void *context);

/* The pool must be idle. */
void pool_close(Pool *pool);

/* False if the pool is full. */
bool pool_submit(Pool *pool, Job *job);

void pool_collect(Pool *pool);
bool pool_is_idle(const Pool *pool);
