#include "storage/database/postgres/post.h"

#include "storage/database/postgres/link.h"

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
    MAX_TRAY_BYTES = 4 << 20,
    QUIET_MS = 5000, /* Then it asks whether the database is still there. */
    RETRY_MS = 250,
};

/* Notes, each of which ends with a newline. */
typedef struct {
    char *text;
    size_t size;
    size_t capacity;
} Tray;

struct Post {
    Link link;
    char id[SERVER_ID_SIZE];
    void (*wake)(void *context);
    void *context;
    int bell[2]; /* A pipe, to wake the thread. */
    pthread_t thread;
    pthread_mutex_t lock; /* Guards what follows. */
    Tray outgoing;
    Tray incoming;
    bool missed;
    bool closing;
};

static bool tray_add(Tray *tray, const char *text) {
    size_t size = tray->size + strlen(text);
    if (size >= tray->capacity) {
        char *larger = size < MAX_TRAY_BYTES ? realloc(tray->text, 2 * size + 1) : NULL;
        if (larger == NULL) {
            return false;
        }
        tray->text = larger;
        tray->capacity = 2 * size + 1;
    }
    memcpy(tray->text + tray->size, text, size - tray->size + 1);
    tray->size = size;
    return true;
}

static void ring(const Post *post) {
    /* If the pipe is full, it has been rung already. */
    while (write(post->bell[1], "", 1) < 0 && errno == EINTR) {
    }
}

void post_send(Post *post, const char *note) {
    char line[STORE_NOTE_SIZE + 1];
    snprintf(line, sizeof line, "%.*s\n", STORE_NOTE_SIZE - 1, note);
    pthread_mutex_lock(&post->lock);
    bool is_first = post->outgoing.size == 0;
    tray_add(&post->outgoing, line);
    pthread_mutex_unlock(&post->lock);
    if (is_first) {
        ring(post);
    }
}

void post_deliver(Post *post, StoreHeard *heard, void *context) {
    pthread_mutex_lock(&post->lock);
    Tray tray = post->incoming;
    bool missed = post->missed;
    post->incoming = (Tray){0};
    post->missed = false;
    pthread_mutex_unlock(&post->lock);
    if (missed) {
        heard(context, NULL);
    }
    char *rest = NULL;
    char *note = tray.text != NULL ? strtok_r(tray.text, "\n", &rest) : NULL;
    for (; note != NULL; note = strtok_r(NULL, "\n", &rest)) {
        heard(context, note);
    }
    free(tray.text);
}

/* NULL says that some may have been missed. */
static void take_in(Post *post, const char *notes) {
    pthread_mutex_lock(&post->lock);
    post->missed |= notes == NULL || !tray_add(&post->incoming, notes);
    pthread_mutex_unlock(&post->lock);
    post->wake(post->context);
}

static void receive(Post *post) {
    PGnotify *notice = NULL;
    while (post->link.connection != NULL && (notice = libpq.notifies(post->link.connection))) {
        const char *notes = strchr(notice->extra, '\n');
        if (notes != NULL && strncmp(notice->extra, post->id, strlen(post->id)) != 0) {
            take_in(post, notes + 1);
        }
        libpq.freemem(notice);
    }
}

static void notify(Post *post, const char *notes) {
    Link *link = &post->link;
    while (*notes != '\0' && link->connection != NULL) {
        size_t size = strnlen(notes, PAYLOAD_SIZE - SERVER_ID_SIZE - 1);
        while (notes[size - 1] != '\n') {
            size--;
        }
        char payload[PAYLOAD_SIZE];
        snprintf(payload, sizeof payload, "%s\n%.*s", post->id, (int)size, notes);
        notes += size;
        int sent = libpq.sendQueryParams(link->connection, "SELECT pg_notify('covece', $1)", 1,
                                         NULL, (const char *[]){payload}, NULL, NULL, 0);
        if (link_check(link, sent)) {
            link_await(link);
        }
    }
}

/* What cannot be sent is dropped. False once the post is closing. */
static bool send_all(Post *post) {
    pthread_mutex_lock(&post->lock);
    Tray tray = post->outgoing;
    bool closing = post->closing;
    post->outgoing = (Tray){0};
    pthread_mutex_unlock(&post->lock);
    if (tray.text != NULL) {
        notify(post, tray.text);
    }
    free(tray.text);
    return !closing;
}

/* A note need not outlive a crash, so nothing here waits for the disk. */
static bool begin_listening(Link *link) {
    return link_open(link) && link_run(link, "SET synchronous_commit = off; LISTEN covece");
}

static void wait_for_work(Post *post) {
    Link *link = &post->link;
    struct pollfd sources[] = {{post->bell[0], POLLIN, 0},
                               {libpq.socket(link->connection), POLLIN, 0}};
    if (poll(sources, 2, QUIET_MS) == 0) {
        link_run(link, "SELECT");
    }
    char rings[64];
    while (sources[0].revents != 0 && read(post->bell[0], rings, sizeof rings) == sizeof rings) {
    }
    if (sources[1].revents != 0) {
        link_check(link, libpq.consumeInput(link->connection));
    }
}

static void *work(void *context) {
    Post *post = context;
    while (send_all(post)) {
        receive(post);
        if (post->link.connection != NULL) {
            wait_for_work(post);
        } else if (poll(NULL, 0, RETRY_MS) == 0 && begin_listening(&post->link)) {
            take_in(post, NULL);
        }
    }
    return NULL;
}

static bool choose_id(Post *post) {
    Link *link = &post->link;
    PGresult *result = link_query(link, "SELECT gen_random_uuid()");
    if (result != NULL) {
        snprintf(post->id, sizeof post->id, "%s", libpq.getvalue(result, 0, 0));
    }
    libpq.clear(result);
    return link->connection != NULL;
}

static bool start(Post *post) {
    if (pipe(post->bell) != 0) {
        return link_fail(&post->link, strerror(errno));
    }
    for (int end = 0; end < 2; end++) {
        fcntl(post->bell[end], F_SETFL, O_NONBLOCK);
        fcntl(post->bell[end], F_SETFD, FD_CLOEXEC);
    }
    int error = pthread_create(&post->thread, NULL, work, post);
    return error == 0 || link_fail(&post->link, strerror(error));
}

static void release(Post *post) {
    link_close(&post->link);
    if (post->bell[0] >= 0) {
        close(post->bell[0]);
        close(post->bell[1]);
    }
    pthread_mutex_destroy(&post->lock);
    free(post->incoming.text);
    free(post);
}

Post *post_open(const char *url, char id[SERVER_ID_SIZE], void (*wake)(void *context),
                void *context, Problem *problem) {
    Post *post = malloc(sizeof *post);
    if (post == NULL) {
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    *post = (Post){.link = {.url = url}, .wake = wake, .context = context, .bell = {-1, -1}};
    pthread_mutex_init(&post->lock, NULL);
    if (!begin_listening(&post->link) || !choose_id(post) || !start(post)) {
        link_refuse(&post->link, problem);
        release(post);
        return NULL;
    }
    memcpy(id, post->id, SERVER_ID_SIZE);
    return post;
}

void post_close(Post *post) {
    if (post == NULL) {
        return;
    }
    pthread_mutex_lock(&post->lock);
    post->closing = true;
    pthread_mutex_unlock(&post->lock);
    ring(post);
    pthread_join(post->thread, NULL);
    release(post);
}
