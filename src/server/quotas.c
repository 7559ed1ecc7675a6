#include "server/quotas.h"

#include "core/dice/dice.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* Addresses share a fixed number of quotas, by a keyed hash, so no flood can make this grow. */
enum {
    QUOTA_COUNT = 1 << 16,
    IPV6_HOUSEHOLD_BYTES = 8,
};

/* A millisecond of the event loop is paid for after TIME_PRICE of them. */
enum {
    TIME_PRICE = 4,
    TIME_CREDIT = 10 * TIME_PRICE,
    MOST_TIME_OWED = SECOND,
};

static const struct {
    int burst;
    Millis interval; /* After the burst, one for each of these. */
} RATES[RATE_COUNT] = {
    [RATE_REQUESTS] = {1500, 10},        [RATE_ROOMS] = {60, 10 * SECOND},
    [RATE_GUESSES] = {20, 30 * SECOND},  [RATE_NEWCOMERS] = {20, 15 * SECOND},
    [RATE_REACTIONS] = {60, SECOND / 2}, [RATE_CALCULATIONS] = {200, SECOND / 5},
    [RATE_HINTS] = {60, SECOND / 2},     [RATE_CHANCES] = {300, SECOND / 20},
    [RATE_REVIEWS] = {40, 5 * SECOND},   [RATE_REPLAYS] = {60, SECOND},
};

static const int HOLDS[HOLD_COUNT] = {
    [HOLD_CONNECTION] = 512, [HOLD_STREAM] = 128,    [HOLD_UPLOAD] = 2,
    [HOLD_REVIEW_JOB] = 12,  [HOLD_LONG_RECORD] = 2,
};

struct Quota {
    Millis refilled_at[RATE_COUNT]; /* When the whole burst is there again. */
    int held[HOLD_COUNT];
    size_t unsent_bytes;
    Millis time_paid_at;
};

struct Quotas {
    Secret key;
    Quota shares[QUOTA_COUNT];
};

Quotas *quotas_open(void) {
    Quotas *quotas = calloc(1, sizeof *quotas);
    if (quotas != NULL) {
        quotas->key = secret_random();
    }
    return quotas;
}

void quotas_close(Quotas *quotas) {
    free(quotas);
}

Quota *quotas_find(Quotas *quotas, const Address *address) {
    if (quotas == NULL) {
        return NULL;
    }
    size_t size = IN6_IS_ADDR_V4MAPPED(address) ? sizeof *address : IPV6_HOUSEHOLD_BYTES;
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, address->s6_addr, size, quotas->key.bytes);
    return &quotas->shares[hash % QUOTA_COUNT];
}

bool quota_spend(Quota *quota, Rate rate, Millis now) {
    if (quota == NULL) {
        return true;
    }
    Millis from = quota->refilled_at[rate] > now ? quota->refilled_at[rate] : now;
    Millis refilled_at = from + RATES[rate].interval;
    if (refilled_at - now > RATES[rate].burst * RATES[rate].interval) {
        return false;
    }
    quota->refilled_at[rate] = refilled_at;
    return true;
}

void quota_refund(Quota *quota, Rate rate) {
    if (quota != NULL) {
        quota->refilled_at[rate] -= RATES[rate].interval;
    }
}

bool quota_hold(Quota *quota, Hold hold) {
    if (quota == NULL) {
        return true;
    }
    if (quota->held[hold] == HOLDS[hold]) {
        return false;
    }
    quota->held[hold]++;
    return true;
}

void quota_release(Quota *quota, Hold hold) {
    if (quota != NULL) {
        quota->held[hold]--;
    }
}

size_t quota_unsent(const Quota *quota) {
    return quota != NULL ? quota->unsent_bytes : 0;
}

void quota_count_unsent(Quota *quota, ptrdiff_t bytes) {
    if (quota != NULL) {
        quota->unsent_bytes += (size_t)bytes;
    }
}

void quota_count_time(Quota *quota, Millis began, Millis ended) {
    if (quota != NULL) {
        Millis from = quota->time_paid_at > began ? quota->time_paid_at : began;
        Millis paid_at = from + TIME_PRICE * (ended - began);
        quota->time_paid_at = paid_at < ended + MOST_TIME_OWED ? paid_at : ended + MOST_TIME_OWED;
    }
}

bool quota_has_time(const Quota *quota, Millis now) {
    return quota == NULL || quota->time_paid_at - now < TIME_CREDIT;
}
