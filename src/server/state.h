/* A running server. All of it belongs to the event loop's thread. */
#pragma once

#include "browser/assets/page.h"
#include "server/http/http.h"
#include "server/metrics.h"
#include "server/request_log.h"
#include "server/rooms/damage.h"
#include "server/rooms/expiry.h"
#include "server/rooms/push_recovery.h"
#include "server/server.h"
#include "server/worker_pool.h"
#include "storage/database/store.h"

#include <sys/queue.h>

typedef struct Backlog Backlog;
typedef struct LeagueReview LeagueReview;
typedef struct LiveRoom LiveRoom;

/* The rooms that are in memory. */
typedef struct {
    void *by_id; /* For tsearch. */
    LIST_HEAD(, LiveRoom) all;
    size_t count;
    size_t peak;            /* Since memory was last given back. */
    StoreRequest heartbeat; /* Its `done` is set while it is under way. */
    Millis opened_at;
    void (*resume_bots)(LiveRoom *live);
} LiveRooms;

typedef struct Server {
    const ServerOptions *options;
    ServerUrls urls;
    Page page;
    Quotas *quotas;
    Store *store;
    Pool *pool;
    Backlog *backlog;
    struct Pusher *pusher;
    PushRecovery push_recovery;
    Http *http;
    Log *log;         /* NULL unless it was asked for. */
    Metrics *metrics; /* The same. */
    Expiry expiry;
    Damage damage;
    LiveRooms rooms;
    int review_jobs;  /* Reviews and replays that are under way. */
    int long_records; /* Those of them whose record is large. */
    bool has_long_review;
    LeagueReview *league_review; /* The one under way, or NULL. */
    bool stopping;               /* Nothing new is begun. */
} Server;
