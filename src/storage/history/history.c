#include "storage/history/history.h"

#include "storage/history/luck.h"
#include "storage/saves/save.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROLLS_MEASURED = 3000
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

static Regular *find_regular(PastGames *past, const Seat *seat) {
    for (size_t i = 0; i < past->regular_count; i++) {
        if (same_seat(&past->regulars[i].seat, seat)) {
            return &past->regulars[i];
        }
    }
    Regular *regulars = grow(past->regulars, past->regular_count, sizeof *regulars);
    if (regulars == NULL) {
        return NULL;
    }
    past->regulars = regulars;
    regulars[past->regular_count] = (Regular){.seat = *seat};
    return &regulars[past->regular_count++];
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
        Regular *regular = find_regular(past, &game->seats[colour]);
        if (regular == NULL) {
            return false;
        }
        regular->games += !sat_earlier(game->seats, colour);
        regular->wins += colour == game->winner;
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
    const Regular *first = a;
    const Regular *second = b;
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
    if (past->regular_count > 0) {
        qsort(past->regulars, past->regular_count, sizeof *past->regulars, most_wins_first);
    }
    luck_recall(past);
    return true;
}

void history_free(PastGames *past) {
    luck_stop(past);
    for (size_t i = 0; i < past->game_count; i++) {
        free(past->games[i].path);
    }
    for (size_t i = 0; i < past->damaged_count; i++) {
        free(past->damaged[i].path);
    }
    free(past->games);
    free(past->regulars);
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
