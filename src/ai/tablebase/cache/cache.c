#include "ai/tablebase/cache/cache.h"

#include "ai/tablebase/cache/entry.h"
#include "ai/tablebase/cache/on_demand.h"
#include "ai/tablebase/cache/solve_command.h"

#include <stdlib.h>
#include <string.h>

struct TablebaseCache {
    Oracle oracle;
    TablebaseCacheOptions options;
    pthread_mutex_t adding;
    CacheEntry *_Atomic first; /* The list only grows, so it is read without the lock. */
};

/* With two seats, playing on for places changes nothing. */
static TablebaseKind kind_of(const Rules *rules, const Position *position, bool endgames) {
    TablebaseKind kind = {*rules, position->pieces, endgames};
    kind.rules.value[RULE_FINISH] = FINISH_WINNER;
    return kind;
}

static bool is_endgame(const Position *position) {
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        if (colour_in(position->seats, colour) &&
            !position_has_piece(position, colour, USUAL_FIRST_HOME + MAX_PIECES - 1)) {
            return false;
        }
    }
    return true;
}

static CacheEntry *find(const TablebaseCache *cache, const TablebaseKind *kind) {
    CacheEntry *entry = cache->first;
    while (entry != NULL &&
           (entry->kind.pieces != kind->pieces || entry->kind.endgames != kind->endgames ||
            memcmp(&entry->kind.rules, &kind->rules, sizeof kind->rules) != 0)) {
        entry = entry->next;
    }
    return entry;
}

/* NULL without memory. */
static CacheEntry *entry_of(TablebaseCache *cache, TablebaseKind kind) {
    CacheEntry *entry = find(cache, &kind);
    if (entry != NULL) {
        return entry;
    }
    pthread_mutex_lock(&cache->adding);
    entry = find(cache, &kind);
    if (entry == NULL) {
        entry = cache_entry_create(&kind, &cache->options);
        if (entry != NULL) {
            entry->next = cache->first;
            cache->first = entry;
        }
    }
    pthread_mutex_unlock(&cache->adding);
    return entry;
}

/* An open entry that holds `position`, or NULL. */
static CacheEntry *entry_with(TablebaseCache *cache, const Rules *rules, const Position *position) {
    if (!tablebase_supports(rules, &(Problem){0})) {
        return NULL;
    }
    CacheEntry *entry = NULL;
    if (is_endgame(position)) {
        entry = entry_of(cache, kind_of(rules, position, true));
    }
    if (entry != NULL && cache_entry_open(entry)) {
        return entry;
    }
    entry = entry_of(cache, kind_of(rules, position, false));
    return entry != NULL && cache_entry_open(entry) ? entry : NULL;
}

static bool look_up(void *context, const Rules *rules, const Position *position, double *chance) {
    CacheEntry *entry = entry_with(context, rules, position);
    int slice = entry != NULL ? values_slice(&entry->file.values, position) : -1;
    if (slice < 0 || !cache_entry_verify(entry, slice)) {
        return false;
    }
    *chance = values_chance(&entry->file.values, position, position->turn);
    return true;
}

static bool name_command(const TablebaseCache *cache, const TablebaseKind *kind, Problem *problem) {
    const char *reason = N_("exact needs a table for this game; make it with: {found}");
    struct stat status;
    if (on_demand_finds_stored(tablebase_path(kind).text, &status)) {
        reason = N_("exact cannot use the table for this game; finish it, or delete it and make it "
                    "again, with: {found}");
    }
    SolveCommand command = solve_command_for(cache->options.solve_command, kind, false);
    return problem_found(problem, reason, command.text);
}

static bool has_tablebase(void *context, const Rules *rules, const Position *position,
                          Problem *problem) {
    if (!tablebase_supports(rules, problem)) {
        return false;
    }
    TablebaseKind kind = kind_of(rules, position, is_endgame(position));
    return kind_is_small(&kind) || entry_with(context, rules, position) != NULL ||
           name_command(context, &kind, problem);
}

TablebaseCache *tablebase_cache_open(const TablebaseCacheOptions *options) {
    TablebaseCache *cache = calloc(1, sizeof *cache);
    if (cache != NULL) {
        cache->oracle = (Oracle){cache, look_up, has_tablebase};
        cache->options = *options;
        pthread_mutex_init(&cache->adding, NULL);
    }
    return cache;
}

void tablebase_cache_close(TablebaseCache *cache) {
    if (cache == NULL) {
        return;
    }
    for (CacheEntry *entry = cache->first; entry != NULL;) {
        CacheEntry *next = entry->next;
        cache_entry_free(entry);
        entry = next;
    }
    pthread_mutex_destroy(&cache->adding);
    free(cache);
}

const Oracle *tablebase_cache_oracle(const TablebaseCache *cache) {
    return cache != NULL ? &cache->oracle : NULL;
}
