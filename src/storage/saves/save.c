#include "storage/saves/save.h"

#include "base/locked_file.h"
#include "base/path.h"
#include "core/dice/proof.h"
#include "storage/saves/outside_links.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_NAME_TRIES = 100000
};

struct Save {
    Path path;
    LockedFile held;
    bool among_games; /* The name is ours to choose. */
    bool owned;       /* The file has held this game. */
    bool remembered;
    Bytes replaceable; /* What the file may hold for a write to lose nothing. */
};

bool save_read(const char *path, Record *record, Problem *problem) {
    *record = (Record){0};
    Bytes bytes;
    bool read = disk_check(disk_read_path(path, &bytes), problem) &&
                proof_read_record(bytes.data, bytes.size, record, problem);
    free(bytes.data);
    return read;
}

/* Names a game by the time, with a number where that is taken. */
static Path fresh_path(const char *folder, time_t now, int attempt) {
    struct tm local = {0};
    char moment[sizeof "2000-01-01-120000"] = "";
    localtime_r(&now, &local);
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", &local);
    char name[2 * sizeof moment + sizeof GAME_EXTENSION];
    if (attempt == 1) {
        snprintf(name, sizeof name, "%s" GAME_EXTENSION, moment);
    } else {
        snprintf(name, sizeof name, "%s-%d" GAME_EXTENSION, moment, attempt);
    }
    return path_join(folder, name);
}

static int take_fresh(Save *save) {
    Path folder = path_user_folder(FOLDER_GAMES);
    time_t now = time(NULL);
    int error = path_make_folders(folder.text);
    if (error != 0) {
        save->path = error == ERROR_NO_HOME ? (Path){"~"} : folder;
        return error;
    }
    error = EEXIST;
    for (int attempt = 1; error == EEXIST && attempt <= MAX_NAME_TRIES; attempt++) {
        save->path = fresh_path(folder.text, now, attempt);
        error = locked_file_take(&save->held, save->path.text, TAKE_NEW);
    }
    return error;
}

/* Makes sure of the lock, which a bad disk may have denied so far, or another program undone by
 * removing or replacing the file. */
static int hold(Save *save) {
    if (locked_file_is_current(&save->held)) {
        return 0;
    }
    locked_file_release(&save->held);
    if (save->among_games && !save->owned) {
        return take_fresh(save);
    }
    int error = save->among_games ? path_make_folders(path_folder(save->path.text).text) : 0;
    return error != 0 ? error : locked_file_take(&save->held, save->path.text, TAKE_EITHER);
}

static Save *new_save(const char *path, Problem *problem) {
    if (path != NULL && (path[0] == '\0' || strlen(path) >= PATH_SIZE)) {
        disk_check(path[0] == '\0' ? ENOENT : ENAMETOOLONG, problem);
        return NULL;
    }
    Save *save = calloc(1, sizeof *save);
    if (save == NULL) {
        disk_check(ENOMEM, problem);
        return NULL;
    }
    save->among_games = path == NULL;
    snprintf(save->path.text, sizeof save->path.text, "%s", path != NULL ? path : "");
    return save;
}

/* Whether `error` is the fault of the path, and not of a disk that may yet take the game. */
static bool is_wrong_path(const char *path, int error) {
    if (error == ENOENT) {
        return access(path_folder(path).text, F_OK) != 0;
    }
    return error == EISDIR || error == ENOTDIR || error == ENAMETOOLONG || error == ELOOP;
}

Save *save_create(const char *path, Problem *problem) {
    Save *save = new_save(path, problem);
    if (save == NULL) {
        return NULL;
    }
    int error = hold(save);
    if (path == NULL) {
        return save;
    }
    struct stat status;
    if (error != ERROR_IN_USE && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > 0) {
        error = ERROR_NOT_EMPTY;
    }
    if (error == ERROR_NOT_EMPTY || error == ERROR_IN_USE || is_wrong_path(path, error)) {
        disk_check(error, problem);
        save_close(save);
        return NULL;
    }
    return save;
}

static Save *open_pipe(const char *path, Record *record, Problem *problem) {
    Save *save = save_read(path, record, problem) ? save_create(NULL, problem) : NULL;
    if (save == NULL) {
        record_free(record);
    }
    return save;
}

Save *save_open(const char *path, Record *record, Problem *problem) {
    *record = (Record){0};
    struct stat status;
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        return open_pipe(path, record, problem);
    }
    Save *save = new_save(path, problem);
    if (save == NULL) {
        return NULL;
    }
    Bytes *bytes = &save->replaceable;
    if (!disk_check(locked_file_take(&save->held, path, TAKE_EXISTING), problem) ||
        !disk_check(disk_read(save->held.descriptor, bytes), problem) ||
        !proof_read_record(bytes->data, bytes->size, record, problem)) {
        save_close(save);
        return NULL;
    }
    if (record->had_remarks) {
        bytes->size = 0;
    }
    save->owned = true;
    return save;
}

static bool file_holds(const char *path, Bytes bytes) {
    struct stat status;
    Bytes found = {0};
    bool same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                disk_read_path(path, &found) == 0 && bytes_equal(found, bytes);
    free(found.data);
    return same;
}

/* Writes FILE.orig, or FILE.orig.2 and so on, unless one of them has these bytes. */
static int keep_original(const Path *file, Bytes bytes) {
    for (int attempt = 1; attempt <= MAX_NAME_TRIES; attempt++) {
        char path[PATH_SIZE + sizeof ".orig.2147483647"];
        snprintf(path, sizeof path, attempt == 1 ? "%s.orig" : "%s.orig.%d", file->text, attempt);
        int descriptor = -1;
        int error = disk_create(path, bytes, S_IRUSR | S_IWUSR, &descriptor);
        if (error == 0) {
            close(descriptor);
            disk_sync_folder(path);
        }
        if (error != EEXIST) {
            return error;
        }
        if (file_holds(path, bytes)) {
            return 0;
        }
    }
    return EEXIST;
}

/* Sees to it that replacing the held file loses nothing. */
static int protect_contents(Save *save) {
    Bytes found;
    int error = disk_read(save->held.descriptor, &found);
    if (error == 0 && found.size > 0 && !bytes_equal(found, save->replaceable)) {
        error = save->owned ? keep_original(&save->held.path, found) : ERROR_NOT_EMPTY;
    }
    free(found.data);
    if (error == ERROR_NOT_EMPTY) {
        locked_file_release(&save->held);
    }
    return error;
}

static int store(Save *save, Bytes bytes) {
    if (bytes.size > RECORD_MAX_BYTES) {
        return ERROR_TOO_LARGE;
    }
    int error = hold(save);
    if (error == 0) {
        error = protect_contents(save);
    }
    return error != 0 ? error : locked_file_replace(&save->held, bytes);
}

bool save_write(Save *save, const Record *record, Problem *problem) {
    Bytes bytes = {0};
    bytes.data = record_write(record, &bytes.size);
    if (!disk_check(bytes.data != NULL ? store(save, bytes) : ENOMEM, problem)) {
        free(bytes.data);
        return false;
    }
    free(save->replaceable.data);
    save->replaceable = bytes;
    save->owned = true;
    save->remembered = save->remembered || outside_links_remember(save->held.path.text);
    return true;
}

const char *save_path(const Save *save) {
    return save->path.text;
}

void save_close(Save *save) {
    if (save != NULL) {
        locked_file_release(&save->held);
        free(save->replaceable.data);
        free(save);
    }
}
