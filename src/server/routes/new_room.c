/* The requests that bring a set-up: a new room, and an estimate. */
#include "ai/bots/game_length.h"
#include "server/rooms/change.h"
#include "server/routes/routes.h"

#include <stdlib.h>

enum {
    CODE_TRIES = 8
};

/* Refuses the call if its body is no set-up. */
static bool read_setup(const Call *call, Setup *setup) {
    *setup = setup_default();
    json_t *body = call_body(call);
    Problem problem;
    bool read = json_is_object(body) ? setup_read_json(body, setup, &problem) &&
                                           setup_check_bots(oracle_at_hand(), setup, &problem)
                                     : problem_set(&problem, "the body must be a JSON object");
    json_decref(body);
    if (!read) {
        Verdict verdict = verdict_from_problem(STATUS_MALFORMED, &problem);
        call_refuse_with(call, &verdict);
    }
    return read;
}

typedef struct {
    Call call;
    Setup setup;
    Token host;
    Room *room;
    int tries;
    StoreRequest storing;
} NewRoom;

static void release(NewRoom *new_room) {
    store_request_clear(&new_room->storing);
    room_free(new_room->room);
    free(new_room);
}

static void on_stored(StoreRequest *request);

static void try_creating(NewRoom *new_room) {
    store_request_clear(&new_room->storing);
    room_free(new_room->room);
    Secret for_id = secret_random();
    Secret for_code = secret_random();
    Secret for_dice = secret_random();
    Digest host = digest_of(new_room->host.text);
    new_room->room = room_create(room_id_from(&for_id), room_code_from(&for_code), &host,
                                 &new_room->setup, &for_dice);
    new_room->storing = (StoreRequest){.done = on_stored, .context = new_room};
    if (new_room->room != NULL && change_describe_whole(new_room->room, &new_room->storing)) {
        store_submit(new_room->call.server->store, &new_room->storing);
    } else {
        call_refuse_unstored(&new_room->call);
        release(new_room);
    }
}

static void on_stored(StoreRequest *request) {
    NewRoom *new_room = request->context;
    if (request->result == STORE_CONFLICT && ++new_room->tries < CODE_TRIES) {
        try_creating(new_room);
        return;
    }
    if (request->result == STORE_OK) {
        JsonWriter json = {0};
        writer_begin_object(&json, NULL);
        writer_put_text(&json, "room", new_room->room->id.text);
        writer_put_text(&json, "host", new_room->host.text);
        writer_end_object(&json);
        call_answer(&new_room->call, CODE_CREATED, &json);
        writer_release(&json);
        live_rooms_add(new_room->call.server, new_room->room);
        new_room->room = NULL;
    } else {
        call_refuse_unstored(&new_room->call);
    }
    release(new_room);
}

void route_create(const Call *call) {
    Setup setup;
    if (!read_setup(call, &setup)) {
        quota_refund(call->quota, RATE_ROOMS);
        return;
    }
    NewRoom *new_room = malloc(sizeof *new_room);
    if (new_room == NULL) {
        call_refuse_unstored(call);
        return;
    }
    Secret host = secret_random();
    *new_room = (NewRoom){.call = *call, .setup = setup, .host = secret_to_hex(&host)};
    try_creating(new_room);
}

typedef struct {
    Call call;
    Rules rules;
    Position start;
    int rolls;
    Job job;
} EstimateJob;

static void work_out_estimate(void *context) {
    EstimateJob *estimate = context;
    estimate->rolls = estimate_rolls(&estimate->rules, &estimate->start);
}

static void on_estimated(void *context) {
    EstimateJob *estimate = context;
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_count(&json, "rolls", (uint64_t)estimate->rolls);
    writer_end_object(&json);
    call_answer(&estimate->call, CODE_OK, &json);
    writer_release(&json);
    free(estimate);
}

void route_estimate(const Call *call) {
    Setup setup;
    if (!read_setup(call, &setup)) {
        return;
    }
    EstimateJob *estimate = malloc(sizeof *estimate);
    if (estimate != NULL) {
        *estimate = (EstimateJob){
            .call = *call,
            .rules = setup.rules,
            .start = setup_position(&setup),
            .job = {.run = work_out_estimate,
                    .done = on_estimated,
                    .context = estimate,
                    .is_extra = true},
        };
    }
    if (estimate == NULL || !pool_submit(call->server->pool, &estimate->job)) {
        free(estimate);
        call_refuse_busy(call);
    }
}
