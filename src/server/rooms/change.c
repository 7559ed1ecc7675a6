#include "server/rooms/change.h"

#include "play/room/league.h"
#include "play/room/stored.h"
#include "server/rooms/cluster.h"
#include "server/rooms/streams.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What the bots may do in one change. They go on in the next. */
enum {
    BOT_STEPS = 500,
    BOT_TIME = 400,
    LONG_RUN_TIME = 100, /* Without a call. Shorter, since one may be waiting for the room. */
    SLICE_TIME = 2,
};

void change_discard(Change *change) {
    if (change != NULL) {
        store_request_clear(&change->storing);
        room_free(change->draft);
        free(change);
    }
}

Change *change_begin(LiveRoom *live, const Call *call) {
    Change *change = malloc(sizeof *change);
    if (change != NULL) {
        *change = (Change){.live = live, .draft = room_draft(live->room), .seat = COLOUR_NONE};
        change->call = call != NULL ? *call : (Call){0};
    }
    if (change != NULL && change->draft != NULL) {
        return change;
    }
    change_discard(change);
    if (call != NULL && call->request != NULL) {
        call_refuse_unstored(call);
    }
    return NULL;
}

static void end_edit(const Change *change) {
    if (change->edit->done != NULL) {
        change->edit->done(change->live, &change->call);
    }
}

static void commit(Change *change) {
    LiveRoom *live = change->live;
    Room *before = live->room;
    live->room = change->draft;
    change->draft = before;
    cluster_send_change(live);
    const Call *wants_view = NULL;
    if (change->answer != NULL) {
        change->answer(change);
    } else if (change->call.request != NULL) {
        wants_view = &change->call;
    }
    streams_send_change(live, before->rev, wants_view);
}

static void on_stored(StoreRequest *request) {
    Change *change = request->context;
    LiveRoom *live = change->live;
    StoreResult result = request->result;
    bool outdated = result == STORE_CONFLICT || result == STORE_MISSING;
    if (result == STORE_OK) {
        commit(change);
    } else if (change->again != NULL && outdated) {
        /* It is judged again, in the room as it is now. */
        live_rooms_dispatch(&change->call, change->again);
    } else if (change->call.request != NULL) {
        call_refuse_unstored(&change->call);
    }
    change_discard(change);
    if (outdated) {
        live_room_reload(live);
    } else {
        /* After a failure the bots wait for the next sweep, or they would spin on a full disk. */
        live_room_end_change(live, result == STORE_OK);
    }
}

static bool describe_state(const Room *room, StoreRequest *request) {
    snprintf(request->room, sizeof request->room, "%s", room->id.text);
    request->rev = room->rev;
    request->game = room->game_number;
    request->named = room->name[0] != '\0';
    request->state = stored_state(room);
    return request->state != NULL;
}

bool change_describe_whole(const Room *room, StoreRequest *request) {
    request->verb = STORE_REPLACE;
    snprintf(request->code, sizeof request->code, "%s", room->code.text);
    request->finished = room_is_over(room);
    request->record = stored_record(room);
    return request->record != NULL && describe_state(room, request);
}

static bool describe(const Room *before, const Room *after, StoreRequest *request) {
    if (after->reshaped && !stored_record_goes_on(before, after)) {
        return change_describe_whole(after, request);
    }
    request->verb = after->reshaped ? STORE_AMEND : STORE_APPEND;
    memcpy(request->room, after->id.text, sizeof after->id.text);
    request->rev = after->rev;
    request->addition = stored_addition(before, after);
    return request->addition != NULL && (!after->reshaped || describe_state(after, request));
}

/* False, with the call refused and the change gone, if there is nothing that can be stored. */
static bool store(Change *change) {
    LiveRoom *live = change->live;
    change->storing = (StoreRequest){.done = on_stored, .context = change};
    bool has_call = change->call.request != NULL;
    if ((has_call || change->must_store || change->bot_steps > 0) &&
        room_seal(change->draft, clock_wall()) &&
        describe(live->room, change->draft, &change->storing)) {
        store_submit(live->server->store, &change->storing);
        return true;
    }
    if (has_call) {
        call_refuse_unstored(&change->call);
    }
    change_discard(change);
    return false;
}

/* On a worker. It touches nothing but the change and its draft. */
static void play_bots(void *context) {
    Change *change = context;
    Millis slice_until = clock_now() + SLICE_TIME;
    while (change->bot_steps < BOT_STEPS &&
           room_advance(change->draft, change->attended, oracle_at_hand())) {
        change->bot_steps++;
        Millis now = clock_now();
        if (now >= slice_until) {
            change->job.has_more =
                now < change->bots_until && room_has_own_step(change->draft, change->attended);
            return;
        }
    }
}

static void on_bots_played(void *context) {
    Change *change = context;
    LiveRoom *live = change->live;
    if (!store(change)) {
        live_room_end_change(live, false);
    }
}

static bool is_attended(const LiveRoom *live) {
    return ((live->presence.here | live->presence.away) & live->presence.held) != 0;
}

/* Whether the bots will stop for a person. */
static bool has_person_waiting(const Room *room) {
    return (room_held(room) & ~room->game.stand_ins) != 0;
}

void change_carry_out(Change *change) {
    LiveRoom *live = change->live;
    bool has_call = change->call.request != NULL;
    live->quota = has_call ? change->call.quota : live->quota;
    change->attended = is_attended(live);
    change->bots_until = clock_now() + (has_call ? BOT_TIME : LONG_RUN_TIME);
    change->job = (Job){.run = play_bots,
                        .done = on_bots_played,
                        .context = change,
                        .lane = has_person_waiting(change->draft) ? LANE_TURN : LANE_BACKGROUND,
                        .client = live->quota};
    bool with_bots = room_has_own_step(change->draft, change->attended) &&
                     pool_submit(live->server->pool, &change->job);
    live->busy = with_bots || store(change);
}

Surroundings change_surroundings(const LiveRoom *live) {
    const RoomPresence *presence = &live->presence;
    return (Surroundings){
        .here = presence->here & presence->held,
        .attended = is_attended(live),
        .host_gone = ((presence->here | presence->away) >> HOST_PLACE & 1) == 0,
        .now = clock_wall(),
        .new_secret = secret_random,
        .oracle = oracle_at_hand(),
    };
}

void change_resume_bots(LiveRoom *live) {
    if (live->busy || live->server->stopping) {
        return;
    }
    Surroundings surroundings = change_surroundings(live);
    bool is_due = room_is_due(live->room, &surroundings);
    if (!is_due && !room_has_own_step(live->room, is_attended(live))) {
        return;
    }
    Change *change = change_begin(live, NULL);
    if (change == NULL) {
        return;
    }
    if (is_due) {
        change->must_store = true;
        room_pass_time(change->draft, &surroundings);
    }
    change_carry_out(change);
}

void change_credit_review(LiveRoom *live, unsigned game_number, const SeatReview *seats) {
    Change *change = change_begin(live, NULL);
    if (change == NULL || !league_credit_review(change->draft, game_number, seats)) {
        change_discard(change);
        return;
    }
    change->must_store = true;
    change_carry_out(change);
}

void change_edit(LiveRoom *live, const Call *call, const RoomEdit *edit) {
    Change *change = change_begin(live, call);
    if (change == NULL) {
        return;
    }
    change->edit = edit;
    change->answer = end_edit;
    change->again = edit->again;
    change->must_store = true;
    Verdict verdict = edit->apply(live, call, change->draft);
    if (verdict.status == STATUS_OK && change->draft->reshaped) {
        live->busy = store(change);
        return;
    }
    if (verdict.status == STATUS_OK) {
        end_edit(change);
    } else if (call->request != NULL) {
        call_refuse_with(call, &verdict);
    }
    change_discard(change);
}
