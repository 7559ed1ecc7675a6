/* Requests that are made once, and waited for. */
#include "terminal/remote/state.h"

#include <stdio.h>

enum {
    CALL_WAIT_MS = 10
};

void client_explain_failure(const Client *client, const Transfer *transfer, Problem *problem) {
    const char *server = client->remote.link.server;
    long status = transfer_status(transfer);
    if (status == 0) {
        problem_expected(problem, N_("no server answers at {found} ({expected})"), server,
                         libcurl.easy_strerror(transfer->result));
    } else if (status == HTTP_TOO_FAST || status >= HTTP_SERVER_ERROR) {
        problem_found(problem, N_("{found} cannot answer just now; try again soon"), server);
    } else if (transfer_redirect(transfer) != NULL) {
        problem_expected(problem,
                         N_("{found} redirects to {expected}; if you trust it, join there"), server,
                         transfer_redirect(transfer));
    } else {
        problem_found(problem, N_("{found} does not answer as a server of this game does"), server);
    }
}

static void send_and_wait(Client *client, Transfer *call, const char *path, const char *body) {
    char url[2 * URL_SIZE];
    snprintf(url, sizeof url, "%sapi/%s", client->remote.link.server, path);
    transfer_begin(call, &(Outgoing){.url = url, .token = "", .body = body});
    while (!call->done) {
        client_sleep(client, -1, CALL_WAIT_MS, NULL);
        if (client->joined) {
            transfer_watch(call);
        }
    }
}

json_t *client_call(Client *client, const char *path, const char *body, Problem *problem) {
    Transfer call = {.multi = client->multi};
    send_and_wait(client, &call, path, body);
    const char *redirect = transfer_redirect(&call);
    if (!client->joined && redirect != NULL && room_link_follow(&client->remote.link, redirect)) {
        transfer_end(&call);
        send_and_wait(client, &call, path, body);
    }
    long status = transfer_status(&call);
    json_t *answer = json_loads(transfer_text(&call), 0, NULL);
    bool good = http_is_success(status) && json_is_object(answer);
    if (answer_is_refusal(status, answer)) {
        client_explain_refusal(client, status, answer, problem);
    } else if (!good) {
        client_explain_failure(client, &call, problem);
    }
    transfer_end(&call);
    if (!good) {
        json_decref(answer);
    }
    return good ? answer : NULL;
}

void client_explain_refusal(const Client *client, long status, const json_t *answer,
                            Problem *problem) {
    if (status == HTTP_NOT_FOUND) {
        problem_found(problem, N_("{found} has no such room; check the link or the code"),
                      client->remote.link.server);
    } else {
        problem_found(problem, N_("the server refused that: {found}"),
                      snapshot_text(answer, "message"));
    }
}
