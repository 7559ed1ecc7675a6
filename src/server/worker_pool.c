#include "server/worker_pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_WORKERS = 8,
    PLACES_FOR_EACH_EXTRA = 16,
    STACK_BYTES = 8 << 20, /* Some systems give a thread far less than the main one. */
};

typedef struct {
    Job *first;
    Job *last;
} JobQueue;

struct Pool {
    void (*wake)(void *context);
    void *context;
    size_t most_jobs;
    size_t uncollected;
    size_t uncollected_extras;
    pthread_t workers[MAX_WORKERS];
    int worker_count;
    pthread_mutex_t lock; /* Guards what follows. */
    pthread_cond_t submitted;
    JobQueue urgent;
    JobQueue extras;
    int running_extras;
    Job *finished;
    bool closing;
};

static void queue_add(JobQueue *queue, Job *job) {
    job->next = NULL;
    if (queue->first == NULL) {
        queue->first = job;
    } else {
        queue->last->next = job;
    }
    queue->last = job;
}

static Job *queue_take(JobQueue *queue) {
    Job *job = queue->first;
    if (job != NULL) {
        queue->first = job->next;
    }
    return job;
}

/* With the lock held. NULL if there is none that may run now. */
static Job *take_job(Pool *pool) {
    Job *job = queue_take(&pool->urgent);
    bool has_spare = pool->running_extras == 0 || pool->running_extras + 1 < pool->worker_count;
    if (job == NULL && has_spare) {
        job = queue_take(&pool->extras);
        pool->running_extras += job != NULL;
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

static void *work(void *context) {
    Pool *pool = context;
    for (Job *job = await_job(pool); job != NULL; job = await_job(pool)) {
        job->run(job->context);
        pthread_mutex_lock(&pool->lock);
        pool->running_extras -= job->is_extra;
        bool is_first = pool->finished == NULL;
        job->next = pool->finished;
        pool->finished = job;
        pthread_mutex_unlock(&pool->lock);
        if (is_first) {
            pool->wake(pool->context);
        }
    }
    return NULL;
}

static void start_workers(Pool *pool) {
    /* One processor is the event loop's, but two workers keep a long job from blocking all. */
    long wanted = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    wanted = wanted < 2 ? 2 : wanted;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (pool->worker_count < wanted && pool->worker_count < MAX_WORKERS &&
           pthread_create(&pool->workers[pool->worker_count], &attributes, work, pool) == 0) {
        pool->worker_count++;
    }
    pthread_attr_destroy(&attributes);
}

Pool *pool_open(size_t most_jobs, void (*wake)(void *context), void *context) {
    Pool *pool = malloc(sizeof *pool);
    if (pool == NULL) {
        return NULL;
    }
    *pool = (Pool){.wake = wake, .context = context, .most_jobs = most_jobs};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->submitted, NULL);
    pthread_mutex_lock(&pool->lock); /* The workers read their count. */
    start_workers(pool);
    pthread_mutex_unlock(&pool->lock);
    if (pool->worker_count == 0) {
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
    bool has_share = pool->uncollected_extras < pool->most_jobs / PLACES_FOR_EACH_EXTRA;
    if (pool->uncollected == pool->most_jobs || (job->is_extra && !has_share)) {
        return false;
    }
    pool->uncollected++;
    pool->uncollected_extras += job->is_extra;
    pthread_mutex_lock(&pool->lock);
    queue_add(job->is_extra ? &pool->extras : &pool->urgent, job);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->submitted);
    return true;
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
        pool->uncollected_extras -= job->is_extra;
        job->done(job->context);
    }
}

bool pool_is_idle(const Pool *pool) {
    return pool->uncollected == 0;
}
