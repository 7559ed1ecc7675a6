#include "storage/saves/outside_links.h"

#include "base/checksum.h"
#include "base/locked_file.h"
#include "base/path.h"
#include "storage/saves/finished_cache.h"
#include "storage/saves/save.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

typedef struct {
    char *path;
    struct timespec changed;
    Stamp stamp;
} Candidate;

typedef struct {
    Candidate *items;
    size_t count;
    size_t capacity;
} Candidates;

static Stamp stamp_of(const char *path, const struct stat *status) {
    const uint64_t facts[] = {checksum64(path, strlen(path)), status->st_ino,
                              (uint64_t)status->st_size, (uint64_t)status->st_mtim.tv_sec,
                              (uint64_t)status->st_mtim.tv_nsec};
    return checksum64(facts, sizeof facts);
}

/* An empty file is only a name that was taken before a kill. */
static void add_candidate(Candidates *candidates, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return;
    }
    if (candidates->count == candidates->capacity) {
        size_t capacity = 2 * candidates->capacity + SAVE_LIST_MAX;
        Candidate *items = realloc(candidates->items, capacity * sizeof *items);
        if (items == NULL) {
            return;
        }
        candidates->items = items;
        candidates->capacity = capacity;
    }
    char *copy = strdup(path);
    if (copy != NULL) {
        candidates->items[candidates->count++] =
            (Candidate){copy, status.st_mtim, stamp_of(path, &status)};
    }
}

static void gather(Candidates *candidates, UserFolder place) {
    Path folder = path_user_folder(place);
    DIR *entries = opendir(folder.text);
    if (entries == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        Path path = path_join(folder.text, entry->d_name);
        Path file;
        if (place == FOLDER_ELSEWHERE && outside_links_find(path.text, &file)) {
            add_candidate(candidates, file.text);
        } else if (place == FOLDER_GAMES && entry->d_name[0] != '.' &&
                   path_has_extension(path.text, GAME_EXTENSION)) {
            add_candidate(candidates, path.text);
        }
    }
    closedir(entries);
}

static int newest_first(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    if (first->changed.tv_sec != second->changed.tv_sec) {
        return first->changed.tv_sec > second->changed.tv_sec ? -1 : 1;
    }
    if (first->changed.tv_nsec != second->changed.tv_nsec) {
        return first->changed.tv_nsec > second->changed.tv_nsec ? -1 : 1;
    }
    /* Within one tick of the clock, NAME-2 was made after NAME. */
    size_t first_length = strlen(first->path);
    size_t second_length = strlen(second->path);
    if (first_length != second_length) {
        return first_length > second_length ? -1 : 1;
    }
    return strcmp(second->path, first->path);
}

static bool is_being_played(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool held = locked_file_is_in_use(descriptor);
    close(descriptor);
    return held;
}

/* Adds the file to `list` where it belongs there. True if it is a finished game. */
static bool examine(const char *path, SaveList *list) {
    if (is_being_played(path)) {
        return false;
    }
    Record record;
    Problem problem;
    if (!save_read(path, &record, &problem)) {
        if (list->damaged_count++ == 0) {
            snprintf(list->damaged.text, PATH_SIZE, "%s", path);
            list->damage = problem;
        }
        return false;
    }
    bool finished = record_is_finished(&record);
    record_free(&record);
    if (!finished) {
        snprintf(list->unfinished[list->count++].text, PATH_SIZE, "%s", path);
    }
    return finished;
}

static void examine_all(const Candidates *candidates, SaveList *list) {
    FinishedCache before = finished_cache_load();
    FinishedCache now = {.stamps = malloc(candidates->count * sizeof(Stamp))};
    bool learned = false;
    for (size_t i = 0; i < candidates->count; i++) {
        const Candidate *candidate = &candidates->items[i];
        bool finished = finished_cache_has(&before, candidate->stamp);
        if (!finished && list->count < SAVE_LIST_MAX) {
            finished = examine(candidate->path, list);
            learned |= finished;
        }
        if (finished && now.stamps != NULL) {
            now.stamps[now.count++] = candidate->stamp;
        }
    }
    if (learned) {
        finished_cache_store(&now);
    }
    free(now.stamps);
    free(before.stamps);
}

static Candidates find_candidates(void) {
    Candidates candidates = {0};
    gather(&candidates, FOLDER_GAMES);
    gather(&candidates, FOLDER_ELSEWHERE);
    if (candidates.count > 0) {
        qsort(candidates.items, candidates.count, sizeof *candidates.items, newest_first);
    }
    return candidates;
}

static void free_candidates(Candidates *candidates) {
    for (size_t i = 0; i < candidates->count; i++) {
        free(candidates->items[i].path);
    }
    free(candidates->items);
}

void save_list(SaveList *list) {
    memset(list, 0, sizeof *list);
    Candidates candidates = find_candidates();
    if (candidates.count > 0) {
        examine_all(&candidates, list);
    }
    free_candidates(&candidates);
}

bool save_each(SaveVisitor *visit, void *context) {
    Candidates candidates = find_candidates();
    bool going = true;
    for (size_t i = 0; going && i < candidates.count; i++) {
        going = visit(context, candidates.items[i].path, candidates.items[i].changed.tv_sec);
    }
    free_candidates(&candidates);
    return going;
}
