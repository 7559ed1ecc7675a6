/* Threads take the batches in order, and each waits until the levels above its batch are done. */
#include "ai/tablebase/solver/sweep.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_THREADS = 256,
    CELLS_FOR_THREADS = 20000, /* A smaller slice is done before threads would be of use. */
};

typedef struct {
    const SliceSweep *sweep;
    const SweepOptions *options;
    pthread_mutex_t lock;
    pthread_cond_t progressed;
    int taken;
    int done;
    Value change;
    bool stopped;
} Crew;

/* Counts the last batch as done, with its `change`, and gives the next; NULL at the end. */
static const RowBatch *next_batch(Crew *crew, const RowBatch *last, Value change) {
    const SliceSweep *sweep = crew->sweep;
    pthread_mutex_lock(&crew->lock);
    crew->done += last != NULL;
    crew->stopped |= change < 0;
    crew->change = change > crew->change ? change : crew->change;
    pthread_cond_broadcast(&crew->progressed);
    const RowBatch *batch =
        crew->taken < sweep->batch_count ? &sweep->batches[crew->taken++] : NULL;
    while (batch != NULL && !crew->stopped && crew->done < batch->earlier) {
        pthread_cond_wait(&crew->progressed, &crew->lock);
    }
    batch = crew->stopped ? NULL : batch;
    pthread_mutex_unlock(&crew->lock);
    return batch;
}

static void work(Crew *crew, bool reports) {
    const SliceSweep *sweep = crew->sweep;
    const SweepOptions *options = crew->options;
    size_t size = sweep_scratch_size(sweep) * sizeof(PanelCell);
    PanelCell *scratch = aligned_alloc(sizeof(PanelCell), size);
    if (scratch != NULL) {
        memset(scratch, 0, size);
    }
    Value change = scratch != NULL ? 0 : -1;
    for (const RowBatch *batch = NULL; (batch = next_batch(crew, batch, change)) != NULL;) {
        change = sweep_batch(sweep, batch, scratch, options->write, options->context);
        double done = (double)(batch - sweep->batches) / sweep->batch_count;
        if (reports && !options->report(options->context, done)) {
            change = -1;
        }
    }
    free(scratch);
}

static void *help(void *crew) {
    work(crew, false);
    return NULL;
}

Value sweep_run(const SliceSweep *sweep, const SweepOptions *options) {
    Crew crew = {sweep, options, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .taken = 0};
    bool large = (int64_t)sweep->rows.count * sweep->blocks >= CELLS_FOR_THREADS;
    pthread_t helpers[MAX_THREADS];
    int started = 0;
    while (large && started + 1 < options->threads && started < MAX_THREADS &&
           pthread_create(&helpers[started], NULL, help, &crew) == 0) {
        started++;
    }
    work(&crew, true);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    return crew.stopped ? -1 : crew.change;
}
