/* Reviews and replays, of a room's game or of a record that is sent, and checks of such a record.
 */
#include "server/rooms/game_records.h"
#include "server/rooms/review_job.h"
#include "server/routes/routes.h"

static void begin_job(const Call *call, ReviewJobKind kind, const char *record) {
    if (record == NULL) {
        call_refuse_unstored(call);
    } else {
        review_job_begin(call, kind, record);
    }
}

static void on_record_to_review(const Call *call, const StoreRequest *answer) {
    begin_job(call, JOB_REVIEW, answer->record);
}

static void on_record_to_replay(const Call *call, const StoreRequest *answer) {
    begin_job(call, JOB_REPLAY, answer->record);
}

void route_review(LiveRoom *live, const Call *call) {
    const Room *room = live->room;
    unsigned game = 0;
    if (!game_records_choose(live, call, &game)) {
        return;
    }
    bool is_running =
        game == room->game_number && table_pending(&room->game.table) != PENDING_NOTHING;
    if (is_running && !room->setup.hints) {
        call_refuse(call, STATUS_NOT_YOURS, "hints are off, so the review waits for the end");
    } else {
        game_records_fetch(live, call, game, on_record_to_review);
    }
}

void route_replay(LiveRoom *live, const Call *call) {
    unsigned game = 0;
    if (game_records_choose(live, call, &game)) {
        game_records_fetch(live, call, game, on_record_to_replay);
    }
}

void route_review_upload(const Call *call) {
    review_job_begin(call, JOB_REVIEW, NULL);
}

void route_replay_upload(const Call *call) {
    review_job_begin(call, JOB_REPLAY, NULL);
}

void route_check_upload(const Call *call) {
    review_job_begin(call, JOB_CHECK, NULL);
}
