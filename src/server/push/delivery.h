/* One push on its way to a push service: its request, and what the answer means. */
#pragma once

#include "base/libcurl.h"
#include "play/room/subscriptions.h"
#include "server/push/encrypt.h"
#include "server/push/vapid.h"

#include <sys/queue.h>

enum {
    PUSH_TEXT_SIZE = 1280,
    DELIVERY_MAX_TRIES = 3,
};

typedef struct {
    RoomId room;
    Subscription to;
    char text[PUSH_TEXT_SIZE];
} Push;

typedef enum {
    DELIVERY_PENDING,
    DELIVERY_ACCEPTED,
    DELIVERY_REPLACED, /* By a later one, before it left. */
    DELIVERY_GONE,     /* The subscription has ended. */
    DELIVERY_FAILED,
    DELIVERY_OUTCOME_COUNT,
} DeliveryOutcome;

typedef struct Delivery {
    Push push;
    DeliveryOutcome outcome;
    int tries;
    Millis not_before;
    CURL *easy; /* These two are set during a try. */
    struct curl_slist *headers;
    TAILQ_ENTRY(Delivery) link;
} Delivery;

/* Begins a try, or else fails the delivery. */
void delivery_begin(Delivery *delivery, const VapidKey *key, CURLM *multi);

/* Sets the outcome of a try that is over. It stays pending if another is to follow. */
void delivery_judge(Delivery *delivery);

/* Frees what a try holds. */
void delivery_end(Delivery *delivery, CURLM *multi);
