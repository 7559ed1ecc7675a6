#include "server/request_log.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <sodium.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BATCH_BYTES = 256 * 1024,
    LINE_SIZE = 512, /* At most PIPE_BUF. */
    POLL_TIME = 100, /* Milliseconds between looks at whether to give up. */
    CLOSING_TIME = SECOND,
};

typedef struct {
    char bytes[BATCH_BYTES]; /* Whole lines. */
    size_t size;
} LogBatch;

struct Log {
    int descriptor;
    pthread_t thread;
    _Atomic uint64_t dropped;
    _Atomic Millis give_up_at; /* 0 until it is closing. */
    pthread_mutex_t lock;      /* Guards `filling`, and the batch that it points to. */
    pthread_cond_t filled;
    LogBatch *filling; /* The other one is the thread's. */
    LogBatch batches[2];
};

/* NULL once the log is closing and nothing is left. */
static LogBatch *await_batch(Log *log) {
    pthread_mutex_lock(&log->lock);
    while (log->filling->size == 0 && log->give_up_at == 0) {
        pthread_cond_wait(&log->filled, &log->lock);
    }
    LogBatch *batch = log->filling;
    log->filling = &log->batches[batch == &log->batches[0]];
    pthread_mutex_unlock(&log->lock);
    return batch->size > 0 ? batch : NULL;
}

/* The descriptor is shared with other programs, so it cannot be made non-blocking. */
static bool await_reader(const Log *log) {
    struct pollfd wanted = {.fd = log->descriptor, .events = POLLOUT};
    while (log->give_up_at == 0 || clock_now() < log->give_up_at) {
        if (poll(&wanted, 1, POLL_TIME) > 0) {
            return true;
        }
    }
    return false;
}

/* As many whole lines as a pipe with any room takes at once, unmixed with another writer's. */
static size_t portion(const char *bytes, size_t size) {
    size = size < PIPE_BUF ? size : PIPE_BUF;
    while (bytes[size - 1] != '\n') {
        size--;
    }
    return size;
}

static void write_batch(Log *log, LogBatch *batch) {
    size_t done = 0;
    while (done < batch->size && await_reader(log)) {
        const char *next = batch->bytes + done;
        ssize_t written = write(log->descriptor, next, portion(next, batch->size - done));
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR && errno != EAGAIN) {
            break;
        }
    }
    for (; done < batch->size; done++) {
        log->dropped += batch->bytes[done] == '\n';
    }
    batch->size = 0;
}

static void *write_batches(void *context) {
    Log *log = context;
    for (LogBatch *batch = await_batch(log); batch != NULL; batch = await_batch(log)) {
        write_batch(log, batch);
    }
    return NULL;
}

static void release(Log *log) {
    pthread_cond_destroy(&log->filled);
    pthread_mutex_destroy(&log->lock);
    free(log);
}

Log *log_open(int descriptor) {
    Log *log = calloc(1, sizeof *log);
    if (log == NULL) {
        return NULL;
    }
    log->descriptor = descriptor;
    log->filling = &log->batches[0];
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->filled, NULL);
    if (pthread_create(&log->thread, NULL, write_batches, log) != 0) {
        release(log);
        return NULL;
    }
    return log;
}

void log_close(Log *log) {
    if (log == NULL) {
        return;
    }
    pthread_mutex_lock(&log->lock);
    log->give_up_at = clock_now() + CLOSING_TIME;
    pthread_mutex_unlock(&log->lock);
    pthread_cond_signal(&log->filled);
    pthread_join(log->thread, NULL);
    release(log);
}

static void add_line(Log *log, const char *line) {
    size_t size = strlen(line);
    pthread_mutex_lock(&log->lock);
    LogBatch *batch = log->filling;
    if (batch->size + size <= BATCH_BYTES) {
        memcpy(batch->bytes + batch->size, line, size);
        batch->size += size;
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
    pthread_cond_signal(&log->filled);
}

RoomTag log_room_tag(const char *room) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)room, strlen(room));
    RoomTag tag;
    sodium_bin2hex(tag.text, sizeof tag.text, hash, sizeof tag.text / 2);
    return tag;
}

/* Nothing that a client wrote is copied, so there is nothing to escape. */
void log_request(Log *log, const Exchange *exchange) {
    static const char *const METHODS[] = {
        [METHOD_GET] = "GET", [METHOD_HEAD] = "HEAD", [METHOD_POST] = "POST", [METHOD_OTHER] = "-"};
    const Label *label = &exchange->label;
    const char *path = label->file != NULL ? label->file : label->route;
    RoomTag tag = {"-"};
    if (label->room.text[0] != '\0') {
        tag = log_room_tag(label->room.text);
    }
    char when[sizeof "2000-01-01T00:00:00Z"] = "-";
    struct tm parts;
    if (gmtime_r(&(time_t){time(NULL)}, &parts) != NULL) {
        strftime(when, sizeof when, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    char line[LINE_SIZE];
    snprintf(line, sizeof line,
             "time=%s client=%s method=%s path=%s%.200s room=%s status=%d ms=%" PRId64 ".%03d\n",
             when, address_text(&exchange->client).text, METHODS[exchange->method],
             label->file != NULL ? "/" : "", path != NULL ? path : "-", tag.text, exchange->status,
             exchange->microseconds / 1000, (int)(exchange->microseconds % 1000));
    add_line(log, line);
}

uint64_t log_dropped_lines(Log *log) {
    return log->dropped;
}
