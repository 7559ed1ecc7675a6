#include "server/rooms/change.h"

#include "core/rules/notation.h"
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
    LONG_RUN_TIME = 100, /* Shorter, since hints queue with these. */
};

typedef struct {
    LiveRoom *live;
    Room *draft;
    Call call;   /* Its request is NULL when the bots play by themselves. */
    Colour seat; /* The one being joined, or COLOUR_NONE. */
    Token token;
    bool attended;
    int bot_steps;
    Job job;
    StoreRequest storing;
} Change;

static void join(LiveRoom *live, const Call *call);
static void act(LiveRoom *live, const Call *call);
static void act_optimistically(LiveRoom *live, const Call *call);

static const RoomHandler JOIN = {.run = join, .changes = true};
static const RoomHandler ACT = {.run = act, .changes = true};
/* An action names its rev, and the store checks that. So one that succeeds costs no read. */
static const RoomHandler ACT_OPTIMISTICALLY = {
    .run = act_optimistically, .changes = true, .optimistic = true};

static void discard(Change *change) {
    if (change != NULL) {
        store_request_clear(&change->storing);
        room_free(change->draft);
        free(change);
    }
}

/* `call` may be NULL. It is refused if memory runs out. */
static Change *begin(LiveRoom *live, const Call *call) {
    Change *change = malloc(sizeof *change);
    if (change != NULL) {
        *change = (Change){.live = live, .draft = room_draft(live->room), .seat = COLOUR_NONE};
        change->call = call != NULL ? *call : (Call){0};
    }
    if (change != NULL && change->draft != NULL) {
        return change;
    }
    discard(change);
    if (call != NULL) {
        call_refuse_unstored(call);
    }
    return NULL;
}

static void answer_join(const Change *change) {
    streams_mark_seen(change->live, (Caller){.seat = change->seat});
    call_answer_text(&change->call, "token", change->token.text);
}

static void commit(Change *change) {
    LiveRoom *live = change->live;
    Room *before = live->room;
    live->room = change->draft;
    change->draft = before;
    cluster_send_change(live);
    bool is_join = change->seat != COLOUR_NONE;
    if (is_join) {
        answer_join(change);
    }
    streams_send_change(live, before->rev, change->call.request && !is_join ? &change->call : NULL);
}

static void on_stored(StoreRequest *request) {
    Change *change = request->context;
    LiveRoom *live = change->live;
    StoreResult result = request->result;
    bool outdated = result == STORE_CONFLICT || result == STORE_MISSING;
    if (result == STORE_OK) {
        commit(change);
    } else if (change->call.request != NULL && outdated) {
        /* It is judged again, in the room as it is now. */
        live_rooms_dispatch(&change->call, change->seat != COLOUR_NONE ? &JOIN : &ACT);
    } else if (change->call.request != NULL) {
        call_refuse_unstored(&change->call);
    }
    discard(change);
    if (outdated) {
        live_room_reload(live);
    } else {
        /* After a failure the bots wait for the next sweep, or they would spin on a full disk. */
        live_room_end_change(live, result == STORE_OK);
    }
}

bool change_describe_whole(const Room *room, StoreRequest *request) {
    request->verb = STORE_REPLACE;
    snprintf(request->room, sizeof request->room, "%s", room->id.text);
    snprintf(request->code, sizeof request->code, "%s", room->code.text);
    request->rev = room->rev;
    request->game = room->game_number;
    request->finished = room_is_over(room);
    request->state = stored_state(room);
    request->record = stored_record(room);
    return request->state != NULL && request->record != NULL;
}

static bool describe(const Room *before, const Room *after, StoreRequest *request) {
    if (after->reshaped) {
        return change_describe_whole(after, request);
    }
    request->verb = STORE_APPEND;
    memcpy(request->room, after->id.text, sizeof after->id.text);
    request->rev = after->rev;
    request->addition = stored_addition(before, after);
    return request->addition != NULL;
}

/* False, with the call refused and the change gone, if there is nothing that can be stored. */
static bool store(Change *change) {
    LiveRoom *live = change->live;
    change->storing = (StoreRequest){.done = on_stored, .context = change};
    bool has_call = change->call.request != NULL;
    if ((has_call || change->bot_steps > 0) && room_seal(change->draft) &&
        describe(live->room, change->draft, &change->storing)) {
        store_submit(live->server->store, &change->storing);
        return true;
    }
    if (has_call) {
        call_refuse_unstored(&change->call);
    }
    discard(change);
    return false;
}

/* On a worker. It touches nothing but the change and its draft. */
static void play_bots(void *context) {
    Change *change = context;
    Millis until = clock_now() + (change->job.is_extra ? LONG_RUN_TIME : BOT_TIME);
    while (change->bot_steps < BOT_STEPS && clock_now() < until &&
           room_advance(change->draft, change->attended, oracle_at_hand())) {
        change->bot_steps++;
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

static void carry_out(Change *change) {
    LiveRoom *live = change->live;
    change->attended = is_attended(live);
    change->job = (Job){.run = play_bots, .done = on_bots_played, .context = change};
    /* A long run of bots gives way to the rooms where someone waits for an answer. */
    change->job.is_extra = change->call.request == NULL;
    bool with_bots = room_waits_for_bot(change->draft, change->attended) &&
                     pool_submit(live->server->pool, &change->job);
    live->busy = with_bots || store(change);
}

void change_resume_bots(LiveRoom *live) {
    if (!live->busy && !live->server->stopping &&
        room_waits_for_bot(live->room, is_attended(live))) {
        Change *change = begin(live, NULL);
        if (change != NULL) {
            carry_out(change);
        }
    }
}

static void join(LiveRoom *live, const Call *call) {
    Colour colour = 0;
    Problem problem;
    if (!notation_read_colour(call->words[1], &colour, &problem)) {
        call_refuse(call, STATUS_NOT_FOUND, "this room has no such seat");
        return;
    }
    Caller caller = streams_identify_caller(live, call);
    Change *change = begin(live, call);
    if (change == NULL) {
        return;
    }
    change->seat = colour;
    Secret spare_key = secret_random();
    json_t *body = call_body(call);
    Verdict verdict = room_join(change->draft, colour, body, caller, secret_to_hex(&spare_key).text,
                                &change->token);
    json_decref(body);
    if (verdict.status != STATUS_OK) {
        call_refuse_with(call, &verdict);
        discard(change);
    } else if (!change->draft->reshaped) {
        answer_join(change);
        discard(change);
    } else {
        carry_out(change);
    }
}

static void try_action(LiveRoom *live, const Call *call, bool may_be_behind) {
    Caller caller = streams_identify_caller(live, call);
    Change *change = begin(live, call);
    if (change == NULL) {
        return;
    }
    const RoomPresence *presence = &live->presence;
    Surroundings surroundings = {
        .here = presence->here & presence->held,
        .host_gone = ((presence->here | presence->away) >> HOST_PLACE & 1) == 0,
        .new_secret = secret_random,
        .oracle = oracle_at_hand(),
    };
    json_t *body = call_body(call);
    Verdict verdict = room_act(change->draft, body, caller, &surroundings);
    json_decref(body);
    if (verdict.status == STATUS_OK) {
        carry_out(change);
        return;
    }
    discard(change);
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

void change_join(const Call *call) {
    live_rooms_dispatch(call, &JOIN);
}

void change_act(const Call *call) {
    live_rooms_dispatch(call, &ACT_OPTIMISTICALLY);
}
