#include "storage/history/luck.h"

#include "base/checksum.h"

#include "base/cache.h"
#include "base/clock.h"

#include <stdlib.h>
#include <string.h>

/* The file is bare entries. A change to them, or to how luck is reckoned, needs a new name. */
#define CACHE_NAME "luck-2"

enum {
    ROLLS_PER_STEP = 8,
    PATIENCE = 4 * SECOND,
};

typedef struct {
    uint64_t key;
    float luck[COLOUR_COUNT];
} Entry;

uint64_t luck_key(const Record *record, uint32_t network_checksum) {
    size_t size = 0;
    char *text = record_write(record, &size);
    uint64_t key = text != NULL ? checksum64(text, size) ^ network_checksum : 0;
    free(text);
    return key;
}

static int compare_keys(const void *a, const void *b) {
    uint64_t first = ((const Entry *)a)->key;
    uint64_t second = ((const Entry *)b)->key;
    return (first > second) - (first < second);
}

void luck_recall(PastGames *past) {
    size_t size = 0;
    Entry *entries = cache_read(CACHE_NAME, &size);
    size_t count = size / sizeof *entries;
    for (size_t i = 0; i < past->game_count; i++) {
        PastGame *game = &past->games[i];
        const Entry *entry = count > 0 ? bsearch(&(Entry){.key = game->key}, entries, count,
                                                 sizeof *entries, compare_keys)
                                       : NULL;
        if (entry != NULL) {
            memcpy(game->luck, entry->luck, sizeof game->luck);
            game->state = LUCK_KNOWN;
        }
        past->waiting += game->state == LUCK_WAITING;
    }
    free(entries);
}

static void remember(const PastGames *past) {
    Entry *entries = calloc(past->game_count + 1, sizeof *entries);
    if (entries == NULL) {
        return;
    }
    size_t count = 0;
    for (size_t i = 0; i < past->game_count; i++) {
        const PastGame *game = &past->games[i];
        if (game->state == LUCK_KNOWN) {
            entries[count].key = game->key;
            memcpy(entries[count++].luck, game->luck, sizeof game->luck);
        }
    }
    qsort(entries, count, sizeof *entries, compare_keys);
    cache_write(CACHE_NAME, entries, count * sizeof *entries);
    free(entries);
}

static void begin_next(PastGames *past) {
    PastGame *game = past->games;
    while (game->state != LUCK_WAITING) {
        game++;
    }
    Problem problem;
    if (history_open(game, &past->table, &problem)) {
        if (review_begin_knowing(&past->review, oracle_at_hand(), network_built_in(),
                                 &past->table)) {
            past->measuring = game;
            return;
        }
        table_free(&past->table);
    }
    game->state = LUCK_LEFT_OUT;
    past->waiting--;
}

void luck_stop(PastGames *past) {
    if (past->measuring != NULL) {
        review_free(&past->review);
        table_free(&past->table);
        past->measuring = NULL;
    }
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
    luck_stop(past);
    remember(past);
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
