/* Someone takes a seat, asks for one, or comes to watch. */
#include "core/rules/notation.h"
#include "server/rooms/change.h"
#include "server/rooms/streams.h"
#include "server/routes/routes.h"

#include <string.h>

static RoomRoute join;

static const RoomHandler JOIN = {.run = join, .changes = true};

static void answer_join(const Change *change) {
    const Joined *joined = &change->joined;
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    if (joined->request != 0) {
        writer_put_count(&json, "request", joined->request);
    } else {
        writer_put_count(&json, "person", joined->person);
    }
    if (joined->token.text[0] != '\0') {
        streams_mark_seen(change->live, (Caller){.seat = change->seat});
        writer_put_text(&json, "token", joined->token.text);
    }
    writer_end_object(&json);
    call_answer(&change->call, joined->request != 0 ? CODE_ACCEPTED : CODE_OK, &json);
    writer_release(&json);
}

/* A repeat changes nothing, and so costs nothing. */
static Verdict spend_on_newcomer(const Change *change) {
    bool is_newcomer = change->draft->reshaped && change->joined.token.text[0] == '\0';
    if (is_newcomer && !quota_spend(change->call.quota, RATE_NEWCOMERS, clock_now())) {
        return verdict_of(STATUS_TOO_FAST, "too many requests from this address; wait a little");
    }
    return VERDICT_OK;
}

static void join(LiveRoom *live, const Call *call) {
    Colour colour = COLOUR_NONE;
    Problem problem;
    bool names_seat = strstr(request_path(call->request), "/seats/") != NULL;
    if (names_seat && !notation_read_colour(call->words[1], &colour, &problem)) {
        call_refuse(call, STATUS_NOT_FOUND, "this room has no such seat");
        return;
    }
    Caller caller = streams_identify_caller(live, call);
    Change *change = change_begin(live, call);
    if (change == NULL) {
        return;
    }
    change->answer = answer_join;
    change->again = &JOIN;
    change->seat = colour;
    Secret spare_key = secret_random();
    json_t *body = call_body(call);
    Verdict verdict = room_join(change->draft, colour, body, caller, secret_to_hex(&spare_key).text,
                                clock_wall(), &change->joined);
    json_decref(body);
    verdict = verdict.status == STATUS_OK ? spend_on_newcomer(change) : verdict;
    if (verdict.status != STATUS_OK) {
        call_refuse_with(call, &verdict);
        change_discard(change);
    } else if (!change->draft->reshaped) {
        answer_join(change);
        change_discard(change);
    } else {
        change_carry_out(change);
    }
}

void route_join(const Call *call) {
    live_rooms_dispatch(call, &JOIN);
}
