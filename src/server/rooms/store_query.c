#include "server/rooms/store_query.h"

#include <stdlib.h>

typedef struct {
    Call call;
    StoreRequest request;
    StoreQueryDone *done;
} StoreQuery;

static void on_answered(StoreRequest *request) {
    StoreQuery *query = request->context;
    if (request->result == STORE_FAILED) {
        call_refuse_unstored(&query->call);
    } else {
        query->done(&query->call, request);
    }
    store_request_clear(request);
    free(query);
}

void store_query_send(const Call *call, const StoreRequest *question, StoreQueryDone *done) {
    StoreQuery *query = malloc(sizeof *query);
    if (query == NULL) {
        call_refuse_unstored(call);
        return;
    }
    *query = (StoreQuery){*call, *question, done};
    query->request.done = on_answered;
    query->request.context = query;
    store_submit(call->server->store, &query->request);
}
