#include "server/rooms/review_job.h"

#include "present/json/replay.h"
#include "present/json/review.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STUDIES = 24,
    LONG_ROLLS = 5000, /* Only one review of more rolls runs at a time. */
    SLICE_TIME = SECOND / 200,
    PERCENT = 100,
};

typedef enum {
    STAGE_READING,
    STAGE_UNREADABLE,
    STAGE_READ,
    STAGE_REVIEWING,
    STAGE_DONE,
} Stage;

/* A worker's while its job is in the pool, and else the event loop's. */
typedef struct {
    Call call;
    Job job;
    StudyKind kind;
    Stage stage;
    char *bytes; /* Until they are read. */
    size_t size;
    Problem problem;
    Table table;
    Review review;
    Json answer;
    bool is_long;
    bool in_lines; /* Its answer has begun. */
    size_t percent_told;
} Study;

static void write_answer(Study *study) {
    json_begin_object(&study->answer, NULL);
    if (study->kind == STUDY_REVIEW) {
        view_put_review(&study->answer, &study->review);
    } else {
        view_put_replay(&study->answer, &study->table);
    }
    json_end_object(&study->answer);
    study->stage = STAGE_DONE;
}

static void read_record(Study *study) {
    Record record;
    if (!record_read(study->bytes, study->size, &record, &study->problem)) {
        study->stage = STAGE_UNREADABLE;
    } else if (!table_open(&study->table, &record) ||
               (study->kind == STUDY_REVIEW && !review_begin(&study->review, oracle_at_hand(),
                                                             network_built_in(), &study->table))) {
        study->answer.failed = true;
        study->stage = STAGE_DONE;
    } else if (study->kind == STUDY_REPLAY) {
        write_answer(study);
    } else {
        study->stage = STAGE_READ;
    }
    free(study->bytes);
    study->bytes = NULL;
}

static void work(void *context) {
    Study *study = context;
    if (study->stage == STAGE_READING) {
        read_record(study);
        return;
    }
    Millis end = clock_now() + SLICE_TIME;
    while (study->stage == STAGE_REVIEWING && clock_now() < end) {
        if (review_step(&study->review, 1)) {
            write_answer(study);
        }
    }
}

static void release(Study *study) {
    Server *server = study->call.server;
    server->studies--;
    if (study->is_long) {
        server->has_long_review = false;
    }
    quota_release(study->call.quota, HOLD_STUDY);
    review_free(&study->review);
    table_free(&study->table);
    json_release(&study->answer);
    free(study->bytes);
    free(study);
}

static void refuse_unreadable(const Study *study) {
    char code[WORD_SIZE];
    Language language = LANGUAGE_ENGLISH;
    if (request_parameter(study->call.request, "lang", code, sizeof code)) {
        language_from_code(code, &language);
    }
    call_refuse(&study->call, STATUS_MALFORMED,
                text_problem_on_line(language, &study->problem).text);
}

/* Gives the answer, or says why there is none. */
static void finish(Study *study) {
    const Call *call = &study->call;
    if (study->in_lines) {
        if (study->stage == STAGE_DONE && !study->answer.failed) {
            request_add_line(call->server->http, call->request, study->answer.text,
                             study->answer.size);
        }
        request_end_lines(call->server->http, call->request);
    } else if (study->stage == STAGE_DONE) {
        call_answer(call, CODE_OK, &study->answer);
    } else if (study->stage == STAGE_UNREADABLE) {
        refuse_unreadable(study);
    } else if (call->server->stopping) {
        call_refuse(call, STATUS_NOT_STORED, "the server is stopping");
    } else {
        call_refuse_busy(call);
    }
    release(study);
}

static bool wants_progress(Request *request) {
    char value[WORD_SIZE];
    return request_parameter(request, "progress", value, sizeof value) && strcmp(value, "1") == 0 &&
           request_method(request) != METHOD_HEAD;
}

/* It stays at STAGE_READ if it has to give way to another long review. */
static void start_reviewing(Study *study) {
    Server *server = study->call.server;
    if (study->review.total > LONG_ROLLS) {
        if (server->has_long_review) {
            return;
        }
        server->has_long_review = study->is_long = true;
    }
    study->stage = STAGE_REVIEWING;
    study->in_lines = wants_progress(study->call.request);
    if (study->in_lines) {
        request_begin_lines(server->http, study->call.request);
    }
}

static void tell_progress(Study *study) {
    const Review *review = &study->review;
    size_t percent = review->total > 0 ? PERCENT * review->done / review->total : 0;
    if (study->in_lines && percent > study->percent_told) {
        study->percent_told = percent;
        Text line = text_format("{\"progress\":%zu.%02zu}", percent / PERCENT, percent % PERCENT);
        request_add_line(study->call.server->http, study->call.request, line.text,
                         strlen(line.text));
    }
}

/* Each slice goes to the back of the queue, so a long review holds no short one up. */
static void on_slice_done(void *context) {
    Study *study = context;
    Server *server = study->call.server;
    if (study->stage == STAGE_READ) {
        start_reviewing(study);
    }
    tell_progress(study);
    bool goes_on = study->stage == STAGE_REVIEWING && !server->stopping &&
                   !request_is_abandoned(study->call.request);
    if (!goes_on || !pool_submit(server->pool, &study->job)) {
        finish(study);
    }
}

void study_begin(const Call *call, StudyKind kind, const char *bytes, size_t size) {
    Server *server = call->server;
    Study *study = server->studies < MAX_STUDIES ? malloc(sizeof *study) : NULL;
    if (study == NULL || !quota_hold(call->quota, HOLD_STUDY)) {
        free(study);
        call_refuse_busy(call);
        return;
    }
    server->studies++;
    *study = (Study){
        .call = *call,
        .job = {.run = work, .done = on_slice_done, .context = study, .is_extra = true},
        .kind = kind,
        .bytes = malloc(size + 1),
        .size = size,
    };
    if (study->bytes != NULL) {
        memcpy(study->bytes, bytes, size);
    }
    if (study->bytes == NULL || !pool_submit(server->pool, &study->job)) {
        finish(study);
    }
}
