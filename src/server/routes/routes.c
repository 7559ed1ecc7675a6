#include "server/routes/routes.h"

#include "core/record/record.h"
#include "server/rooms/change.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_BODY_BYTES = 4096
};

typedef struct {
    const char *pattern; /* A ? stands for one part of the path. */
    Method method;
    RouteHandler *handler;
} Route;

static const Route ROUTES[] = {
    {"/api/rooms/?/actions", METHOD_POST, change_act},
    {"/api/rooms/?", METHOD_GET, route_view},
    {"/api/rooms/?/events", METHOD_GET, route_events},
    {"/api/rooms/?/seats/?", METHOD_POST, change_join},
    {"/api/rooms/?/reactions", METHOD_POST, route_react},
    {"/api/rooms/?/record", METHOD_GET, route_record},
    {"/api/rooms/?/hint", METHOD_GET, route_hint},
    {"/api/rooms/?/chances", METHOD_GET, route_chances},
    {"/api/rooms/?/review", METHOD_GET, route_review},
    {"/api/rooms/?/replay", METHOD_GET, route_replay},
    {"/api/review", METHOD_POST, route_review_upload},
    {"/api/replay", METHOD_POST, route_replay_upload},
    {"/api/rooms", METHOD_POST, route_create},
    {"/api/codes/?", METHOD_GET, route_code},
    {"/api/server", METHOD_GET, route_server},
    {"/api/estimate", METHOD_POST, route_estimate},
    {"/api/qr", METHOD_POST, route_qr},
    {"/healthz", METHOD_GET, route_health},
    {"/r/?", METHOD_GET, route_room_page},
};

static const Route FILES = {"files", METHOD_GET, route_file};

/* A word that is too long is cut, and is then still longer than any that means something. */
static bool matches(const char *pattern, const char *path, Call *call) {
    size_t word = 0;
    for (; *pattern != '\0'; pattern++) {
        if (*pattern == '?') {
            size_t length = strcspn(path, "/");
            snprintf(call->words[word++], WORD_SIZE, "%.*s", (int)length, path);
            path += length;
        } else if (*pattern != *path++) {
            return false;
        }
    }
    return *path == '\0';
}

static const Route *find_route(Call *call) {
    const char *path = request_path(call->request);
    for (size_t i = 0; i < sizeof ROUTES / sizeof ROUTES[0]; i++) {
        if (matches(ROUTES[i].pattern, path, call)) {
            return &ROUTES[i];
        }
    }
    return page_find(&call->server->page, path) != NULL ? &FILES : NULL;
}

static bool allows(const Route *route, Method method) {
    bool has_head = route->method == METHOD_GET && route->handler != route_events;
    return method == route->method || (method == METHOD_HEAD && has_head);
}

/* Whether `text` begins with a path that takes a whole record. */
static bool takes_record(const char *text) {
    static const char *const PATHS[] = {"/api/review", "/api/replay"};
    size_t length = strcspn(text, "? ");
    for (size_t i = 0; i < sizeof PATHS / sizeof PATHS[0]; i++) {
        if (length == strlen(PATHS[i]) && strncmp(text, PATHS[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_upload(const char *head) {
    return strncmp(head, "POST ", strlen("POST ")) == 0 && takes_record(head + strlen("POST "));
}

Uploads routes_uploads(void) {
    return (Uploads){.is_upload = is_upload, .most_bytes = RECORD_MAX_BYTES};
}

static void label(const Call *call, const Route *route) {
    Label label = {.route = route->pattern};
    RoomId id;
    if (route == &FILES) {
        label.file = page_find(&call->server->page, request_path(call->request))->path;
    } else if (room_id_read(call->words[0], &id)) {
        /* Never a code: eight digits could be found again from any hash of them. */
        snprintf(label.room.text, sizeof label.room.text, "%s", id.text);
    }
    request_label(call->server->http, call->request, &label);
}

void routes_dispatch(void *context, Request *request, Quota *quota) {
    Call call = {.server = context, .request = request, .quota = quota};
    const Route *route = find_route(&call);
    if (route != NULL) {
        label(&call, route);
    }
    if (request_body_size(request) > MAX_BODY_BYTES && !takes_record(request_path(request))) {
        call_refuse(&call, STATUS_TOO_LARGE, "a body can have at most 4 KiB");
        return;
    }
    if (!call_spend(&call, RATE_REQUESTS)) {
        return;
    }
    if (route == NULL) {
        call_refuse(&call, STATUS_NOT_FOUND, "there is nothing at this address");
    } else if (!allows(route, request_method(request))) {
        request_set_header(request, "Allow", route->method == METHOD_GET ? "GET" : "POST");
        call_refuse(&call, STATUS_WRONG_METHOD, "this address does not take that method");
    } else if (call.server->stopping) {
        call_refuse(&call, STATUS_NOT_STORED, "the server is stopping");
    } else {
        route->handler(&call);
    }
}
