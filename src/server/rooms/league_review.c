/* For each game: read its record, review it in slices, and wait for a turn to change the room. */
#include "server/rooms/league_review.h"

#include "server/rooms/change.h"
#include "server/rooms/review_job.h"

#include <stdlib.h>
#include <string.h>

/* A worker's while its job is in the pool, and else the event loop's. */
struct LeagueReview {
    Call call; /* It has no request. It finds the room, which may leave memory meanwhile. */
    unsigned game_number;
    StoreRequest reading;
    Job slice;
    Table table;
    Review review;
    enum {
        LEAGUE_READING,
        LEAGUE_REVIEWING,
        LEAGUE_REVIEWED,
        LEAGUE_LEFT_OUT, /* The record is damaged, or too long. */
        LEAGUE_NO_MEMORY,
    } stage;
};

static void clear_game(LeagueReview *job) {
    store_request_clear(&job->reading);
    review_free(&job->review);
    table_free(&job->table);
    *job = (LeagueReview){.call = job->call, .game_number = job->game_number};
}

static void stop(Server *server) {
    clear_game(server->league_review);
    free(server->league_review);
    server->league_review = NULL;
}

static void stop_without_room(const Call *call, Status why) {
    (void)why;
    stop(call->server);
}

static void read_record(LeagueReview *job) {
    const char *text = job->reading.record;
    Record record = {0};
    Problem problem;
    if (text == NULL || !record_read(text, strlen(text), &record, &problem) ||
        record.roll_count > MOST_ROLLS_MEASURED) {
        record_free(&record);
        job->stage = LEAGUE_LEFT_OUT;
        return;
    }
    bool begun = table_open(&job->table, &record) &&
                 review_begin(&job->review, oracle_at_hand(), network_built_in(), &job->table);
    job->stage = begun ? LEAGUE_REVIEWING : LEAGUE_NO_MEMORY;
}

static void work(void *context) {
    LeagueReview *job = context;
    if (job->stage == LEAGUE_READING) {
        read_record(job);
    } else if (review_job_run_slice(&job->review)) {
        job->stage = LEAGUE_REVIEWED;
    }
}

static void begin_next(LiveRoom *live, const Call *call);

static void credit(LiveRoom *live, const Call *call) {
    static const RoomHandler NEXT = {
        .run = begin_next, .without_room = stop_without_room, .changes = true};
    LeagueReview *job = call->server->league_review;
    change_credit_review(live, job->game_number,
                         job->stage == LEAGUE_REVIEWED ? job->review.seats : NULL);
    clear_game(job);
    live_rooms_dispatch(call, &NEXT);
}

static void go_on(void *context) {
    static const RoomHandler CREDIT = {
        .run = credit, .without_room = stop_without_room, .changes = true};
    LeagueReview *job = context;
    Call call = job->call;
    bool goes_on = !call.server->stopping && job->stage != LEAGUE_NO_MEMORY;
    const char *unread = job->stage == LEAGUE_READING ? job->reading.record : NULL;
    bool is_long = unread != NULL && strlen(unread) > LONG_RECORD_BYTES;
    job->slice.lane = is_long ? LANE_LONG : LANE_BACKGROUND;
    if (goes_on && (job->stage == LEAGUE_REVIEWED || job->stage == LEAGUE_LEFT_OUT)) {
        live_rooms_dispatch(&call, &CREDIT);
    } else if (!goes_on || !pool_submit(call.server->pool, &job->slice)) {
        stop(call.server);
    }
}

static void on_record(StoreRequest *request) {
    LeagueReview *job = request->context;
    job->slice = (Job){.run = work, .done = go_on, .context = job, .client = job->call.quota};
    if (request->result == STORE_FAILED) {
        stop(job->call.server);
    } else {
        go_on(job);
    }
}

/* Only a later one, so that a review which could not be stored is not repeated without end. */
static unsigned unreviewed_after(const Room *room, unsigned game_number) {
    for (unsigned i = 0; i < room->unreviewed_count; i++) {
        if (room->unreviewed[i].game_number > game_number) {
            return room->unreviewed[i].game_number;
        }
    }
    return 0;
}

static void begin_next(LiveRoom *live, const Call *call) {
    Server *server = call->server;
    LeagueReview *job = server->league_review;
    job->game_number = unreviewed_after(live->room, job->game_number);
    if (job->game_number == 0 || server->stopping) {
        stop(server);
        return;
    }
    job->reading = (StoreRequest){
        .verb = STORE_RECORD, .game = job->game_number, .done = on_record, .context = job};
    memcpy(job->reading.room, live->id.text, sizeof live->id.text);
    store_submit(server->store, &job->reading);
}

void league_review_begin(LiveRoom *live) {
    Server *server = live->server;
    if (live->room->unreviewed_count == 0 || server->league_review != NULL) {
        return;
    }
    server->league_review = calloc(1, sizeof *server->league_review);
    if (server->league_review != NULL) {
        Call call = {.server = server, .quota = live->quota};
        memcpy(call.words[0], live->id.text, sizeof live->id.text);
        server->league_review->call = call;
        begin_next(live, &call);
    }
}
