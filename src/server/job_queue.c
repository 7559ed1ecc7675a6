#include "server/job_queue.h"

/* A client's share is a small part of its lane, so that a few cannot fill that. */
static const struct {
    size_t places;
    size_t share;
    int patience; /* After so many jobs of earlier lanes, one of this lane's goes first. */
} LANES[JOB_LANE_COUNT] = {
    [LANE_TURN] = {.places = 4096, .share = 64},
    [LANE_ANSWER] = {.places = 512, .share = 64, .patience = 2},
    [LANE_REVIEW] = {.places = 64, .share = 16, .patience = 4},
    [LANE_LONG] = {.places = 16, .share = 4, .patience = 4},
    [LANE_BACKGROUND] = {.places = 512, .share = 64, .patience = 16},
};

bool job_queue_has_room(const JobQueue *queue, const Job *job) {
    size_t count = 0;
    size_t own = 0;
    for (const Job *other = queue->lanes[job->lane].first; other != NULL; other = other->next) {
        count++;
        own += other->client == job->client;
    }
    return count < LANES[job->lane].places && (job->client == NULL || own < LANES[job->lane].share);
}

void job_queue_add(JobQueue *queue, Job *job) {
    Job **place = &queue->lanes[job->lane].first;
    job->round = queue->lanes[job->lane].round + 1;
    for (Job *other = *place; other != NULL; other = other->next) {
        if (other->client == job->client) {
            job->round = other->round + 1;
            place = &other->next;
        }
    }
    while (*place != NULL && (*place)->round <= job->round) {
        place = &(*place)->next;
    }
    job->next = *place;
    *place = job;
}

static bool is_ready(const JobQueue *queue, JobLaneSet open, JobLane lane) {
    return (open >> lane & 1) != 0 && queue->lanes[lane].first != NULL;
}

/* JOB_LANE_COUNT if none is ready. */
static JobLane choose_lane(const JobQueue *queue, JobLaneSet open) {
    JobLane chosen = JOB_LANE_COUNT;
    for (JobLane lane = 0; lane < JOB_LANE_COUNT; lane++) {
        bool is_overdue = queue->lanes[lane].passed_over >= LANES[lane].patience;
        if (is_ready(queue, open, lane) && (chosen == JOB_LANE_COUNT || is_overdue)) {
            chosen = lane;
        }
    }
    return chosen;
}

Job *job_queue_take(JobQueue *queue, JobLaneSet open) {
    JobLane chosen = choose_lane(queue, open);
    if (chosen == JOB_LANE_COUNT) {
        return NULL;
    }
    for (JobLane later = chosen + 1; later < JOB_LANE_COUNT; later++) {
        queue->lanes[later].passed_over += is_ready(queue, open, later);
    }
    Job *job = queue->lanes[chosen].first;
    queue->lanes[chosen].first = job->next;
    queue->lanes[chosen].round = job->round;
    queue->lanes[chosen].passed_over = 0;
    return job;
}
