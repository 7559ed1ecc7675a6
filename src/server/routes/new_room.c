/* The requests that bring a set-up or a begun game: a new room, and an estimate. */
#include "ai/bots/game_length.h"
#include "play/game/lengths.h"
#include "play/room/fields.h"
#include "present/json/hints.h"
#include "server/rooms/change.h"
#include "server/routes/routes.h"

#include <stdlib.h>
#include <string.h>

enum {
    CODE_TRIES = 8
};

static bool refuse_malformed(const Call *call, const Problem *problem) {
    Verdict verdict = verdict_from_problem(STATUS_MALFORMED, problem);
    call_refuse_with(call, &verdict);
    return false;
}

/* These two refuse the call if `body` is not what they read. */

static bool read_setup(const Call *call, const json_t *body, Setup *setup) {
    if (request_body_size(call->request) > MAX_CALL_BYTES) {
        call_refuse_too_large(call);
        return false;
    }
    *setup = setup_default();
    Problem problem;
    bool read = json_is_object(body) ? setup_read_json(body, setup, &problem) &&
                                           setup_check_bots(oracle_at_hand(), setup, &problem)
                                     : problem_set(&problem, "the body must be a JSON object");
    return read || refuse_malformed(call, &problem);
}

/* The set-up of the game in its `record`. */
static bool read_begun_game(const Call *call, const json_t *body, Setup *setup) {
    const char *text = "";
    Record record;
    Problem problem;
    if (!field_text(body, "record", &text, &problem) ||
        !record_read(text, strlen(text), &record, &problem)) {
        return refuse_malformed(call, &problem);
    }
    *setup = setup_from_record(&record);
    setup->real_die = dice_source_kind_in(&record) == DICE_REAL;
    bool finished = record_is_finished(&record);
    record_free(&record);
    bool read =
        (!finished || field_refuse("record", "that of a game that is not over", &problem)) &&
        field_flag(body, "hints", &setup->hints, &problem) &&
        setup_check_bots(oracle_at_hand(), setup, &problem);
    return read || refuse_malformed(call, &problem);
}

typedef struct {
    Call call;
    json_t *body;
    Setup setup;
    Token host;
    Room *room;
    int tries;
    StoreRequest storing;
} NewRoom;

static void release(NewRoom *new_room) {
    store_request_clear(&new_room->storing);
    room_free(new_room->room);
    json_decref(new_room->body);
    free(new_room);
}

static void on_stored(StoreRequest *request);

/* With a new id, code and secret each time. NULL when memory runs out. */
static Room *make_room(const NewRoom *new_room) {
    Secret for_id = secret_random();
    Secret for_code = secret_random();
    Secret for_dice = secret_random();
    RoomId id = room_id_from(&for_id);
    RoomCode code = room_code_from(&for_code);
    Digest host = digest_of(new_room->host.text);
    const char *text = json_string_value(json_object_get(new_room->body, "record"));
    if (text == NULL) {
        return room_create(id, code, &host, &new_room->setup, &for_dice);
    }
    Record record;
    Problem problem;
    return record_read(text, strlen(text), &record, &problem)
               ? room_create_from(id, code, &host, &record, new_room->setup.hints, &for_dice)
               : NULL;
}

static void try_creating(NewRoom *new_room) {
    store_request_clear(&new_room->storing);
    room_free(new_room->room);
    new_room->room = make_room(new_room);
    if (new_room->room != NULL) {
        room_set_language(new_room->room,
                          language_code(call_language(&new_room->call, new_room->body)));
    }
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
        live_rooms_add(&new_room->call, new_room->room);
        new_room->room = NULL;
    } else {
        call_refuse_unstored(&new_room->call);
    }
    release(new_room);
}

void route_create(const Call *call) {
    json_t *body = call_body(call);
    Setup setup;
    bool has_record = json_object_get(body, "record") != NULL;
    if (!(has_record ? read_begun_game(call, body, &setup) : read_setup(call, body, &setup))) {
        json_decref(body);
        quota_refund(call->quota, RATE_ROOMS);
        return;
    }
    NewRoom *new_room = malloc(sizeof *new_room);
    if (new_room == NULL) {
        json_decref(body);
        call_refuse_unstored(call);
        return;
    }
    Secret host = secret_random();
    *new_room =
        (NewRoom){.call = *call, .body = body, .setup = setup, .host = secret_to_hex(&host)};
    try_creating(new_room);
}

typedef struct {
    Call call;
    Setup setup;
    JsonWriter json;
    Job job;
} EstimateJob;

static void work_out_estimate(void *context) {
    EstimateJob *estimate = context;
    const Setup *setup = &estimate->setup;
    writer_begin_object(&estimate->json, NULL);
    lengths_put_estimate(&estimate->json, setup);
    if (!setup->has_position && !handicaps_are_none(&setup->handicaps)) {
        Position start = setup_position(setup);
        Chances chances = estimate_chances(&setup->rules, &start);
        view_put_seat_chances(&estimate->json, start.seats, &chances);
    }
    writer_end_object(&estimate->json);
}

static void on_estimated(void *context) {
    EstimateJob *estimate = context;
    call_answer(&estimate->call, CODE_OK, &estimate->json);
    writer_release(&estimate->json);
    free(estimate);
}

void route_estimate(const Call *call) {
    json_t *body = call_body(call);
    Setup setup;
    bool read = read_setup(call, body, &setup);
    json_decref(body);
    if (!read) {
        return;
    }
    EstimateJob *estimate = malloc(sizeof *estimate);
    if (estimate != NULL) {
        *estimate = (EstimateJob){
            .call = *call,
            .setup = setup,
            .job = {.run = work_out_estimate,
                    .done = on_estimated,
                    .context = estimate,
                    .lane = LANE_ANSWER,
                    .client = call->quota},
        };
    }
    if (estimate == NULL || !pool_submit(call->server->pool, &estimate->job)) {
        free(estimate);
        call_refuse_busy(call);
    }
}
