#include "server/routes/routes.h"

#include "core/record/record.h"
#include "server/routes/backlog.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *pattern; /* A ? stands for one part of the path. */
    Method method;
    RouteHandler *handler; /* Or NULL, and then `in_room` answers. */
    RoomHandler in_room;
    bool checks_size; /* It may take a body past MAX_CALL_BYTES, and refuses the others itself. */
    Rate rate;        /* What it spends besides RATE_REQUESTS, if that is another. */
} Route;

static const Route ROUTES[] = {
    {"/api/rooms/?/actions", METHOD_POST, .handler = route_act},
    {"/api/rooms/?", METHOD_GET, .in_room.run = route_view},
    {"/api/rooms/?/events", METHOD_GET, .in_room.run = route_events},
    {"/api/rooms/?/seats/?", METHOD_POST, .handler = route_join},
    {"/api/rooms/?/people", METHOD_POST, .handler = route_join},
    {"/api/rooms/?/me", METHOD_GET, .in_room.run = route_caller},
    {"/api/rooms/?/league", METHOD_GET, .in_room.run = route_league, .rate = RATE_CALCULATIONS},
    {"/api/rooms/?/typing", METHOD_POST, .in_room.run = route_typing, .rate = RATE_REACTIONS},
    {"/api/rooms/?/reactions", METHOD_POST, .in_room.run = route_react, .rate = RATE_REACTIONS},
    {"/api/rooms/?/push", METHOD_POST, .in_room = {.run = route_push, .changes = true},
     .rate = RATE_REACTIONS},
    {"/api/rooms/?/record", METHOD_GET, .in_room.run = route_record},
    {"/api/rooms/?/undo", METHOD_GET, .in_room.run = route_undo, .rate = RATE_HINTS},
    {"/api/rooms/?/hint", METHOD_GET, .in_room.run = route_hint, .rate = RATE_HINTS},
    {"/api/rooms/?/chances", METHOD_GET, .in_room.run = route_chances, .rate = RATE_CHANCES},
    {"/api/rooms/?/review", METHOD_GET, .in_room.run = route_review, .rate = RATE_REVIEWS},
    {"/api/rooms/?/replay", METHOD_GET, .in_room.run = route_replay, .rate = RATE_REPLAYS},
    {"/api/check", METHOD_POST, .handler = route_check_upload, .rate = RATE_REPLAYS},
    {"/api/review", METHOD_POST, .handler = route_review_upload, .rate = RATE_REVIEWS},
    {"/api/replay", METHOD_POST, .handler = route_replay_upload, .rate = RATE_REPLAYS},
    {"/api/rooms", METHOD_POST, .handler = route_create, .checks_size = true, .rate = RATE_ROOMS},
    {"/api/codes/?", METHOD_GET, .handler = route_code, .rate = RATE_GUESSES},
    {"/api/server", METHOD_GET, .handler = route_server},
    {"/api/device/keys", METHOD_POST, .handler = route_device_keys},
    {"/api/estimate", METHOD_POST, .handler = route_estimate, .rate = RATE_CALCULATIONS},
    {"/api/qr", METHOD_POST, .handler = route_qr, .rate = RATE_CALCULATIONS},
    {"/api/name-key", METHOD_POST, .handler = route_name_key, .rate = RATE_CALCULATIONS},
    {"/healthz", METHOD_GET, .handler = route_health},
    {"/r/?", METHOD_GET, .handler = route_room_page},
    {"/r/?/", METHOD_GET, .handler = route_room_page},
    {"/tv", METHOD_GET, .handler = route_television},
    {"/js/?/?", METHOD_GET, .handler = route_outdated_script},
};

static const Route FILES = {"files", METHOD_GET, .handler = route_file};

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
    bool has_head = route->method == METHOD_GET && route->in_room.run != route_events;
    return method == route->method || (method == METHOD_HEAD && has_head);
}

static bool takes_record(const char *path) {
    static const char *const PATHS[] = {"/api/check", "/api/review", "/api/replay"};
    for (size_t i = 0; i < sizeof PATHS / sizeof PATHS[0]; i++) {
        if (strcmp(path, PATHS[i]) == 0) {
            return true;
        }
    }
    return false;
}

Uploads routes_uploads(void) {
    return (Uploads){.is_upload = takes_record, .most_bytes = RECORD_MAX_BYTES};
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
    request_label(call->request, &label);
}

/* Refuses the call if its address has spent too much. */
static bool spend(const Call *call, Rate rate) {
    if (quota_spend(call->quota, rate, clock_now())) {
        return true;
    }
    call_refuse(call, STATUS_TOO_FAST, "too many requests from this address; wait a little");
    return false;
}

static void follow(const Call *call, const void *how) {
    const Route *route = how;
    if (route->handler != NULL) {
        route->handler(call);
    } else {
        live_rooms_dispatch(call, &route->in_room);
    }
}

/* A record only goes to a worker. In the backlog, its megabytes would count against no limit. */
static void admit(const Call *call, const Route *route) {
    if (takes_record(route->pattern)) {
        follow(call, route);
    } else {
        backlog_run(call, follow, route);
    }
}

void routes_dispatch(void *context, Request *request, Quota *quota) {
    Call call = {.server = context, .request = request, .quota = quota};
    const Route *route = find_route(&call);
    if (route != NULL) {
        label(&call, route);
    }
    bool may_be_large =
        takes_record(request_path(request)) || (route != NULL && route->checks_size);
    if (request_body_size(request) > MAX_CALL_BYTES && !may_be_large) {
        call_refuse_too_large(&call);
        return;
    }
    if (!spend(&call, RATE_REQUESTS)) {
        return;
    }
    if (route == NULL) {
        call_refuse(&call, STATUS_NOT_FOUND, "there is nothing at this address");
    } else if (!allows(route, request_method(request))) {
        request_set_header(request, "Allow", route->method == METHOD_GET ? "GET" : "POST");
        call_refuse(&call, STATUS_WRONG_METHOD, "this address does not take that method");
    } else if (call.server->stopping) {
        call_refuse(&call, STATUS_NOT_STORED, "the server is stopping");
    } else if (route->rate == RATE_REQUESTS || spend(&call, route->rate)) {
        admit(&call, route);
    }
}
