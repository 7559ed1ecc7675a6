#include "base/locked_file.h"

#include "base/checksum.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A file system without locks is used without them. */
static bool try_lock(int descriptor, int kind) {
    return flock(descriptor, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool locked_file_is_in_use(int descriptor) {
    if (!try_lock(descriptor, LOCK_SH)) {
        return true;
    }
    flock(descriptor, LOCK_UN);
    return false;
}

bool locked_file_is_current(const LockedFile *held) {
    struct stat ours;
    struct stat named;
    return held->holding && fstat(held->descriptor, &ours) == 0 &&
           stat(held->path.text, &named) == 0 && ours.st_dev == named.st_dev &&
           ours.st_ino == named.st_ino;
}

static int open_existing(LockedFile *held) {
    struct stat status;
    if (stat(held->path.text, &status) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : ERROR_NOT_A_FILE;
    }
    /* Network file systems lock only what is open for writing. */
    held->descriptor = open(held->path.text, O_RDWR | O_CLOEXEC);
    if (held->descriptor < 0) {
        held->descriptor = open(held->path.text, O_RDONLY | O_CLOEXEC);
    }
    return held->descriptor < 0 ? errno : 0;
}

static int open_file(LockedFile *held, Take take) {
    int error = take == TAKE_NEW ? ENOENT : open_existing(held);
    held->placeholder = error == ENOENT && take != TAKE_EXISTING;
    if (!held->placeholder) {
        return error;
    }
    held->descriptor =
        open(held->path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (held->descriptor >= 0) {
        return 0;
    }
    return errno == EEXIST && take == TAKE_EITHER ? ERROR_IN_USE : errno;
}

static int try_take(LockedFile *held, Take take) {
    int error = open_file(held, take);
    if (error != 0) {
        return error;
    }
    /* Its last holder may have replaced the file between the opening and the locking. */
    held->holding = true;
    if (!try_lock(held->descriptor, LOCK_EX) || !locked_file_is_current(held)) {
        close(held->descriptor);
        held->holding = false;
        return ERROR_IN_USE;
    }
    return 0;
}

/* One name for each file, so that whoever holds it next clears what a kill left. */
static Path temporary_path(const LockedFile *held) {
    const char *file = strrchr(held->path.text, '/') + 1;
    char name[sizeof ".covece-0123456789abcdef.tmp"];
    snprintf(name, sizeof name, ".covece-%016" PRIx64 ".tmp", checksum64(file, strlen(file)));
    return path_join(path_folder(held->path.text).text, name);
}

int locked_file_take(LockedFile *held, const char *path, Take take) {
    /* A copy that lists the games or saves its settings is done in a moment. */
    enum {
        TRIES = 20,
        PAUSE_NANOSECONDS = 10 * 1000 * 1000
    };
    int error = path_follow(path, &held->path);
    if (error != 0) {
        return error;
    }
    error = try_take(held, take);
    for (int tries = 1; error == ERROR_IN_USE && tries < TRIES; tries++) {
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
        error = try_take(held, take);
    }
    if (error == 0) {
        unlink(temporary_path(held).text);
    }
    return error;
}

int locked_file_replace(LockedFile *held, Bytes bytes) {
    /* A rename would get round a file's being marked read-only. */
    struct stat status;
    if (faccessat(AT_FDCWD, held->path.text, W_OK, AT_EACCESS) != 0 ||
        fstat(held->descriptor, &status) != 0) {
        return errno;
    }
    Path temporary = temporary_path(held);
    int descriptor = -1;
    int error = disk_create(temporary.text, bytes, status.st_mode & ACCESSPERMS, &descriptor);
    if (error != 0) {
        return error;
    }
    try_lock(descriptor, LOCK_EX);
    if (rename(temporary.text, held->path.text) != 0) {
        error = errno;
        unlink(temporary.text);
        close(descriptor);
        return error;
    }
    disk_sync_folder(held->path.text);
    close(held->descriptor);
    held->descriptor = descriptor;
    held->placeholder = false;
    return 0;
}

void locked_file_release(LockedFile *held) {
    if (!held->holding) {
        return;
    }
    if (held->placeholder && locked_file_is_current(held) &&
        lseek(held->descriptor, 0, SEEK_END) == 0) {
        unlink(held->path.text);
    }
    close(held->descriptor);
    held->holding = false;
}
