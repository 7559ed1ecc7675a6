/* A record on the workers: it is read, and then reviewed in short slices that give way to all other
 * work. */
#pragma once

#include "ai/review/review.h"
#include "server/routes/call.h"

typedef enum {
    JOB_CHECK,
    JOB_REPLAY,
    JOB_REVIEW,
} ReviewJobKind;

/* Copies the record's bytes, and ends the call, now or later. */
void review_job_begin(const Call *call, ReviewJobKind kind, const char *bytes, size_t size);

/* On a worker: goes on for a few milliseconds. True when the review is done. */
bool review_job_run_slice(Review *review);
