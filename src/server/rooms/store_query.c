#include "server/rooms/store_query.h"

#include <stdlib.h>

typedef struct {
    Call call;
    StoreRequest request;
    ErrandDone *done;
} Errand;

static void on_answered(StoreRequest *request) {
    Errand *errand = request->context;
    if (request->result == STORE_FAILED) {
        call_refuse_unstored(&errand->call);
    } else {
        errand->done(&errand->call, request);
    }
    store_request_clear(request);
    free(errand);
}

void errand_send(const Call *call, const StoreRequest *question, ErrandDone *done) {
    Errand *errand = malloc(sizeof *errand);
    if (errand == NULL) {
        call_refuse_unstored(call);
        return;
    }
    *errand = (Errand){*call, *question, done};
    errand->request.done = on_answered;
    errand->request.context = errand;
    store_submit(call->server->store, &errand->request);
}
