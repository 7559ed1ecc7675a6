#include "server/push/pusher.h"

#include "base/warn.h"
#include "server/push/libcrypto.h"
#include "server/push/origins.h"

#include <stdlib.h>
#include <string.h>

struct Pusher {
    const char *origins; /* NULL if push is off. */
    const char *secret;
    VapidKey key;       /* Empty until it is asked for. */
    PushSender *sender; /* NULL until the first push. */
    uint64_t counts[DELIVERY_OUTCOME_COUNT];
};

Pusher *pusher_open(const char *origins, const char *secret, Problem *problem) {
    origins = origins != NULL ? origins : PUSH_SERVICES;
    bool is_off = strcmp(origins, "none") == 0;
    if (!is_off && !push_origins_check(origins, problem)) {
        return NULL;
    }
    Pusher *pusher = malloc(sizeof *pusher);
    if (pusher == NULL) {
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    *pusher = (Pusher){.origins = is_off ? NULL : origins, .secret = secret};
    return pusher;
}

void pusher_close(Pusher *pusher) {
    if (pusher != NULL) {
        sender_close(pusher->sender);
        free(pusher);
    }
}

static bool make_key(Pusher *pusher) {
    Problem problem;
    if (!libcrypto_load(&problem)) {
        warn_host("pushes need OpenSSL's libcrypto", problem.found);
        return false;
    }
    Secret secret;
    if (!secret_from_hex(pusher->secret, &secret) || !vapid_key_from(&secret, &pusher->key)) {
        warn_host("the database has no key for pushes", NULL);
        return false;
    }
    return true;
}

bool pusher_is_off(const Pusher *pusher) {
    return pusher->origins == NULL;
}

const char *pusher_key(Pusher *pusher) {
    if (pusher->origins != NULL && pusher->key.public_key[0] == '\0' && !make_key(pusher)) {
        pusher->origins = NULL;
    }
    return pusher->origins != NULL ? pusher->key.public_key : NULL;
}

bool pusher_allows(Pusher *pusher, const char *endpoint) {
    return pusher_key(pusher) != NULL && push_origins_allow(pusher->origins, endpoint);
}

void pusher_send(Pusher *pusher, const Push *push) {
    if (!pusher_allows(pusher, push->to.endpoint)) {
        return;
    }
    if (pusher->sender == NULL) {
        pusher->sender = sender_open(&pusher->key);
    }
    if (pusher->sender == NULL || !sender_submit(pusher->sender, push)) {
        pusher->counts[DELIVERY_FAILED]++;
    }
}

bool pusher_collect_gone(Pusher *pusher, Push *push) {
    Delivery *delivery = NULL;
    while (pusher->sender != NULL && (delivery = sender_collect(pusher->sender)) != NULL) {
        DeliveryOutcome outcome = delivery->outcome;
        *push = delivery->push;
        free(delivery);
        pusher->counts[outcome]++;
        if (outcome == DELIVERY_GONE) {
            return true;
        }
    }
    return false;
}

uint64_t pusher_count(const Pusher *pusher, DeliveryOutcome outcome) {
    return pusher->counts[outcome];
}
