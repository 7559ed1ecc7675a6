/* Hints and winning chances. A worker gets a copy of all that it needs, so the room plays on. */
#include "present/json/hints.h"
#include "server/rooms/live_rooms.h"
#include "server/routes/routes.h"

#include <stdlib.h>

enum {
    MAX_POSITIONS = 64 /* In one answer. */
};

typedef struct {
    Call call;
    Job job;
    uint64_t rev;
    Rules rules;
    int die;
    size_t first_roll; /* How many had been played at the first position. */
    size_t count;
    Position positions[MAX_POSITIONS];
    JsonWriter answer;
} HintJob;

static void work_out_hint(void *context) {
    HintJob *question = context;
    Hint hint = advice_hint(oracle_at_hand(), network_built_in(), &question->rules,
                            &question->positions[0], question->die);
    writer_begin_object(&question->answer, NULL);
    writer_put_count(&question->answer, "rev", question->rev);
    view_put_hint(&question->answer, &hint);
    writer_end_object(&question->answer);
}

static void work_out_chances(void *context) {
    HintJob *question = context;
    JsonWriter *json = &question->answer;
    writer_begin_object(json, NULL);
    writer_put_count(json, "rev", question->rev);
    writer_begin_array(json, "positions");
    for (size_t i = 0; i < question->count; i++) {
        writer_begin_object(json, NULL);
        writer_put_count(json, "rolls", question->first_roll + i);
        view_put_chances(json, network_built_in(), &question->rules, &question->positions[i]);
        writer_end_object(json);
    }
    writer_end_array(json);
    writer_end_object(json);
}

static void on_worked_out(void *context) {
    HintJob *question = context;
    call_answer(&question->call, CODE_OK, &question->answer);
    writer_release(&question->answer);
    free(question);
}

/* Asks about the positions from the one after `first_roll` rolls on. */
static void ask(const Room *room, const Call *call, size_t first_roll, void (*work)(void *)) {
    HintJob *question = malloc(sizeof *question);
    if (question == NULL) {
        call_refuse_busy(call);
        return;
    }
    const Record *record = &room->game.table.record;
    *question = (HintJob){
        .call = *call,
        .job = {.run = work,
                .done = on_worked_out,
                .context = question,
                .lane = LANE_ANSWER,
                .client = call->quota},
        .rev = room->rev,
        .rules = record->rules,
        .die = record->pending_die,
        .first_roll = first_roll,
    };
    for (size_t roll = first_roll; roll <= record->roll_count && question->count < MAX_POSITIONS;
         roll++) {
        question->positions[question->count++] = table_position_at(&room->game.table, roll);
    }
    if (!pool_submit(call->server->pool, &question->job)) {
        free(question);
        call_refuse_busy(call);
    }
}

/* Refuses the call if not. */
static bool allows_hints(const Room *room, const Call *call) {
    if (!room->setup.hints) {
        call_refuse(call, STATUS_NOT_YOURS, "the host has turned hints off");
    }
    return room->setup.hints;
}

void route_hint(LiveRoom *live, const Call *call) {
    const Room *room = live->room;
    if (!allows_hints(room, call)) {
        return;
    }
    if (table_pending(&room->game.table) != PENDING_MOVE) {
        call_refuse(call, STATUS_AGAINST_RULES, "there is no move to choose");
        return;
    }
    ask(room, call, room->game.table.record.roll_count, work_out_hint);
}

void route_chances(LiveRoom *live, const Call *call) {
    uint64_t played = live->room->game.table.record.roll_count;
    uint64_t from = played;
    bool given = false;
    if (call_parameter(call, "from", &from, &given) && allows_hints(live->room, call)) {
        ask(live->room, call, (size_t)(from < played ? from : played), work_out_chances);
    }
}
