#include "storage/history/luck_cache.h"

#include "base/checksum.h"

#include "base/cache.h"

#include <stdlib.h>
#include <string.h>

/* The file is bare entries. A change to them, or to how luck is reckoned, needs a new name. */
#define CACHE_NAME "luck-3"

typedef struct {
    uint64_t key;
    float luck[COLOUR_COUNT];
} CachedLuck;

uint64_t luck_key(const Record *record, uint32_t network_checksum) {
    size_t size = 0;
    char *text = record_write(record, &size);
    uint64_t key = text != NULL ? checksum64(text, size) ^ network_checksum : 0;
    free(text);
    return key;
}

static int compare_keys(const void *a, const void *b) {
    uint64_t first = ((const CachedLuck *)a)->key;
    uint64_t second = ((const CachedLuck *)b)->key;
    return (first > second) - (first < second);
}

void luck_cache_load(PastGame *games, size_t game_count) {
    size_t size = 0;
    CachedLuck *entries = cache_read(CACHE_NAME, &size);
    size_t count = size / sizeof *entries;
    for (size_t i = 0; i < game_count; i++) {
        PastGame *game = &games[i];
        const CachedLuck *entry = count > 0 ? bsearch(&(CachedLuck){.key = game->key}, entries,
                                                      count, sizeof *entries, compare_keys)
                                            : NULL;
        if (entry != NULL) {
            memcpy(game->luck, entry->luck, sizeof game->luck);
            game->state = LUCK_KNOWN;
        }
    }
    free(entries);
}

void luck_cache_store(const PastGame *games, size_t game_count) {
    CachedLuck *entries = calloc(game_count + 1, sizeof *entries);
    if (entries == NULL) {
        return;
    }
    size_t count = 0;
    for (size_t i = 0; i < game_count; i++) {
        const PastGame *game = &games[i];
        if (game->state == LUCK_KNOWN) {
            entries[count].key = game->key;
            memcpy(entries[count++].luck, game->luck, sizeof game->luck);
        }
    }
    qsort(entries, count, sizeof *entries, compare_keys);
    cache_write(CACHE_NAME, entries, count * sizeof *entries);
    free(entries);
}
