#include "server/push/sender.h"

#include "base/warn.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DELIVERIES = 2048,
    MAX_AT_ONCE = 32,
    POLL_MS = 100,
    CLOSING_TIME = 2 * SECOND,
};

typedef TAILQ_HEAD(DeliveryQueue, Delivery) DeliveryQueue;

struct PushSender {
    const VapidKey *key;
    size_t uncollected;
    pthread_t thread;
    CURLM *multi; /* These three are the thread's. It is NULL without libcurl. */
    DeliveryQueue pending;
    int under_way;
    pthread_mutex_t lock; /* Guards what follows. */
    pthread_cond_t has_work;
    DeliveryQueue submitted;
    DeliveryQueue finished;
    Millis closing_at; /* Or 0. */
};

static bool is_same_topic(const Push *a, const Push *b) {
    return strcmp(a->room.text, b->room.text) == 0 && strcmp(a->to.endpoint, b->to.endpoint) == 0;
}

/* Old news must not arrive after new. A try that is under way goes on, but is the last. */
static void replace_earlier(PushSender *sender, const Delivery *added) {
    for (Delivery *earlier = TAILQ_FIRST(&sender->pending); earlier != added;
         earlier = TAILQ_NEXT(earlier, link)) {
        if (!is_same_topic(&earlier->push, &added->push)) {
            continue;
        }
        earlier->tries = DELIVERY_MAX_TRIES;
        if (earlier->easy == NULL) {
            earlier->outcome = DELIVERY_REPLACED;
        }
    }
}

/* Hands back what is over, and takes what is new. Gives `closing_at`. */
static Millis exchange(PushSender *sender) {
    pthread_mutex_lock(&sender->lock);
    for (Delivery *next = TAILQ_FIRST(&sender->pending); next != NULL;) {
        Delivery *delivery = next;
        next = TAILQ_NEXT(delivery, link);
        if (delivery->outcome != DELIVERY_PENDING) {
            TAILQ_REMOVE(&sender->pending, delivery, link);
            TAILQ_INSERT_TAIL(&sender->finished, delivery, link);
        }
    }
    while (TAILQ_EMPTY(&sender->pending) && TAILQ_EMPTY(&sender->submitted) &&
           sender->closing_at == 0) {
        pthread_cond_wait(&sender->has_work, &sender->lock);
    }
    Delivery *first_new = TAILQ_FIRST(&sender->submitted);
    TAILQ_CONCAT(&sender->pending, &sender->submitted, link);
    Millis closing_at = sender->closing_at;
    pthread_mutex_unlock(&sender->lock);
    for (Delivery *added = first_new; added != NULL; added = TAILQ_NEXT(added, link)) {
        replace_earlier(sender, added);
    }
    return closing_at;
}

static void begin_tries(PushSender *sender) {
    Millis now = clock_now();
    Delivery *delivery = NULL;
    TAILQ_FOREACH(delivery, &sender->pending, link) {
        bool waits = delivery->outcome == DELIVERY_PENDING && delivery->easy == NULL;
        if (sender->multi == NULL) {
            delivery->outcome = DELIVERY_FAILED;
        } else if (waits && now >= delivery->not_before && sender->under_way < MAX_AT_ONCE) {
            delivery_begin(delivery, sender->key, sender->multi);
            sender->under_way += delivery->easy != NULL;
        }
    }
}

static void advance_tries(PushSender *sender) {
    int count = 0;
    libcurl.multi_poll(sender->multi, NULL, 0, POLL_MS, NULL);
    libcurl.multi_perform(sender->multi, &count);
    const CURLMsg *message = NULL;
    while ((message = libcurl.multi_info_read(sender->multi, &count)) != NULL) {
        char *context = NULL;
        libcurl.easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &context);
        Delivery *delivery = (void *)context;
        delivery_judge(delivery);
        delivery_end(delivery, sender->multi);
        sender->under_way--;
    }
}

static CURLM *open_libcurl(void) {
    Problem problem;
    if (!libcurl_load(&problem)) {
        warn_host("pushes need libcurl", problem.found);
        return NULL;
    }
    return libcurl.global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? libcurl.multi_init() : NULL;
}

static void close_libcurl(PushSender *sender) {
    Delivery *delivery = NULL;
    TAILQ_FOREACH(delivery, &sender->pending, link) {
        delivery_end(delivery, sender->multi);
    }
    libcurl.multi_cleanup(sender->multi);
    libcurl.global_cleanup();
}

static void *serve(void *context) {
    PushSender *sender = context;
    sender->multi = open_libcurl();
    for (;;) {
        Millis closing_at = exchange(sender);
        begin_tries(sender);
        if (closing_at != 0 && (sender->under_way == 0 || clock_now() >= closing_at)) {
            break;
        }
        if (sender->multi != NULL) {
            advance_tries(sender);
        }
    }
    if (sender->multi != NULL) {
        close_libcurl(sender);
    }
    return NULL;
}

static void release(PushSender *sender) {
    TAILQ_CONCAT(&sender->finished, &sender->pending, link);
    for (Delivery *left = sender_collect(sender); left != NULL; left = sender_collect(sender)) {
        free(left);
    }
    pthread_cond_destroy(&sender->has_work);
    pthread_mutex_destroy(&sender->lock);
    free(sender);
}

PushSender *sender_open(const VapidKey *key) {
    PushSender *sender = malloc(sizeof *sender);
    if (sender == NULL) {
        return NULL;
    }
    *sender = (PushSender){.key = key};
    TAILQ_INIT(&sender->pending);
    TAILQ_INIT(&sender->submitted);
    TAILQ_INIT(&sender->finished);
    pthread_mutex_init(&sender->lock, NULL);
    pthread_cond_init(&sender->has_work, NULL);
    if (pthread_create(&sender->thread, NULL, serve, sender) != 0) {
        release(sender);
        return NULL;
    }
    return sender;
}

void sender_close(PushSender *sender) {
    if (sender == NULL) {
        return;
    }
    pthread_mutex_lock(&sender->lock);
    sender->closing_at = clock_now() + CLOSING_TIME;
    pthread_cond_signal(&sender->has_work);
    pthread_mutex_unlock(&sender->lock);
    pthread_join(sender->thread, NULL);
    release(sender);
}

bool sender_submit(PushSender *sender, const Push *push) {
    Delivery *delivery = sender->uncollected < MAX_DELIVERIES ? malloc(sizeof *delivery) : NULL;
    if (delivery == NULL) {
        return false;
    }
    *delivery = (Delivery){.push = *push};
    sender->uncollected++;
    pthread_mutex_lock(&sender->lock);
    TAILQ_INSERT_TAIL(&sender->submitted, delivery, link);
    pthread_cond_signal(&sender->has_work);
    pthread_mutex_unlock(&sender->lock);
    return true;
}

Delivery *sender_collect(PushSender *sender) {
    pthread_mutex_lock(&sender->lock);
    Delivery *delivery = TAILQ_FIRST(&sender->finished);
    if (delivery != NULL) {
        TAILQ_REMOVE(&sender->finished, delivery, link);
        sender->uncollected--;
    }
    pthread_mutex_unlock(&sender->lock);
    return delivery;
}
