#include "storage/history/history.h"

#include "base/checksum.h"
#include "base/clock.h"
#include "core/record/identity.h"
#include "storage/history/luck_cache.h"
#include "storage/saves/save.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROLLS_PER_STEP = 8,
    PATIENCE = 4 * SECOND,
};

typedef struct {
    PastGames *past;
    uint32_t network_checksums[NETWORK_KINDS];
    Edits edits;
} Loading;

/* Makes room for one more, doubling whenever `count` is a power of two. NULL without memory. */
static void *grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(items, (count > 0 ? 2 * count : 1) * size) : items;
}

static uint64_t identity_of(const char *path, const Record *record) {
    uint64_t identity = record_identity(record);
    Path file = {""};
    if (identity == 0 && path_follow(path, &file) == 0) {
        return checksum64(file.text, strlen(file.text));
    }
    return identity;
}

static bool is_listed(const PastGames *past, uint64_t identity) {
    for (size_t i = 0; i < past->game_count; i++) {
        if (past->games[i].identity == identity) {
            return true;
        }
    }
    return false;
}

static bool add_game(const Loading *loading, const char *path, time_t ended, const Record *record) {
    PastGames *past = loading->past;
    uint64_t identity = identity_of(path, record);
    if (is_listed(past, identity) || edits_remove_game(&loading->edits, identity)) {
        return true;
    }
    PastGame *games = grow(past->games, past->game_count, sizeof *games);
    if (games == NULL) {
        return false;
    }
    past->games = games;
    Position last = record_position(record);
    PastGame *game = &games[past->game_count++];
    *game = (PastGame){
        .path = strdup(path),
        .identity = identity,
        .ended = ended,
        .practice = record_is_practice(record),
        .winner = position_winner(&last),
        .winners = position_winners(&last),
        .key = luck_key(record, loading->network_checksums[network_kind_for(&record->rules)]),
        .state = record->roll_count > MOST_ROLLS_MEASURED ? LUCK_LEFT_OUT : LUCK_WAITING,
    };
    memcpy(game->seats, record->seats, sizeof game->seats);
    totals_name_seats(game, &loading->edits);
    return game->path != NULL && game->key != 0;
}

static bool add_damaged(PastGames *past, const char *path, const Problem *problem) {
    Damaged *damaged = grow(past->damaged, past->damaged_count, sizeof *damaged);
    if (damaged == NULL) {
        return false;
    }
    past->damaged = damaged;
    damaged[past->damaged_count] = (Damaged){strdup(path), *problem};
    return damaged[past->damaged_count++].path != NULL;
}

static bool add_file(void *context, const char *path, time_t changed) {
    const Loading *loading = context;
    Record record;
    Problem problem;
    if (!save_read(path, &record, &problem)) {
        return add_damaged(loading->past, path, &problem);
    }
    bool added = !record_is_finished(&record) || add_game(loading, path, changed, &record);
    record_free(&record);
    return added;
}

bool history_load(PastGames *past) {
    *past = (PastGames){0};
    Loading loading = {.past = past};
    for (NetworkKind kind = 0; kind < NETWORK_KINDS; kind++) {
        loading.network_checksums[kind] = network_checksum(network_built_in_of(kind));
    }
    if (edits_load(&loading.edits) && save_each(add_file, &loading)) {
        past->totals = totals_count(past->games, past->game_count, &past->totals_count);
    }
    free(loading.edits.items);
    if (past->totals == NULL) {
        history_free(past);
        return false;
    }
    luck_cache_load(past->games, past->game_count);
    for (size_t i = 0; i < past->game_count; i++) {
        past->waiting += past->games[i].state == LUCK_WAITING;
    }
    return true;
}

/* Drops the work on a game that is half done. */
static void stop_measuring(PastGames *past) {
    if (past->measuring != NULL) {
        review_free(&past->review);
        table_free(&past->table);
        past->measuring = NULL;
    }
}

void history_free(PastGames *past) {
    stop_measuring(past);
    for (size_t i = 0; i < past->game_count; i++) {
        free(past->games[i].path);
    }
    for (size_t i = 0; i < past->damaged_count; i++) {
        free(past->damaged[i].path);
    }
    free(past->games);
    free(past->totals);
    free(past->damaged);
    *past = (PastGames){0};
}

bool history_set_removed(const char *path, bool removed, Problem *problem) {
    Record record;
    if (!save_read(path, &record, problem)) {
        return false;
    }
    Edit edit = {.kind = removed ? EDIT_REMOVE : EDIT_RESTORE, .game = identity_of(path, &record)};
    bool finished = record_is_finished(&record);
    record_free(&record);
    return finished ? edits_add(&edit, problem)
                    : problem_set(problem, N_("only a finished game is in the history"));
}

bool history_merge(const char *name, const char *into, Problem *problem) {
    Edit edit = {.kind = EDIT_MERGE};
    if (!seat_read(name, &edit.name, problem) || !seat_read(into, &edit.into, problem)) {
        return false;
    }
    if (edit.name.kind != SEAT_PERSON || edit.into.kind != SEAT_PERSON) {
        return problem_set(problem, N_("only people's names can be merged"));
    }
    return edits_add(&edit, problem);
}

bool history_open(const PastGame *game, Table *table, Problem *problem) {
    Record record;
    return save_read(game->path, &record, problem) &&
           (table_open(table, &record) || problem_set(problem, N_("there is not enough memory")));
}

static void begin_next(PastGames *past) {
    PastGame *game = past->games;
    while (game->state != LUCK_WAITING) {
        game++;
    }
    Problem problem;
    if (history_open(game, &past->table, &problem)) {
        if (review_begin(&past->review, oracle_at_hand(), network_built_in(), &past->table)) {
            past->measuring = game;
            return;
        }
        table_free(&past->table);
    }
    game->state = LUCK_LEFT_OUT;
    past->waiting--;
}

void history_step(PastGames *past) {
    if (past->measuring == NULL && past->waiting > 0) {
        begin_next(past);
    }
    PastGame *game = past->measuring;
    if (game == NULL || !review_step(&past->review, ROLLS_PER_STEP)) {
        return;
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const SeatReview *seat = &past->review.seats[colour];
        game->luck[colour] = (float)(seat->luck + seat->others_luck);
    }
    game->state = LUCK_KNOWN;
    past->waiting--;
    stop_measuring(past);
    luck_cache_store(past->games, past->game_count);
}

void history_measure(PastGames *past, void (*on_game)(void *context, size_t done), void *context) {
    Millis end = clock_now() + PATIENCE;
    for (size_t done = 0; past->waiting > 0 && clock_now() < end; done++) {
        on_game(context, done);
        do {
            history_step(past);
        } while (past->measuring != NULL);
    }
}
