/* A browser subscribes to a seat's pushes. */
#include "play/room/pushes.h"
#include "server/public_url.h"
#include "server/push/pusher.h"
#include "server/rooms/change.h"
#include "server/rooms/streams.h"
#include "server/routes/routes.h"

#include <stdio.h>
#include <string.h>

static bool copy_field(const json_t *object, const char *key, char *copy, size_t size) {
    const char *text = json_string_value(json_object_get(object, key));
    return text != NULL && (size_t)snprintf(copy, size, "%s", text) < size;
}

static void note_site(const Call *call, Subscription *subscription) {
    const char *origin = request_header(call->request, "Origin");
    origin = call->server->options->public_url != NULL ? call->server->urls.invite : origin;
    char site[SERVER_URL_SIZE];
    Problem problem;
    if (origin != NULL && strncmp(origin, "https:", strlen("https:")) == 0 &&
        public_url_read(origin, site, &problem) && strlen(site) < sizeof subscription->site) {
        memcpy(subscription->site, site, strlen(site) + 1);
    }
}

static Verdict read_subscription(const Call *call, const json_t *body, Subscription *read) {
    if (pusher_key(call->server->pusher) == NULL) {
        return verdict_of(STATUS_MALFORMED, "this server sends no pushes");
    }
    if (!copy_field(body, "endpoint", read->endpoint, sizeof read->endpoint) ||
        !pusher_allows(call->server->pusher, read->endpoint)) {
        return verdict_of(STATUS_MALFORMED,
                          "\"endpoint\" must be a URL of up to 1,023 bytes at an allowed origin");
    }
    const json_t *keys = json_object_get(body, "keys");
    BrowserKeys checked;
    if (!copy_field(keys, "p256dh", read->p256dh, sizeof read->p256dh) ||
        !copy_field(keys, "auth", read->auth, sizeof read->auth) ||
        !browser_keys_read(read->p256dh, read->auth, &checked)) {
        return verdict_of(STATUS_MALFORMED,
                          "\"keys\" must have a browser's \"p256dh\" and \"auth\"");
    }
    snprintf(read->language, sizeof read->language, "%s", language_code(call_language(call, body)));
    note_site(call, read);
    return VERDICT_OK;
}

static Verdict add_subscription(LiveRoom *live, const Call *call, Room *draft) {
    Caller caller = streams_identify_caller(live, call);
    if (caller.seat == COLOUR_NONE) {
        return verdict_of(caller_is_known(caller) ? STATUS_NOT_YOURS : STATUS_NO_TOKEN,
                          "a subscription needs a seat's token");
    }
    json_t *body = call_body(call);
    Subscription subscription = {0};
    Verdict verdict = read_subscription(call, body, &subscription);
    json_decref(body);
    return verdict.status == STATUS_OK
               ? verdict_of_memory(room_subscribe(draft, caller.seat, subscription))
               : verdict;
}

static void answer(LiveRoom *live, const Call *call) {
    (void)live;
    call_answer_nothing(call);
}

void route_push(LiveRoom *live, const Call *call) {
    static const RoomHandler AGAIN = {.run = route_push, .changes = true};
    static const RoomEdit EDIT = {&AGAIN, add_subscription, answer};
    change_edit(live, call, &EDIT);
}
