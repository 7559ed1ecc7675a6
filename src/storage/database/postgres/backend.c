/* The store in PostgreSQL. A group is one round trip: its reads, and then its changes as one
 * transaction. */
#include "storage/database/backend.h"

#include "base/clock.h"
#include "storage/database/postgres/fence.h"
#include "storage/database/postgres/post.h"
#include "storage/database/postgres/schema.h"
#include "storage/database/postgres/statements.h"
#include "storage/database/postgres/url.h"
#include "storage/database/warn.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* After a failure, requests fail at once for so long. So those that queued up behind a stall
     * do not each wait for one of their own. */
    REST_MS = 200
};

typedef struct {
    char *url;
    char server[SERVER_ID_SIZE];
    Link link;
    Post *post;
    Millis rests_until;
    bool failing; /* So that an outage is reported once. */
} Database;

typedef struct {
    StoreRequest *request;
    size_t arrival;
} Entry;

typedef enum {
    TURN_READ,
    TURN_CHANGE,
    TURN_REMOVE, /* Last, since it takes locks in no order, though it waits for none. */
} Turn;

static Turn turn_of(const StoreRequest *request) {
    switch (request->verb) {
    case STORE_LOAD:
    case STORE_FIND_CODE:
    case STORE_RECORD:
        return TURN_READ;
    case STORE_REMOVE_OLD:
        return TURN_REMOVE;
    default:
        return TURN_CHANGE;
    }
}

/* All servers lock rooms in the order of their names, so two groups cannot deadlock. */
static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    int order = (int)turn_of(a->request) - (int)turn_of(b->request);
    order = order != 0 ? order : strcmp(a->request->room, b->request->room);
    return order != 0 ? order : (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

static bool send_transaction(Database *database, const Entry *entries, size_t count) {
    Link *link = &database->link;
    for (size_t i = 0; i < count; i++) {
        if (!statement_send(link, database->server, entries[i].request)) {
            return false;
        }
    }
    return count == 0 || link_check(link, libpq.pipelineSync(link->connection));
}

static bool receive_transaction(Link *link, const Entry *entries, size_t count) {
    bool going = true;
    for (size_t i = 0; going && i < count; i++) {
        going = statement_receive(link, entries[i].request);
    }
    bool committed = going && (count == 0 || link_await(link));
    for (size_t i = 0; !committed && i < count; i++) {
        entries[i].request->result = STORE_FAILED;
    }
    return committed;
}

static bool exchange(Database *database, StoreRequest *group, size_t count) {
    Entry *entries = calloc(count, sizeof *entries);
    if (entries == NULL) {
        return link_fail(&database->link, "there is not enough memory");
    }
    size_t reads = 0;
    for (size_t i = 0; i < count; i++, group = group->next) {
        entries[i] = (Entry){group, i};
        reads += turn_of(group) == TURN_READ;
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    bool answered = send_transaction(database, entries, reads) &&
                    send_transaction(database, entries + reads, count - reads) &&
                    receive_transaction(&database->link, entries, reads) &&
                    receive_transaction(&database->link, entries + reads, count - reads);
    free(entries);
    return answered;
}

static bool connect_to(Database *database, Problem *problem) {
    Link *link = &database->link;
    if (!schema_open(link, problem)) {
        return false;
    }
    return (fence_raise(link, database->server) && statements_prepare(link)) ||
           link_refuse(link, problem);
}

static void report(Database *database, bool failing) {
    if (failing && !database->failing) {
        store_warn("PostgreSQL has failed", database->link.reason);
    } else if (!failing && database->failing) {
        store_warn("PostgreSQL answers again", NULL);
    }
    database->failing = failing;
}

static void answer(void *context, StoreRequest *group) {
    Database *database = context;
    size_t count = 0;
    bool writes = false;
    for (StoreRequest *request = group; request != NULL; request = request->next) {
        request->result = STORE_FAILED;
        writes |= turn_of(request) != TURN_READ;
        count++;
    }
    if (count == 0 || clock_now() < database->rests_until) {
        return;
    }
    Problem problem;
    bool answered = (link_is_alive(&database->link) || connect_to(database, &problem)) &&
                    exchange(database, group, count);
    database->rests_until = answered ? 0 : clock_now() + REST_MS;
    /* Reads go on working on a full disk, so only a write shows that a failure is over. */
    if (writes || !answered) {
        report(database, !answered);
    }
}

static void close_database(void *context) {
    Database *database = context;
    post_close(database->post);
    link_close(&database->link);
    free(database->url);
    free(database);
}

static void *open_database(const char *url, void (*wake)(void *context), void *context,
                           Problem *problem) {
    if (!url_check(url, problem)) {
        return NULL;
    }
    Database *database = calloc(1, sizeof *database);
    if (database == NULL || (database->url = strdup(url)) == NULL) {
        free(database);
        problem_set(problem, N_("there is not enough memory"));
        return NULL;
    }
    database->link.url = database->url;
    database->post = post_open(database->url, database->server, wake, context, problem);
    if (database->post == NULL || !connect_to(database, problem)) {
        close_database(database);
        return NULL;
    }
    return database;
}

static void tell(void *context, const char *note) {
    post_send(((Database *)context)->post, note);
}

static void hear(void *database, StoreHeard *heard, void *context) {
    post_deliver(((Database *)database)->post, heard, context);
}

const Backend POSTGRES_BACKEND = {open_database, close_database, answer, tell, hear};
