#include "ai/tablebase/cache/entry.h"

#include "ai/tablebase/cache/on_demand.h"
#include "ai/tablebase/cache/solve_command.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

CacheEntry *cache_entry_create(const TablebaseKind *kind, const TablebaseCacheOptions *options) {
    CacheEntry *entry = calloc(1, sizeof *entry);
    if (entry == NULL) {
        return NULL;
    }
    pthread_mutex_init(&entry->lock, NULL);
    pthread_mutex_init(&entry->verifying, NULL);
    entry->kind = *kind;
    entry->path = tablebase_path(kind);
    entry->options = options;
    return entry;
}

void cache_entry_free(CacheEntry *entry) {
    if (entry->state != CACHE_ENTRY_CLOSED) {
        tablebase_close(&entry->file);
    }
    pthread_mutex_destroy(&entry->lock);
    pthread_mutex_destroy(&entry->verifying);
    free(entry);
}

static void warn(const CacheEntry *entry, const Problem *problem) {
    const TablebaseCacheOptions *options = entry->options;
    SolveCommand command =
        solve_command_for(options->solve_command, &entry->kind, tablebase_is_at_fault(problem));
    options->warn(options->context, entry->path.text, problem, command.text);
}

static bool check_slice(const Tablebase *file, int slice, Problem *problem) {
    return tablebase_verify(file, slice) || tablebase_damaged(problem);
}

/* A small tablebase is checked whole, so that it can still be replaced. */
static bool open_file(CacheEntry *entry, Problem *problem) {
    Tablebase *file = &entry->file;
    if (!tablebase_open(file, entry->path.text, &entry->kind, problem)) {
        return false;
    }
    for (int slice = 0; kind_is_small(&entry->kind) && slice < file->values.slice_count; slice++) {
        if (!check_slice(file, slice, problem)) {
            tablebase_close(file);
            return false;
        }
    }
    madvise(file->map, tablebase_size(&file->values), MADV_RANDOM);
    return true;
}

/* A file's time is in whole seconds, so a solver may finish it unseen within the second of its
 * refusal. Such a file is tried once more when that second is over. */
static bool is_still_refused(const CacheEntry *entry, const struct stat *status, time_t now) {
    const struct stat *refused = &entry->refused;
    return status->st_ino == refused->st_ino && status->st_size == refused->st_size &&
           status->st_mtime == refused->st_mtime &&
           (status->st_mtime < entry->refused_at || now == entry->refused_at);
}

static bool open_stored(CacheEntry *entry) {
    time_t now = time(NULL);
    struct stat status;
    if (!on_demand_finds_stored(entry->path.text, &status) ||
        is_still_refused(entry, &status, now)) {
        return false;
    }
    Problem problem;
    if (open_file(entry, &problem)) {
        return true;
    }
    if (entry->refused_at == 0) {
        warn(entry, &problem);
    }
    entry->refused = status;
    entry->refused_at = now;
    return false;
}

/* The cache's copy is preferred, since the system can drop its pages. */
static bool open_made(CacheEntry *entry) {
    Tablebase made;
    if (!on_demand_solve(&made, &entry->kind)) {
        return false;
    }
    if (!entry->options->read_only) {
        on_demand_keep(&made, entry->path.text);
    }
    if (open_stored(entry)) {
        tablebase_close(&made);
    } else {
        entry->file = made;
    }
    return true;
}

static void open_closed(CacheEntry *entry) {
    bool small = kind_is_small(&entry->kind);
    if (!open_stored(entry) && !(small && open_made(entry))) {
        return;
    }
    if (small) { /* A server may come to hold hundreds, and has better use for descriptors. */
        close(entry->file.descriptor);
        entry->file.descriptor = -1;
    }
    entry->state = CACHE_ENTRY_OPEN;
}

bool cache_entry_open(CacheEntry *entry) {
    if (entry->state == CACHE_ENTRY_CLOSED) {
        pthread_mutex_lock(&entry->lock);
        if (entry->state == CACHE_ENTRY_CLOSED) {
            open_closed(entry);
        }
        pthread_mutex_unlock(&entry->lock);
    }
    return entry->state == CACHE_ENTRY_OPEN;
}

bool cache_entry_verify(CacheEntry *entry, int slice) {
    if (!kind_is_small(&entry->kind) && !entry->verified[slice]) {
        pthread_mutex_lock(&entry->verifying);
        Problem problem;
        if (entry->state == CACHE_ENTRY_OPEN && !entry->verified[slice]) {
            entry->verified[slice] = check_slice(&entry->file, slice, &problem);
            if (!entry->verified[slice]) {
                entry->state = CACHE_ENTRY_DAMAGED;
                warn(entry, &problem);
            }
        }
        pthread_mutex_unlock(&entry->verifying);
    }
    return entry->state == CACHE_ENTRY_OPEN;
}
