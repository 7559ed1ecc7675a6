/* A room's league. The standings are in memory, and a page of games is read from the stored records
 * on a worker, since a record may be long. */
#include "play/room/league.h"
#include "server/rooms/league_review.h"
#include "server/routes/routes.h"

#include <stdlib.h>
#include <string.h>

enum {
    PAGE_OF_USUAL_GAMES = 256 * 1024 /* In bytes of records. */
};

typedef struct {
    Call call;
    JsonWriter answer;
    StoreRequest reading;
    Job job;
} LeagueQuery;

static void release(LeagueQuery *query) {
    writer_release(&query->answer);
    store_request_clear(&query->reading);
    free(query);
}

static void put_games(void *context) {
    LeagueQuery *query = context;
    writer_begin_array(&query->answer, "games");
    for (size_t i = 0; i < query->reading.game_count; i++) {
        const StoredGame *game = &query->reading.games[i];
        league_put_game(&query->answer, game->number, game->finished_at * SECOND, game->record);
    }
    writer_end_array(&query->answer);
    writer_end_object(&query->answer);
}

static void on_games_put(void *context) {
    LeagueQuery *query = context;
    call_answer(&query->call, CODE_OK, &query->answer);
    release(query);
}

static void on_games_read(StoreRequest *request) {
    LeagueQuery *query = request->context;
    size_t size = 0;
    for (size_t i = 0; request->result == STORE_OK && i < request->game_count; i++) {
        size += strlen(request->games[i].record);
    }
    query->job = (Job){.run = put_games,
                       .done = on_games_put,
                       .context = query,
                       .lane = size > PAGE_OF_USUAL_GAMES ? LANE_LONG : LANE_ANSWER,
                       .client = query->call.quota};
    if (request->result == STORE_FAILED) {
        call_refuse_unstored(&query->call);
        release(query);
    } else if (!pool_submit(query->call.server->pool, &query->job)) {
        call_refuse_busy(&query->call);
        release(query);
    }
}

void route_league(LiveRoom *live, const Call *call) {
    uint64_t before = UINT64_MAX;
    bool given = false;
    if (!call_parameter(call, "before", &before, &given)) {
        return;
    }
    LeagueQuery *query = malloc(sizeof *query);
    if (query == NULL) {
        call_refuse_unstored(call);
        return;
    }
    /* A game that ends meanwhile is left out, as it is from the standings. */
    unsigned first_uncounted = league_game_count(live->room) + 1;
    *query = (LeagueQuery){
        .call = *call,
        .reading = {.verb = STORE_FINISHED_GAMES,
                    .game = before < first_uncounted ? (unsigned)before : first_uncounted,
                    .done = on_games_read,
                    .context = query},
    };
    memcpy(query->reading.room, live->id.text, sizeof live->id.text);
    writer_begin_object(&query->answer, NULL);
    league_put(&query->answer, live->room);
    store_submit(call->server->store, &query->reading);
    league_review_begin(live);
}
