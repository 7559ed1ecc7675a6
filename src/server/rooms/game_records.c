#include "server/rooms/game_records.h"

#include <stdio.h>
#include <stdlib.h>

bool game_records_choose(const LiveRoom *live, const Call *call, unsigned *game) {
    uint64_t named = live->room->game_number;
    bool given = false;
    if (!call_parameter(call, "game", &named, &given)) {
        return false;
    }
    if (named == 0 || named > live->room->game_number) {
        call_refuse(call, STATUS_NOT_FOUND, "this room has no such game");
        return false;
    }
    *game = (unsigned)named;
    return true;
}

void game_records_fetch(const LiveRoom *live, const Call *call, unsigned game,
                        StoreQueryDone *done) {
    StoreRequest question = {.verb = STORE_RECORD, .game = game};
    snprintf(question.room, sizeof question.room, "%s", live->id.text);
    if (game != live->room->game_number) {
        store_query_send(call, &question, done);
        return;
    }
    question.record = room_record(live->room);
    done(call, &question);
    free(question.record);
}
