/* Reviews and replays, of a room's game or of a record that is sent. */
#include "server/rooms/games.h"
#include "server/rooms/review_job.h"
#include "server/routes/routes.h"

#include <string.h>

static void study_stored(const Call *call, StudyKind kind, const char *record) {
    if (record == NULL) {
        call_refuse_unstored(call);
    } else {
        study_begin(call, kind, record, strlen(record));
    }
}

static void on_record_to_review(const Call *call, const StoreRequest *answer) {
    study_stored(call, STUDY_REVIEW, answer->record);
}

static void on_record_to_replay(const Call *call, const StoreRequest *answer) {
    study_stored(call, STUDY_REPLAY, answer->record);
}

static void review(LiveRoom *live, const Call *call) {
    const Room *room = live->room;
    unsigned game = 0;
    if (!games_choose(live, call, &game)) {
        return;
    }
    bool is_running = game == room->game && table_owed(&room->table) != OWED_NOTHING;
    if (is_running && !room->plan.hints) {
        call_refuse(call, STATUS_NOT_YOURS, "hints are off, so the review waits for the end");
    } else {
        games_fetch(live, call, game, on_record_to_review);
    }
}

static void replay(LiveRoom *live, const Call *call) {
    unsigned game = 0;
    if (games_choose(live, call, &game)) {
        games_fetch(live, call, game, on_record_to_replay);
    }
}

void route_review(const Call *call) {
    static const Visit VISIT = {.visit = review};
    if (call_spend(call, RATE_REVIEWS)) {
        hall_visit(call, &VISIT);
    }
}

void route_replay(const Call *call) {
    static const Visit VISIT = {.visit = replay};
    if (call_spend(call, RATE_REPLAYS)) {
        hall_visit(call, &VISIT);
    }
}

void route_review_upload(const Call *call) {
    if (call_spend(call, RATE_REVIEWS)) {
        study_begin(call, STUDY_REVIEW, request_body(call->request),
                    request_body_size(call->request));
    }
}

void route_replay_upload(const Call *call) {
    if (call_spend(call, RATE_REPLAYS)) {
        study_begin(call, STUDY_REPLAY, request_body(call->request),
                    request_body_size(call->request));
    }
}
