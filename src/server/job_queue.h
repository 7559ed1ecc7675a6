/* The order in which jobs go to the workers. It has no threads or clock of its own.
 *
 * Each lane serves its clients in turn, one job each, however many a client has queued:
 *
 *     submitted  A1 A2 A3 B1 C1 B2        taken  A1 B1 C1 | A2 B2 | A3
 *
 * An earlier lane goes first, but a later one is passed over only so many times. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    LANE_TURN,   /* Bots, while a person waits for their own turn. */
    LANE_ANSWER, /* Hints and the like. */
    LANE_REVIEW,
    LANE_LONG,       /* What takes long and cannot be sliced, such as reading a huge record. */
    LANE_BACKGROUND, /* Bots by themselves, and a league's reviews. */
    JOB_LANE_COUNT,
} JobLane;

typedef unsigned JobLaneSet; /* A bit for each. */

typedef struct Job Job;

/* The pool's own from pool_submit until `done`. */
struct Job {
    void (*run)(void *context);  /* On a worker; outside LANE_LONG, for a few milliseconds. */
    void (*done)(void *context); /* Afterwards, in pool_collect. */
    void *context;
    JobLane lane;
    /* Whose share it comes from. All that have NULL share one, which may fill its lane. */
    const void *client;
    bool has_more; /* `run` sets this to be run again, after the others have had their turn. */

    uint64_t round;
    Job *next;
};

/* All zeros is an empty queue. */
typedef struct {
    struct {
        Job *first; /* By round. */
        uint64_t round;
        int passed_over;
    } lanes[JOB_LANE_COUNT];
} JobQueue;

/* False if its lane is full, or its client's share of that. */
bool job_queue_has_room(const JobQueue *queue, const Job *job);

void job_queue_add(JobQueue *queue, Job *job);

/* NULL if none waits in the lanes that are `open`. */
Job *job_queue_take(JobQueue *queue, JobLaneSet open);
