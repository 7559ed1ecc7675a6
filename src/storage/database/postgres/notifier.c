#include "storage/database/postgres/notifier.h"

#include "storage/database/postgres/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PAYLOAD_SIZE = 8000, /* PostgreSQL's limit. A payload is the sender's id, and then notes. */
    MAX_BUFFER_BYTES = 4 << 20,
    QUIET_MS = 5000, /* Then it asks whether the database is still there. */
    RETRY_MS = 250,
};

/* Notes, each of which ends with a newline. */
typedef struct {
    char *text;
    size_t size;
    size_t capacity;
} NoteBuffer;

struct Notifier {
    PgConnection pg;
    char id[SERVER_ID_SIZE];
    void (*wake)(void *context);
    void *context;
    int wake_pipe[2]; /* A pipe, to wake the thread. */
    pthread_t thread;
    pthread_mutex_t lock; /* Guards what follows. */
    NoteBuffer outgoing;
    NoteBuffer incoming;
    bool missed;
    bool closing;
};

static bool buffer_add(NoteBuffer *buffer, const char *text) {
    size_t size = buffer->size + strlen(text);
    if (size >= buffer->capacity) {
        char *larger = size < MAX_BUFFER_BYTES ? realloc(buffer->text, 2 * size + 1) : NULL;
        if (larger == NULL) {
            return false;
        }
        buffer->text = larger;
        buffer->capacity = 2 * size + 1;
    }
    memcpy(buffer->text + buffer->size, text, size - buffer->size + 1);
    buffer->size = size;
    return true;
}

static void wake_thread(const Notifier *notifier) {
    /* If the pipe is full, the thread will wake anyway. */
    while (write(notifier->wake_pipe[1], "", 1) < 0 && errno == EINTR) {
    }
}

void notifier_send(Notifier *notifier, const char *note) {
    char line[STORE_NOTE_SIZE + 1];
    snprintf(line, sizeof line, "%.*s\n", STORE_NOTE_SIZE - 1, note);
    pthread_mutex_lock(&notifier->lock);
    bool is_first = notifier->outgoing.size == 0;
    buffer_add(&notifier->outgoing, line);
    pthread_mutex_unlock(&notifier->lock);
    if (is_first) {
        wake_thread(notifier);
    }
}

void notifier_deliver(Notifier *notifier, StoreNoteHandler *on_note, void *context) {
    pthread_mutex_lock(&notifier->lock);
    NoteBuffer buffer = notifier->incoming;
    bool missed = notifier->missed;
    notifier->incoming = (NoteBuffer){0};
    notifier->missed = false;
    pthread_mutex_unlock(&notifier->lock);
    if (missed) {
        on_note(context, NULL);
    }
    char *rest = NULL;
    char *note = buffer.text != NULL ? strtok_r(buffer.text, "\n", &rest) : NULL;
    for (; note != NULL; note = strtok_r(NULL, "\n", &rest)) {
        on_note(context, note);
    }
    free(buffer.text);
}

/* NULL says that some may have been missed. */
static void add_incoming(Notifier *notifier, const char *notes) {
    pthread_mutex_lock(&notifier->lock);
    notifier->missed |= notes == NULL || !buffer_add(&notifier->incoming, notes);
    pthread_mutex_unlock(&notifier->lock);
    notifier->wake(notifier->context);
}

static void receive(Notifier *notifier) {
    PGnotify *notice = NULL;
    while (notifier->pg.handle != NULL && (notice = libpq.notifies(notifier->pg.handle))) {
        const char *notes = strchr(notice->extra, '\n');
        if (notes != NULL && strncmp(notice->extra, notifier->id, strlen(notifier->id)) != 0) {
            add_incoming(notifier, notes + 1);
        }
        libpq.freemem(notice);
    }
}

static void notify(Notifier *notifier, const char *notes) {
    PgConnection *pg = &notifier->pg;
    while (*notes != '\0' && pg->handle != NULL) {
        size_t size = strnlen(notes, PAYLOAD_SIZE - SERVER_ID_SIZE - 1);
        while (notes[size - 1] != '\n') {
            size--;
        }
        char payload[PAYLOAD_SIZE];
        snprintf(payload, sizeof payload, "%s\n%.*s", notifier->id, (int)size, notes);
        notes += size;
        int sent = libpq.sendQueryParams(pg->handle, "SELECT pg_notify('covece', $1)", 1, NULL,
                                         (const char *[]){payload}, NULL, NULL, 0);
        if (pg_check(pg, sent)) {
            pg_await(pg);
        }
    }
}

/* What cannot be sent is dropped. False once the notifier is closing. */
static bool send_all(Notifier *notifier) {
    pthread_mutex_lock(&notifier->lock);
    NoteBuffer buffer = notifier->outgoing;
    bool closing = notifier->closing;
    notifier->outgoing = (NoteBuffer){0};
    pthread_mutex_unlock(&notifier->lock);
    if (buffer.text != NULL) {
        notify(notifier, buffer.text);
    }
    free(buffer.text);
    return !closing;
}

/* A note need not outlive a crash, so nothing here waits for the disk. */
static bool begin_listening(PgConnection *pg) {
    return pg_open(pg) && pg_run(pg, "SET synchronous_commit = off; LISTEN covece");
}

static void wait_for_work(Notifier *notifier) {
    PgConnection *pg = &notifier->pg;
    struct pollfd sources[] = {{notifier->wake_pipe[0], POLLIN, 0},
                               {libpq.socket(pg->handle), POLLIN, 0}};
    if (poll(sources, 2, QUIET_MS) == 0) {
        pg_run(pg, "SELECT");
    }
    char wakes[64];
    while (sources[0].revents != 0 &&
           read(notifier->wake_pipe[0], wakes, sizeof wakes) == sizeof wakes) {
    }
    if (sources[1].revents != 0) {
        pg_check(pg, libpq.consumeInput(pg->handle));
    }
}

static void *work(void *context) {
    Notifier *notifier = context;
    while (send_all(notifier)) {
        receive(notifier);
        if (notifier->pg.handle != NULL) {
            wait_for_work(notifier);
        } else if (poll(NULL, 0, RETRY_MS) == 0 && begin_listening(&notifier->pg)) {
            add_incoming(notifier, NULL);
        }
    }
    return NULL;
}

static bool choose_id(Notifier *notifier) {
    PgConnection *pg = &notifier->pg;
    PGresult *result = pg_query(pg, "SELECT gen_random_uuid()");
    if (result != NULL) {
        snprintf(notifier->id, sizeof notifier->id, "%s", libpq.getvalue(result, 0, 0));
    }
    libpq.clear(result);
    return pg->handle != NULL;
}

static bool start(Notifier *notifier) {
    if (pipe(notifier->wake_pipe) != 0) {
        return pg_fail(&notifier->pg, strerror(errno));
    }
    for (int end = 0; end < 2; end++) {
        fcntl(notifier->wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(notifier->wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    int error = pthread_create(&notifier->thread, NULL, work, notifier);
    return error == 0 || pg_fail(&notifier->pg, strerror(error));
}

static void release(Notifier *notifier) {
    pg_close(&notifier->pg);
    if (notifier->wake_pipe[0] >= 0) {
        close(notifier->wake_pipe[0]);
        close(notifier->wake_pipe[1]);
    }
    pthread_mutex_destroy(&notifier->lock);
    free(notifier->incoming.text);
    free(notifier);
}

Notifier *notifier_open(const char *url, char id[SERVER_ID_SIZE], void (*wake)(void *context),
                        void *context, Problem *problem) {
    Notifier *notifier = malloc(sizeof *notifier);
    if (notifier == NULL) {
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    *notifier =
        (Notifier){.pg = {.url = url}, .wake = wake, .context = context, .wake_pipe = {-1, -1}};
    pthread_mutex_init(&notifier->lock, NULL);
    if (!begin_listening(&notifier->pg) || !choose_id(notifier) || !start(notifier)) {
        pg_refuse(&notifier->pg, problem);
        release(notifier);
        return NULL;
    }
    memcpy(id, notifier->id, SERVER_ID_SIZE);
    return notifier;
}

void notifier_close(Notifier *notifier) {
    if (notifier == NULL) {
        return;
    }
    pthread_mutex_lock(&notifier->lock);
    notifier->closing = true;
    pthread_mutex_unlock(&notifier->lock);
    wake_thread(notifier);
    pthread_join(notifier->thread, NULL);
    release(notifier);
}
