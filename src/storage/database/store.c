/* The store's one thread. All that arrives while it waits for the disk is its next group. */
#include "storage/database/store.h"

#include "storage/database/backend.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    StoreRequest *first;
    StoreRequest *last;
} RequestQueue;

struct Store {
    const Backend *backend;
    void *database;
    StoreNoteHandler *on_note;
    void *listener;
    void (*on_damage)(void *context, const StoreRequest *request);
    void *damage_watcher;
    void (*wake)(void *context);
    void *context;
    size_t uncollected;
    bool failing;
    pthread_t thread;
    RequestQueue postponed; /* The thread's own. */
    pthread_mutex_t lock;   /* Guards what follows. */
    pthread_cond_t submitted;
    RequestQueue waiting;
    RequestQueue answered;
    bool closing;
};

static void append(RequestQueue *queue, RequestQueue more) {
    if (more.first == NULL) {
        return;
    }
    if (queue->first == NULL) {
        queue->first = more.first;
    } else {
        queue->last->next = more.first;
    }
    queue->last = more.last;
}

static void append_one(RequestQueue *queue, StoreRequest *request) {
    request->next = NULL;
    append(queue, (RequestQueue){request, request});
}

/* With the lock held. */
static void sleep_until_retry(Store *store) {
    Millis due_at = store->postponed.first->retry_at;
    for (const StoreRequest *other = store->postponed.first; other != NULL; other = other->next) {
        due_at = other->retry_at < due_at ? other->retry_at : due_at;
    }
    Millis wall = clock_wall() + due_at - clock_now();
    struct timespec until = {.tv_sec = wall / SECOND, .tv_nsec = wall % SECOND * 1000000};
    pthread_cond_timedwait(&store->submitted, &store->lock, &until);
}

/* False once the store is closing. The group may be empty, if a retry is due. */
static bool await_group(Store *store, RequestQueue *group) {
    pthread_mutex_lock(&store->lock);
    if (store->waiting.first == NULL && store->postponed.first != NULL) {
        sleep_until_retry(store);
    } else {
        while (store->waiting.first == NULL && !store->closing) {
            pthread_cond_wait(&store->submitted, &store->lock);
        }
    }
    *group = store->waiting;
    store->waiting = (RequestQueue){0};
    bool goes_on = !store->closing;
    pthread_mutex_unlock(&store->lock);
    return goes_on;
}

/* Takes out those whose `retry_at` has come, or is 0. */
static RequestQueue take_due(RequestQueue *queue, Millis now) {
    RequestQueue due = {0};
    StoreRequest *next = queue->first;
    *queue = (RequestQueue){0};
    while (next != NULL) {
        StoreRequest *request = next;
        next = request->next;
        request->retry_at = request->retry_at <= now ? 0 : request->retry_at;
        append_one(request->retry_at == 0 ? &due : queue, request);
    }
    return due;
}

static void answer(Store *store, RequestQueue group) {
    if (group.first == NULL) {
        return;
    }
    store->backend->answer(store->database, group.first);
    RequestQueue answered = take_due(&group, 0);
    append(&store->postponed, group);
    pthread_mutex_lock(&store->lock);
    append(&store->answered, answered);
    pthread_mutex_unlock(&store->lock);
    store->wake(store->context);
}

/* Retries are a group of their own, so that they spoil nobody else's transaction. */
static void *serve(void *context) {
    Store *store = context;
    RequestQueue group;
    while (await_group(store, &group)) {
        answer(store, group);
        answer(store, take_due(&store->postponed, clock_now()));
    }
    return NULL;
}

static void release(Store *store) {
    pthread_cond_destroy(&store->submitted);
    pthread_mutex_destroy(&store->lock);
    if (store->database != NULL) {
        store->backend->close(store->database);
    }
    free(store);
}

bool store_is_url(const char *location) {
    /* As in "postgresql:/…", or "USER:PASSWORD@HOST" without a scheme. */
    const char *colon = location + strcspn(location, ":/");
    bool begins_like_one =
        *colon == ':' &&
        (strchr(colon, '@') != NULL || strncmp(location, "postgres", strlen("postgres")) == 0);
    return begins_like_one || strstr(location, "://") != NULL ||
           strstr(location, "password=") != NULL;
}

Store *store_open(const char *location, void (*wake)(void *context), void *context,
                  Problem *problem) {
    Store *store = malloc(sizeof *store);
    if (store == NULL) {
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    *store = (Store){.wake = wake, .context = context};
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->submitted, NULL);
    store->backend = store_is_url(location) ? &POSTGRES_BACKEND : &SQLITE_BACKEND;
    store->database = store->backend->open(location, wake, context, problem);
    if (store->database != NULL) {
        if (pthread_create(&store->thread, NULL, serve, store) == 0) {
            return store;
        }
        problem_set(problem, N_("there is not enough memory"));
    }
    release(store);
    return NULL;
}

void store_close(Store *store) {
    if (store == NULL) {
        return;
    }
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_cond_signal(&store->submitted);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->thread, NULL);
    release(store);
}

void store_submit(Store *store, StoreRequest *request) {
    store->uncollected++;
    request->damage = NULL;
    request->locked_since = 0;
    pthread_mutex_lock(&store->lock);
    append_one(&store->waiting, request);
    pthread_mutex_unlock(&store->lock);
    pthread_cond_signal(&store->submitted);
}

/* Reads go on working on a full disk, so only a write shows that a failure is over. */
static void note_result(Store *store, const StoreRequest *request) {
    bool writes = request->verb == STORE_REPLACE || request->verb == STORE_APPEND ||
                  request->verb == STORE_AMEND || request->verb == STORE_HEARTBEAT;
    bool is_room_locked = request->locked_since != 0 && request->room[0] != '\0';
    if (request->damage != NULL && store->on_damage != NULL) {
        store->on_damage(store->damage_watcher, request);
    } else if (request->result == STORE_FAILED && !is_room_locked) {
        store->failing = true;
    } else if (request->result == STORE_OK && writes) {
        store->failing = false;
    }
}

void store_collect(Store *store) {
    pthread_mutex_lock(&store->lock);
    StoreRequest *next = store->answered.first;
    store->answered = (RequestQueue){0};
    pthread_mutex_unlock(&store->lock);
    while (next != NULL) {
        StoreRequest *request = next;
        next = request->next;
        store->uncollected--;
        note_result(store, request);
        request->done(request);
    }
    if (store->on_note != NULL && store_is_shared(store)) {
        store->backend->deliver_notes(store->database, store->on_note, store->listener);
    }
}

bool store_is_idle(const Store *store) {
    return store->uncollected == 0;
}

bool store_is_failing(const Store *store) {
    return store->failing;
}

const char *store_push_secret(const Store *store) {
    return store->backend->push_secret(store->database);
}

bool store_is_shared(const Store *store) {
    return store->backend->send_note != NULL;
}

void store_send_note(Store *store, const char *note) {
    if (store_is_shared(store)) {
        store->backend->send_note(store->database, note);
    }
}

void store_listen(Store *store, StoreNoteHandler *on_note, void *context) {
    store->on_note = on_note;
    store->listener = context;
}

void store_watch_damage(Store *store, void (*on_damage)(void *context, const StoreRequest *request),
                        void *context) {
    store->on_damage = on_damage;
    store->damage_watcher = context;
}

bool store_keep_game(StoreRequest *request, unsigned number, int64_t finished_at,
                     const char *record) {
    StoredGame *longer = realloc(request->games, (request->game_count + 1) * sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    request->games = longer;
    char *copy = record != NULL ? strdup(record) : NULL;
    longer[request->game_count++] = (StoredGame){number, finished_at, copy};
    return copy != NULL;
}

bool store_keep_room(StoreRequest *request, const char *name) {
    if (request->rooms == NULL) {
        request->rooms = malloc(STORE_RECENT_BATCH * sizeof *request->rooms);
    }
    if (request->rooms == NULL || name == NULL || request->room_count == STORE_RECENT_BATCH) {
        return false;
    }
    snprintf(request->rooms[request->room_count++].text, STORE_NAME_SIZE, "%s", name);
    return true;
}

void store_request_clear(StoreRequest *request) {
    for (size_t i = 0; i < request->addition_count; i++) {
        free(request->additions[i]);
    }
    free(request->additions);
    for (size_t i = 0; i < request->game_count; i++) {
        free(request->games[i].record);
    }
    free(request->games);
    free(request->rooms);
    free(request->others);
    free(request->state);
    free(request->record);
    free(request->addition);
    *request = (StoreRequest){0};
}
