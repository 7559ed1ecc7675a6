#include "server/worker_pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    KEPT_WORKERS = 2, /* One for a turn, and one for a long job. */
    MIN_WORKERS = KEPT_WORKERS + 1,
    MAX_WORKERS = 9,
    STACK_BYTES = 8 << 20, /* Some systems give a thread far less than the main one. */
};

struct Pool {
    void (*wake)(void *context);
    void *context;
    size_t uncollected;
    pthread_t workers[MAX_WORKERS];
    int worker_count;
    pthread_mutex_t lock; /* Guards what follows. */
    pthread_cond_t submitted;
    JobQueue queue;
    int running[JOB_LANE_COUNT];
    Job *finished;
    bool closing;
};

/* With the lock held. NULL if there is none that may run now. */
static Job *take_job(Pool *pool) {
    const int *running = pool->running;
    JobLaneSet open = 1U << LANE_TURN;
    if (running[LANE_LONG] == 0) {
        open |= 1U << LANE_LONG;
    }
    int sharing = running[LANE_ANSWER] + running[LANE_REVIEW] + running[LANE_BACKGROUND];
    if (sharing < pool->worker_count - KEPT_WORKERS) {
        open |= 1U << LANE_ANSWER | 1U << LANE_REVIEW | 1U << LANE_BACKGROUND;
    }
    Job *job = job_queue_take(&pool->queue, open);
    if (job != NULL) {
        pool->running[job->lane]++;
    }
    return job;
}

/* NULL once the pool is closing. */
static Job *await_job(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    Job *job = take_job(pool);
    while (job == NULL && !pool->closing) {
        pthread_cond_wait(&pool->submitted, &pool->lock);
        job = take_job(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return job;
}

/* True if it is the first that waits to be collected. */
static bool hand_back(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    pool->running[job->lane]--;
    bool is_first = !job->has_more && pool->finished == NULL;
    if (job->has_more) {
        job_queue_add(&pool->queue, job);
    } else {
        job->next = pool->finished;
        pool->finished = job;
    }
    pthread_mutex_unlock(&pool->lock);
    return is_first;
}

static void *work(void *context) {
    Pool *pool = context;
    for (Job *job = await_job(pool); job != NULL; job = await_job(pool)) {
        job->has_more = false;
        job->run(job->context);
        if (hand_back(pool, job)) {
            pool->wake(pool->context);
        }
    }
    return NULL;
}

static void start_workers(Pool *pool) {
    /* The kept ones mostly sleep, and so leave a processor to the event loop. */
    long wanted = sysconf(_SC_NPROCESSORS_ONLN);
    wanted = wanted < MIN_WORKERS ? MIN_WORKERS : wanted;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (pool->worker_count < wanted && pool->worker_count < MAX_WORKERS &&
           pthread_create(&pool->workers[pool->worker_count], &attributes, work, pool) == 0) {
        pool->worker_count++;
    }
    pthread_attr_destroy(&attributes);
}

Pool *pool_open(void (*wake)(void *context), void *context) {
    Pool *pool = malloc(sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (Pool){.wake = wake, .context = context};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->submitted, NULL);
    pthread_mutex_lock(&pool->lock); /* The workers read their count. */
    start_workers(pool);
    pthread_mutex_unlock(&pool->lock);
    if (pool->worker_count < MIN_WORKERS) {
        pool_close(pool);
        return NULL;
    }
    return pool;
}

void pool_close(Pool *pool) {
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->submitted);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->worker_count; i++) {
        pthread_join(pool->workers[i], NULL);
    }
    pthread_cond_destroy(&pool->submitted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

bool pool_submit(Pool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    bool has_room = job_queue_has_room(&pool->queue, job);
    if (has_room) {
        job_queue_add(&pool->queue, job);
    }
    pthread_mutex_unlock(&pool->lock);
    if (has_room) {
        pool->uncollected++;
        pthread_cond_signal(&pool->submitted);
    }
    return has_room;
}

void pool_collect(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    Job *next = pool->finished;
    pool->finished = NULL;
    pthread_mutex_unlock(&pool->lock);
    while (next != NULL) {
        Job *job = next;
        next = job->next;
        pool->uncollected--;
        job->done(job->context);
    }
}

bool pool_is_idle(const Pool *pool) {
    return pool->uncollected == 0;
}
