/* The requests beside the stream, one at a time, as a state machine with a row of STEPS for each
 * RequestKind. Each is safe to repeat, and is repeated until the server has answered it.
 *
 *   REQUEST_NONE    the first row that `is_due`: `send`   ->  that row's kind
 *   any other kind  an answer: `accept`                   ->  REQUEST_NONE
 *                   a refusal: `refused`                  ->  REQUEST_NONE, and a view is due
 *                   anything else                         ->  REQUEST_NONE, and a pause */
#include "terminal/remote/request_steps.h"

#include <stdlib.h>

static const RequestStep *const STEPS[REQUEST_COUNT] = {
    [REQUEST_RECORD] = &RECORD_STEP, [REQUEST_SECRET] = &SECRET_STEP, [REQUEST_VIEW] = &VIEW_STEP,
    [REQUEST_ME] = &ME_STEP,         [REQUEST_JOIN] = &JOIN_STEP,     [REQUEST_SALT] = &SALT_STEP,
    [REQUEST_ACTION] = &ACTION_STEP,
};

void requests_send_to_room(Client *client, const char *tail, const char *token, char *body) {
    char url[URL_SIZE];
    client_url(client, tail, url);
    transfer_begin(&client->request, &(Outgoing){.url = url, .token = token, .body = body});
    free(body);
}

void requests_report_refusal(Client *client, long status, const json_t *answer) {
    Notice notice = {.kind = NOTICE_PROBLEM};
    client_explain_refusal(client, status, answer, &notice.problem);
    client_notify(client, &notice);
}

bool requests_enqueue_view(Client *client, json_t *view) {
    if (json_is_object(view)) {
        event_queue_add(client, "", view, client->request_since);
    }
    return json_is_object(view);
}

static RequestKind next_request(const Client *client) {
    for (RequestKind kind = REQUEST_RECORD; !client->remote.vanished && kind < REQUEST_COUNT;
         kind++) {
        if (STEPS[kind]->is_due(client)) {
            return kind;
        }
    }
    return REQUEST_NONE;
}

bool requests_are_due(const Client *client) {
    return client->pending != REQUEST_NONE || next_request(client) != REQUEST_NONE;
}

int64_t requests_serve(Client *client) {
    Transfer *request = &client->request;
    RequestKind next = transfer_is_idle(request) ? next_request(client) : REQUEST_NONE;
    if (next != REQUEST_NONE && clock_now() < request->retry_at) {
        return request->retry_at;
    }
    if (next != REQUEST_NONE) {
        client->pending = next;
        client->request_since = client->remote.now.rev;
        STEPS[next]->send(client);
    }
    /* Before that nothing is tried again, so it is worth waiting longer. */
    return client->joined ? transfer_watch(request) : INT64_MAX;
}

void requests_finish(Client *client) {
    Transfer *request = &client->request;
    if (!request->done) {
        return;
    }
    long status = transfer_status(request);
    json_t *answer = json_loads(transfer_text(&client->request), 0, NULL);
    client->request_unstored = answer_is_unstored(answer);
    /* A room that has too many requests for seats says so with a 429. */
    bool too_many = client->pending == REQUEST_JOIN && status == HTTP_TOO_FAST;
    if (too_many || answer_is_refusal(status, answer)) {
        STEPS[client->pending]->refused(client, status, answer);
        client->wants_view = true;
    } else if (!http_is_success(status) || !STEPS[client->pending]->accept(client, answer)) {
        if (!client->joined) {
            Notice notice = {.kind = NOTICE_PROBLEM};
            client_explain_failure(client, request, &notice.problem);
            client_notify(client, &notice);
        }
        transfer_fail(request);
    }
    /* Unless it has been ended as a failure. */
    if (request->done) {
        request->failures = client_is_out_of_sync(client) ? request->failures : 0;
        transfer_end(request);
    }
    json_decref(answer);
    client->pending = REQUEST_NONE;
}
