/* What one address may do and hold. docs/hosting/server.md lists the figures. */
#pragma once

#include "base/clock.h"
#include "server/client_address.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    RATE_REQUESTS,
    RATE_ROOMS,
    RATE_GUESSES,   /* Of a room's code. */
    RATE_NEWCOMERS, /* Requests for seats, and people who join without one. */
    RATE_REACTIONS,
    RATE_CALCULATIONS, /* Estimates, QR codes and leagues. */
    RATE_HINTS,
    RATE_CHANCES,
    RATE_REVIEWS,
    RATE_REPLAYS,
    RATE_COUNT,
} Rate;

typedef enum {
    HOLD_CONNECTION,
    HOLD_STREAM,
    HOLD_UPLOAD,      /* A large one, while it arrives. */
    HOLD_REVIEW_JOB,  /* A review or a replay, until it is answered. */
    HOLD_LONG_RECORD, /* One of those whose record is large. */
    HOLD_COUNT,
} Hold;

/* One address's share. A NULL one has no limits. */
typedef struct Quota Quota;

typedef struct Quotas Quotas;

/* NULL when memory runs out. */
Quotas *quotas_open(void);
void quotas_close(Quotas *quotas);

/* NULL if `quotas` is. */
Quota *quotas_find(Quotas *quotas, const Address *address);

/* These are false, and take nothing, at the limit. */
bool quota_spend(Quota *quota, Rate rate, Millis now);
bool quota_hold(Quota *quota, Hold hold);

void quota_refund(Quota *quota, Rate rate);
void quota_release(Quota *quota, Hold hold);

/* The bytes that the server keeps until this address reads them. */
size_t quota_unsent(const Quota *quota);
void quota_count_unsent(Quota *quota, ptrdiff_t bytes);

/* The event loop's time. An address that has lately had over a quarter of it has none left. */
void quota_count_time(Quota *quota, Millis began, Millis ended);
bool quota_has_time(const Quota *quota, Millis now);
