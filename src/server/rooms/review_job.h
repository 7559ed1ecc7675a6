/* A record on the workers: it is read, and then reviewed in short slices that give way to all other
 * work. */
#pragma once

#include "ai/review/review.h"
#include "server/routes/call.h"

enum {
    LONG_RECORD_BYTES = 64 * 1024 /* A larger one is work for LANE_LONG. */
};

typedef enum {
    JOB_CHECK,
    JOB_REPLAY,
    JOB_REVIEW,
} ReviewJobKind;

/* Ends the call, now or later. `record` is copied; if it is NULL, the request's body is read. */
void review_job_begin(const Call *call, ReviewJobKind kind, const char *record);

/* On a worker: goes on for a few milliseconds. True when the review is done. */
bool review_job_run_slice(Review *review);
