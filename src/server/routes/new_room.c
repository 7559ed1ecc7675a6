/* The requests that bring a set-up: a new room, and an estimate. */
#include "ai/bots/game_length.h"
#include "server/rooms/change.h"
#include "server/routes/routes.h"

#include <stdlib.h>

enum {
    CODE_TRIES = 8
};

/* Refuses the call if its body is no set-up. */
static bool read_plan(const Call *call, Plan *plan) {
    *plan = plan_default();
    json_t *body = call_body(call);
    Problem problem;
    bool read = json_is_object(body)
                    ? plan_read(body, plan, &problem) && plan_check_bots(plan, &problem)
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
    Plan plan;
    Token host;
    Room *room;
    int tries;
    StoreRequest storing;
} Founding;

static void end_founding(Founding *founding) {
    store_request_clear(&founding->storing);
    room_free(founding->room);
    free(founding);
}

static void on_founded(StoreRequest *request);

static void try_founding(Founding *founding) {
    store_request_clear(&founding->storing);
    room_free(founding->room);
    Secret for_id = secret_random();
    Secret for_code = secret_random();
    Secret for_dice = secret_random();
    Digest host = digest_of(founding->host.text);
    founding->room = room_create(room_id_from(&for_id), room_code_from(&for_code), &host,
                                 &founding->plan, &for_dice);
    founding->storing = (StoreRequest){.done = on_founded, .context = founding};
    if (founding->room != NULL && change_describe_whole(founding->room, &founding->storing)) {
        store_submit(founding->call.server->store, &founding->storing);
    } else {
        call_refuse_unstored(&founding->call);
        end_founding(founding);
    }
}

static void on_founded(StoreRequest *request) {
    Founding *founding = request->context;
    if (request->result == STORE_CONFLICT && ++founding->tries < CODE_TRIES) {
        try_founding(founding);
        return;
    }
    if (request->result == STORE_OK) {
        Json json = {0};
        json_begin_object(&json, NULL);
        json_put_text(&json, "room", founding->room->id.text);
        json_put_text(&json, "host", founding->host.text);
        json_end_object(&json);
        call_answer(&founding->call, CODE_CREATED, &json);
        json_release(&json);
        hall_admit(founding->call.server, founding->room);
        founding->room = NULL;
    } else {
        call_refuse_unstored(&founding->call);
    }
    end_founding(founding);
}

void route_create(const Call *call) {
    Plan plan;
    if (!call_spend(call, RATE_ROOMS)) {
        return;
    }
    if (!read_plan(call, &plan)) {
        quota_refund(call->quota, RATE_ROOMS);
        return;
    }
    Founding *founding = malloc(sizeof *founding);
    if (founding == NULL) {
        call_refuse_unstored(call);
        return;
    }
    Secret host = secret_random();
    *founding = (Founding){.call = *call, .plan = plan, .host = secret_to_hex(&host)};
    try_founding(founding);
}

typedef struct {
    Call call;
    Rules rules;
    Position start;
    int rolls;
    Job job;
} Estimate;

static void estimate(void *context) {
    Estimate *sum = context;
    sum->rolls = estimate_rolls(&sum->rules, &sum->start);
}

static void on_estimated(void *context) {
    Estimate *sum = context;
    Json json = {0};
    json_begin_object(&json, NULL);
    json_put_count(&json, "rolls", (uint64_t)sum->rolls);
    json_end_object(&json);
    call_answer(&sum->call, CODE_OK, &json);
    json_release(&json);
    free(sum);
}

void route_estimate(const Call *call) {
    Plan plan;
    if (!call_spend(call, RATE_SUMS) || !read_plan(call, &plan)) {
        return;
    }
    Estimate *sum = malloc(sizeof *sum);
    if (sum != NULL) {
        *sum = (Estimate){
            .call = *call,
            .rules = plan.setup.rules,
            .start = setup_position(&plan.setup),
            .job = {.run = estimate, .done = on_estimated, .context = sum, .is_extra = true},
        };
    }
    if (sum == NULL || !pool_submit(call->server->pool, &sum->job)) {
        free(sum);
        call_refuse_busy(call);
    }
}
