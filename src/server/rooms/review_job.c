#include "server/rooms/review_job.h"

#include "play/game/check.h"
#include "present/json/replay.h"
#include "present/json/review.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_REVIEW_JOBS = 24,
    MAX_LONG_RECORDS = 4,
    LONG_ROLLS = 5000, /* Only one review of more rolls runs at a time. */
    SLICE_TIME = SECOND / 200,
    REPORT_TIME = SECOND / 20, /* How often its progress and its client are looked at. */
    PERCENT = 100,
};

typedef enum {
    STAGE_READING,
    STAGE_UNREADABLE,
    STAGE_READ,
    STAGE_REVIEWING,
    STAGE_DONE,
} ReviewJobStage;

/* A worker's while its job is in the pool, and else the event loop's. */
typedef struct {
    Call call;
    Job slice;
    ReviewJobKind kind;
    ReviewJobStage stage;
    const char *bytes;
    char *copy; /* Of a record that the request did not bring, until it is read. */
    size_t size;
    Witness witness; /* For JOB_CHECK. */
    Problem problem;
    Table table;
    Review review;
    JsonWriter answer;
    bool is_long;
    bool in_lines; /* Its answer has begun. */
    size_t percent_sent;
    Millis report_at;
} ServerReviewJob;

static void write_answer(ServerReviewJob *job) {
    writer_begin_object(&job->answer, NULL);
    if (job->kind == JOB_REVIEW) {
        view_put_review(&job->answer, &job->review);
    } else {
        view_put_replay(&job->answer, &job->table);
    }
    writer_end_object(&job->answer);
    job->stage = STAGE_DONE;
}

static void read_record(ServerReviewJob *job) {
    Record record;
    if (!proof_read_record(job->bytes, job->size, &record, &job->problem)) {
        job->stage = STAGE_UNREADABLE;
    } else if (!table_open(&job->table, &record) ||
               (job->kind == JOB_REVIEW &&
                !review_begin(&job->review, oracle_at_hand(), network_built_in(), &job->table))) {
        job->answer.failed = true;
        job->stage = STAGE_DONE;
    } else if (job->kind == JOB_REPLAY) {
        write_answer(job);
    } else {
        job->stage = STAGE_READ;
    }
}

static void check_record(ServerReviewJob *job) {
    writer_begin_object(&job->answer, NULL);
    bool checked = check_put(&job->answer, job->bytes, job->size, &job->witness, &job->problem);
    writer_end_object(&job->answer);
    job->stage = checked ? STAGE_DONE : STAGE_UNREADABLE;
}

bool review_job_run_slice(Review *review) {
    Millis end = clock_now() + SLICE_TIME;
    while (clock_now() < end) {
        if (review_step(review, 1)) {
            return true;
        }
    }
    return false;
}

static void work(void *context) {
    ServerReviewJob *job = context;
    if (job->stage == STAGE_READING) {
        if (job->kind == JOB_CHECK) {
            check_record(job);
        } else {
            read_record(job);
        }
        free(job->copy);
        job->copy = NULL;
        return;
    }
    if (review_job_run_slice(&job->review)) {
        write_answer(job);
    } else {
        job->slice.has_more = clock_now() < job->report_at;
    }
}

/* False, with nothing held, at the server's limits or the client's. */
static bool hold_place(const Call *call, size_t size) {
    Server *server = call->server;
    if (server->review_jobs == MAX_REVIEW_JOBS || !quota_hold(call->quota, HOLD_REVIEW_JOB)) {
        return false;
    }
    bool is_large = size > LONG_RECORD_BYTES;
    if (is_large &&
        (server->long_records == MAX_LONG_RECORDS || !quota_hold(call->quota, HOLD_LONG_RECORD))) {
        quota_release(call->quota, HOLD_REVIEW_JOB);
        return false;
    }
    server->review_jobs++;
    server->long_records += is_large;
    return true;
}

static void release_place(const Call *call, size_t size) {
    call->server->review_jobs--;
    quota_release(call->quota, HOLD_REVIEW_JOB);
    if (size > LONG_RECORD_BYTES) {
        call->server->long_records--;
        quota_release(call->quota, HOLD_LONG_RECORD);
    }
}

static void release(ServerReviewJob *job) {
    Server *server = job->call.server;
    release_place(&job->call, job->size);
    if (job->is_long) {
        server->has_long_review = false;
    }
    review_free(&job->review);
    table_free(&job->table);
    writer_release(&job->answer);
    free(job->copy);
    free(job);
}

static void refuse_unreadable(const ServerReviewJob *job) {
    char code[WORD_SIZE];
    Language language = LANGUAGE_ENGLISH;
    if (request_parameter(job->call.request, "lang", code, sizeof code)) {
        language_from_code(code, &language);
    }
    call_refuse(&job->call, STATUS_MALFORMED, text_problem_on_line(language, &job->problem).text);
}

/* Gives the answer, or says why there is none. */
static void finish(ServerReviewJob *job) {
    const Call *call = &job->call;
    if (job->in_lines) {
        if (job->stage == STAGE_DONE && !job->answer.failed) {
            request_add_line(call->request, job->answer.text, job->answer.size);
        }
        request_end_lines(call->request);
    } else if (job->stage == STAGE_DONE) {
        call_answer(call, CODE_OK, &job->answer);
    } else if (job->stage == STAGE_UNREADABLE) {
        refuse_unreadable(job);
    } else if (call->server->stopping) {
        call_refuse(call, STATUS_NOT_STORED, "the server is stopping");
    } else {
        call_refuse_busy(call);
    }
    release(job);
}

static bool wants_progress(Request *request) {
    char value[WORD_SIZE];
    return request_parameter(request, "progress", value, sizeof value) && strcmp(value, "1") == 0 &&
           request_method(request) != METHOD_HEAD;
}

/* It stays at STAGE_READ if it has to give way to another long review. */
static void start_reviewing(ServerReviewJob *job) {
    Server *server = job->call.server;
    if (job->review.total > LONG_ROLLS) {
        if (server->has_long_review) {
            return;
        }
        server->has_long_review = job->is_long = true;
    }
    job->stage = STAGE_REVIEWING;
    /* The last slice writes the whole answer. */
    job->slice.lane = job->is_long ? LANE_LONG : LANE_REVIEW;
    job->in_lines = wants_progress(job->call.request);
    if (job->in_lines) {
        request_begin_lines(job->call.request);
    }
}

static void send_progress(ServerReviewJob *job) {
    const Review *review = &job->review;
    size_t percent = review->total > 0 ? PERCENT * review->done / review->total : 0;
    if (job->in_lines && percent > job->percent_sent) {
        job->percent_sent = percent;
        Text line = text_format("{\"progress\":%zu.%02zu}", percent / PERCENT, percent % PERCENT);
        request_add_line(job->call.request, line.text, strlen(line.text));
    }
}

static void on_slice_done(void *context) {
    ServerReviewJob *job = context;
    Server *server = job->call.server;
    if (job->stage == STAGE_READ) {
        start_reviewing(job);
    }
    send_progress(job);
    job->report_at = clock_now() + REPORT_TIME;
    bool goes_on = job->stage == STAGE_REVIEWING && !server->stopping &&
                   !request_is_abandoned(job->call.request);
    if (!goes_on || !pool_submit(server->pool, &job->slice)) {
        finish(job);
    }
}

static bool get_parameter(void *request, const char *key, char *out, size_t size) {
    return request_parameter(request, key, out, size);
}

void review_job_begin(const Call *call, ReviewJobKind kind, const char *record) {
    size_t size = record != NULL ? strlen(record) : request_body_size(call->request);
    ServerReviewJob *job = malloc(sizeof *job);
    if (job == NULL || !hold_place(call, size)) {
        free(job);
        call_refuse_busy(call);
        return;
    }
    *job = (ServerReviewJob){
        .call = *call,
        .slice = {.run = work,
                  .done = on_slice_done,
                  .context = job,
                  .lane = size > LONG_RECORD_BYTES ? LANE_LONG : LANE_REVIEW,
                  .client = call->quota},
        .kind = kind,
        .copy = record != NULL ? strdup(record) : NULL,
        .size = size,
    };
    job->bytes = record != NULL ? job->copy : request_body(call->request);
    if (kind == JOB_CHECK) {
        job->witness = check_read_witness(get_parameter, call->request);
    }
    if (job->bytes == NULL || !pool_submit(call->server->pool, &job->slice)) {
        finish(job);
    }
}
