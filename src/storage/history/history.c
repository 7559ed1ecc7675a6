#include "storage/history/history.h"

#include "base/clock.h"
#include "storage/history/luck_cache.h"
#include "storage/saves/save.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROLLS_MEASURED = 3000,
    ROLLS_PER_STEP = 8,
    PATIENCE = 4 * SECOND,
};

typedef struct {
    PastGames *past;
    uint32_t network_checksum;
} Loading;

static bool same_seat(const Seat *a, const Seat *b) {
    return a->kind == b->kind && strcmp(a->name, b->name) == 0;
}

/* Makes room for one more, doubling whenever `count` is a power of two. NULL without memory. */
static void *grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    return full ? realloc(items, (count > 0 ? 2 * count : 1) * size) : items;
}

static NameTotals *totals_of(PastGames *past, const Seat *seat) {
    for (size_t i = 0; i < past->totals_count; i++) {
        if (same_seat(&past->totals[i].seat, seat)) {
            return &past->totals[i];
        }
    }
    NameTotals *totals = grow(past->totals, past->totals_count, sizeof *totals);
    if (totals == NULL) {
        return NULL;
    }
    past->totals = totals;
    totals[past->totals_count] = (NameTotals){.seat = *seat};
    return &totals[past->totals_count++];
}

static bool sat_earlier(const Seat seats[COLOUR_COUNT], Colour colour) {
    for (Colour earlier = 0; earlier < colour; earlier++) {
        if (same_seat(&seats[earlier], &seats[colour])) {
            return true;
        }
    }
    return false;
}

static bool count_game(PastGames *past, const PastGame *game) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (game->seats[colour].kind == SEAT_EMPTY) {
            continue;
        }
        NameTotals *named = totals_of(past, &game->seats[colour]);
        if (named == NULL) {
            return false;
        }
        named->games += !sat_earlier(game->seats, colour);
        named->wins += colour == game->winner;
    }
    return true;
}

static bool add_game(const Loading *loading, const char *path, time_t ended, const Record *record) {
    PastGames *past = loading->past;
    PastGame *games = grow(past->games, past->game_count, sizeof *games);
    if (games == NULL) {
        return false;
    }
    past->games = games;
    Position last = record_position(record);
    PastGame *game = &games[past->game_count++];
    *game = (PastGame){
        .path = strdup(path),
        .ended = ended,
        .winner = last.done_count > 0 ? last.done[0] : COLOUR_NONE,
        .key = luck_key(record, loading->network_checksum),
        .state = record->roll_count > MOST_ROLLS_MEASURED ? LUCK_LEFT_OUT : LUCK_WAITING,
    };
    memcpy(game->seats, record->seats, sizeof game->seats);
    return game->path != NULL && game->key != 0 && count_game(past, game);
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

static int most_wins_first(const void *a, const void *b) {
    const NameTotals *first = a;
    const NameTotals *second = b;
    if (first->seat.kind != second->seat.kind) {
        return first->seat.kind == SEAT_PERSON ? -1 : 1;
    }
    if (first->wins != second->wins) {
        return first->wins > second->wins ? -1 : 1;
    }
    return strcmp(first->seat.name, second->seat.name);
}

bool history_load(PastGames *past) {
    *past = (PastGames){0};
    if (!save_each(add_file, &(Loading){past, network_checksum(network_built_in())})) {
        history_free(past);
        return false;
    }
    if (past->totals_count > 0) {
        qsort(past->totals, past->totals_count, sizeof *past->totals, most_wins_first);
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

bool history_luck_of(const PastGame *game, const Seat *seat, float *luck) {
    float sum = 0;
    int count = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (same_seat(&game->seats[colour], seat)) {
            sum += game->luck[colour];
            count++;
        }
    }
    *luck = count > 0 ? sum / (float)count : 0;
    return count > 0;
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
