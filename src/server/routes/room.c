/* The requests under /api/rooms/ID. */
#include "play/room/view.h"
#include "server/rooms/cluster.h"
#include "server/rooms/game_records.h"
#include "server/rooms/old_pages.h"
#include "server/rooms/reactions.h"
#include "server/rooms/room_presence.h"
#include "server/rooms/streams.h"
#include "server/routes/routes.h"

#include <string.h>

/* Ends the object that `json` has begun, and releases it. */
static void answer_object(const Call *call, JsonWriter *json) {
    writer_end_object(json);
    call_answer(call, CODE_OK, json);
    writer_release(json);
}

void route_view(LiveRoom *live, const Call *call) {
    uint64_t since = 0;
    bool with_log = false;
    if (!call_parameter(call, "since", &since, &with_log) ||
        (with_log && old_page_refuse(live, call))) {
        return;
    }
    streams_identify_caller(live, call);
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    if (with_log && since == live->room->rev && request_is_lean(call->request)) {
        room_put_brief_view(&json, live->room);
    } else {
        room_put_view(&json, live->room, with_log ? &since : NULL);
    }
    /* For a client whose stream does not get through. */
    char wanted[WORD_SIZE];
    if (request_parameter(call->request, "presence", wanted, sizeof wanted)) {
        room_presence_put(&json, "presence", live);
    }
    answer_object(call, &json);
}

void route_caller(LiveRoom *live, const Call *call) {
    RoomCredential credential = room_credential(&live->id, call_bearer(call));
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    room_put_caller(&json, live->room, &credential);
    answer_object(call, &json);
}

void route_typing(LiveRoom *live, const Call *call) {
    json_t *body = call_body(call);
    bool on = !json_is_false(json_object_get(body, "on"));
    unsigned typist = (unsigned)json_integer_value(json_object_get(body, "typist"));
    json_decref(body);
    Text detail = text_format("%u%s", typist, on ? "" : " off");
    streams_note_typing(live, detail.text);
    cluster_send_note(live, NOTE_TYPING, detail.text);
    call_answer_nothing(call);
}

void route_events(LiveRoom *live, const Call *call) {
    uint64_t since = SINCE_UNKNOWN;
    bool given = false;
    /* The header wins: a browser that reconnects by itself repeats its first address. */
    if (!old_page_refuse(live, call) && call_parameter(call, "since", &since, &given) &&
        call_header_number(call, "Last-Event-ID", &since)) {
        char word[WORD_SIZE];
        bool big_screen = request_parameter(call->request, "big_screen", word, sizeof word);
        streams_subscribe(live, call, since, big_screen);
    }
}

void route_react(LiveRoom *live, const Call *call) {
    Caller caller = streams_identify_caller(live, call);
    json_t *body = call_body(call);
    Reaction reaction = reaction_from_word(json_string_value(json_object_get(body, "reaction")));
    json_decref(body);
    if (!caller_is_known(caller)) {
        call_refuse(call, STATUS_NO_TOKEN, "a reaction needs a seat's token");
    } else if (reaction == REACTION_COUNT) {
        call_refuse(call, STATUS_MALFORMED, "the body must have a known \"reaction\"");
    } else if (caller.person == NOBODY) {
        call_refuse(call, STATUS_NOT_YOURS, "a reaction needs a seat's token");
    } else if (caller.seat == COLOUR_NONE) {
        reactions_send_from_spectator(live, caller.person, reaction);
        call_answer_nothing(call);
    } else {
        reactions_send_from_seat(live, caller.seat, reaction);
        call_answer_nothing(call);
    }
}

static void send_record(const Call *call, const StoreRequest *answer) {
    const char *record = answer->record;
    if (record == NULL) {
        call_refuse_unstored(call);
        return;
    }
    Text name =
        text_format("attachment; filename=\"game-%.6s-%u.covece\"", call->words[0], answer->game);
    request_set_header(call->request, "Content-Disposition", name.text);
    request_answer(call->request, CODE_OK, "text/plain; charset=utf-8", record, strlen(record));
}

void route_record(LiveRoom *live, const Call *call) {
    unsigned game = 0;
    if (game_records_choose(live, call, &game)) {
        game_records_fetch(live, call, game, send_record);
    }
}
