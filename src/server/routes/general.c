/* The requests that concern no one room: codes, health, the server's facts, names and QR codes. */
#include "ai/bots/bots.h"
#include "browser/assets/qr.h"
#include "core/record/name_key.h"
#include "server/push/pusher.h"
#include "server/rooms/store_query.h"
#include "server/routes/routes.h"

#include <stdio.h>

/* It rises when the page needs something new of the server, or the server of the page.
 * web/js/backend/server/about.js has the page's. */
enum {
    API_LEVEL = 1
};

static void on_code(const Call *call, const StoreRequest *answer) {
    if (answer->result == STORE_OK) {
        quota_refund(call->quota, RATE_GUESSES);
        call_answer_text(call, "room", answer->room);
    } else {
        call_refuse(call, STATUS_NOT_FOUND, "no room has that code");
    }
}

void route_code(const Call *call) {
    StoreRequest question = {.verb = STORE_FIND_CODE};
    snprintf(question.code, sizeof question.code, "%s", call->words[0]);
    store_query_send(call, &question, on_code);
}

static void on_healthy(const Call *call, const StoreRequest *answer) {
    (void)answer;
    if (call->server->damage.count == 0) {
        call_answer_text(call, "status", "ok");
    } else if (store_is_shared(call->server->store)) {
        /* A load balancer would drop every server for the sake of one room. */
        call_answer_text(call, "status", "damaged");
    } else {
        call_refuse(call, STATUS_NOT_STORED, "the database is damaged");
    }
}

void route_health(const Call *call) {
    store_query_send(call, &(StoreRequest){.verb = STORE_HEALTH}, on_healthy);
}

void route_server(const Call *call) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, "version", call->server->options->version);
    writer_put_count(&json, "api", API_LEVEL);
    writer_put_text(&json, "url", call->server->urls.invite);
    writer_put_flag(&json, "public", call->server->options->public_url != NULL);
    /* Working the key out loads libcrypto, for good. */
    char value[WORD_SIZE];
    bool is_brief = request_parameter(call->request, "brief", value, sizeof value);
    const char *push_key = is_brief ? NULL : pusher_key(call->server->pusher);
    if (push_key != NULL) {
        writer_put_text(&json, "push_key", push_key);
    }
    writer_begin_array(&json, "bots");
    for (int level = 0; level < BOT_LEVEL_COUNT; level++) {
        writer_put_text(&json, NULL, bot_name((Bot)level));
    }
    writer_end_array(&json);
    writer_end_object(&json);
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}

void route_name_key(const Call *call) {
    json_t *body = call_body(call);
    const char *name = json_string_value(json_object_get(body, "name"));
    if (name == NULL) {
        call_refuse(call, STATUS_MALFORMED, "the body must have a \"name\"");
    } else {
        call_answer_text(call, "name_key", name_key(name).text);
    }
    json_decref(body);
}

void route_qr(const Call *call) {
    json_t *body = call_body(call);
    const char *text = json_string_value(json_object_get(body, "text"));
    Qr qr;
    bool encoded = text != NULL && qr_encode(text, &qr);
    json_decref(body);
    if (!encoded) {
        call_refuse(call, STATUS_MALFORMED, "the body must have a \"text\" of 1 to 512 bytes");
        return;
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_begin_array(&json, "rows");
    for (int row = 0; row < qr.side; row++) {
        writer_put_text(&json, NULL, qr.rows[row]);
    }
    writer_end_array(&json);
    writer_end_object(&json);
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}
