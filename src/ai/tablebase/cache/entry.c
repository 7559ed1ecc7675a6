#include "ai/tablebase/cache/volume.h"

#include "ai/tablebase/cache/making.h"
#include "ai/tablebase/cache/remedy.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

Volume *volume_create(const TableKind *kind, const ShelfOptions *options) {
    Volume *volume = calloc(1, sizeof *volume);
    if (volume == NULL) {
        return NULL;
    }
    pthread_mutex_init(&volume->lock, NULL);
    pthread_mutex_init(&volume->verifying, NULL);
    volume->kind = *kind;
    volume->path = table_path(kind);
    volume->options = options;
    return volume;
}

void volume_free(Volume *volume) {
    if (volume->state != VOLUME_CLOSED) {
        table_file_close(&volume->file);
    }
    pthread_mutex_destroy(&volume->lock);
    pthread_mutex_destroy(&volume->verifying);
    free(volume);
}

static void warn(const Volume *volume, const Problem *problem) {
    const ShelfOptions *options = volume->options;
    Remedy remedy =
        remedy_for(options->solve_command, &volume->kind, table_file_is_at_fault(problem));
    options->warn(options->context, volume->path.text, problem, remedy.text);
}

static bool check_slice(const TableFile *file, int slice, Problem *problem) {
    return table_file_verify(file, slice) || table_file_damaged(problem);
}

/* A small table is checked whole, so that it can still be replaced. */
static bool open_file(Volume *volume, Problem *problem) {
    TableFile *file = &volume->file;
    if (!table_file_open(file, volume->path.text, &volume->kind, problem)) {
        return false;
    }
    for (int slice = 0; kind_is_small(&volume->kind) && slice < file->values.slice_count; slice++) {
        if (!check_slice(file, slice, problem)) {
            table_file_close(file);
            return false;
        }
    }
    madvise(file->map, table_file_size(&file->values), MADV_RANDOM);
    return true;
}

/* A file's time is in whole seconds, so a solver may finish it unseen within the second of its
 * refusal. Such a file is tried once more when that second is over. */
static bool is_still_refused(const Volume *volume, const struct stat *status, time_t now) {
    const struct stat *refused = &volume->refused;
    return status->st_ino == refused->st_ino && status->st_size == refused->st_size &&
           status->st_mtime == refused->st_mtime &&
           (status->st_mtime < volume->refused_at || now == volume->refused_at);
}

static bool open_stored(Volume *volume) {
    time_t now = time(NULL);
    struct stat status;
    if (!making_finds_stored(volume->path.text, &status) ||
        is_still_refused(volume, &status, now)) {
        return false;
    }
    Problem problem;
    if (open_file(volume, &problem)) {
        return true;
    }
    if (volume->refused_at == 0) {
        warn(volume, &problem);
    }
    volume->refused = status;
    volume->refused_at = now;
    return false;
}

/* The cache's copy is preferred, since the system can drop its pages. */
static bool open_made(Volume *volume) {
    TableFile made;
    if (!making_solve(&made, &volume->kind)) {
        return false;
    }
    making_keep(&made, volume->path.text);
    if (open_stored(volume)) {
        table_file_close(&made);
    } else {
        volume->file = made;
    }
    return true;
}

static void open_closed(Volume *volume) {
    bool small = kind_is_small(&volume->kind);
    if (!open_stored(volume) && !(small && open_made(volume))) {
        return;
    }
    if (small) { /* A server may come to hold hundreds, and has better use for descriptors. */
        close(volume->file.descriptor);
        volume->file.descriptor = -1;
    }
    volume->state = VOLUME_OPEN;
}

bool volume_open(Volume *volume) {
    if (volume->state == VOLUME_CLOSED) {
        pthread_mutex_lock(&volume->lock);
        if (volume->state == VOLUME_CLOSED) {
            open_closed(volume);
        }
        pthread_mutex_unlock(&volume->lock);
    }
    return volume->state == VOLUME_OPEN;
}

bool volume_verify(Volume *volume, int slice) {
    if (!kind_is_small(&volume->kind) && !volume->verified[slice]) {
        pthread_mutex_lock(&volume->verifying);
        Problem problem;
        if (volume->state == VOLUME_OPEN && !volume->verified[slice]) {
            volume->verified[slice] = check_slice(&volume->file, slice, &problem);
            if (!volume->verified[slice]) {
                volume->state = VOLUME_DAMAGED;
                warn(volume, &problem);
            }
        }
        pthread_mutex_unlock(&volume->verifying);
    }
    return volume->state == VOLUME_OPEN;
}
