/* An action in a room: a roll, a move, a proposal and the rest. */
#include "server/rooms/change.h"
#include "server/rooms/streams.h"
#include "server/routes/routes.h"

static RoomRoute act;

static const RoomHandler ACT = {.run = act, .changes = true};

/* A rematch stores a game, as a new room does. */
static Verdict pay_for_new_game(const Change *change) {
    bool is_new = change->draft->game_number != change->live->room->game_number;
    if (is_new && !quota_spend(change->call.quota, RATE_ROOMS, clock_now())) {
        return verdict_of(STATUS_TOO_FAST, "too many new games from this address; wait a little");
    }
    return VERDICT_OK;
}

static void try_action(LiveRoom *live, const Call *call, bool may_be_behind) {
    Caller caller = streams_identify_caller(live, call);
    Change *change = change_begin(live, call);
    if (change == NULL) {
        return;
    }
    Surroundings surroundings = change_surroundings(live);
    json_t *body = call_body(call);
    Verdict verdict = room_act(change->draft, body, caller, &surroundings);
    json_decref(body);
    verdict = verdict.status == STATUS_OK ? pay_for_new_game(change) : verdict;
    if (verdict.status == STATUS_OK) {
        change->again = &ACT;
        change_carry_out(change);
        return;
    }
    change_discard(change);
    if (may_be_behind) {
        live_rooms_dispatch(call, &ACT);
    } else {
        call_refuse_with(call, &verdict);
    }
}

static void act(LiveRoom *live, const Call *call) {
    try_action(live, call, false);
}

static void act_optimistically(LiveRoom *live, const Call *call) {
    try_action(live, call, store_is_shared(live->server->store));
}

void route_act(const Call *call) {
    /* An action names its rev, and the store checks that. So one that succeeds costs no read. */
    static const RoomHandler ACT_OPTIMISTICALLY = {
        .run = act_optimistically, .changes = true, .optimistic = true};
    live_rooms_dispatch(call, &ACT_OPTIMISTICALLY);
}
