#include "base/disk.h"

#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool disk_check(int error, Problem *problem) {
    static const struct {
        int error;
        const char *reason;
    } REASONS[] = {
        {ERROR_NO_HOME, N_("there is no home folder to save in, as HOME is not set")},
        {ERROR_NOT_A_FILE, N_("this is not an ordinary file")},
        {ERROR_TOO_LARGE, N_("the file is too large: the limit is 8 MiB")},
        {ERROR_IN_USE, N_("another copy of covece is using this file")},
        {ERROR_NOT_EMPTY, N_("this file already exists; resume it, or choose another name")},
        {ENOENT, N_("there is no such file or folder")},
        {EISDIR, N_("this is a folder, not a file")},
        {ENOTDIR, N_("part of the path is not a folder")},
        {ENAMETOOLONG, N_("the path is too long")},
        {ELOOP, N_("the links in the path go round in a circle")},
        {EACCES, N_("permission is denied")},
        {EPERM, N_("permission is denied")},
        {EROFS, N_("the disk is read-only")},
        {ENOSPC, N_("the disk is full")},
        {EDQUOT, N_("the disk is full")},
        {EFBIG, N_("the system allows no file this large")},
        {ENOMEM, N_("there is not enough memory")},
    };
    if (error == 0) {
        return true;
    }
    for (size_t i = 0; i < sizeof REASONS / sizeof REASONS[0]; i++) {
        if (REASONS[i].error == error) {
            return problem_set(problem, REASONS[i].reason);
        }
    }
    return problem_found(problem, N_("the system reports an error: {found}"), strerror(error));
}

/* Appends to `bytes` until the input ends or passes the limit. */
static int read_to_end(int descriptor, size_t capacity, Bytes *bytes) {
    for (;; capacity *= 2) {
        capacity = capacity > DISK_MAX_BYTES ? DISK_MAX_BYTES + 1 : capacity;
        char *data = realloc(bytes->data, capacity);
        if (data == NULL) {
            return ENOMEM;
        }
        bytes->data = data;
        while (bytes->size < capacity) {
            ssize_t count = read(descriptor, data + bytes->size, capacity - bytes->size);
            if (count == 0) {
                return 0;
            }
            if (count < 0 && errno != EINTR) {
                return errno;
            }
            bytes->size += count > 0 ? (size_t)count : 0;
        }
        if (bytes->size > DISK_MAX_BYTES) {
            return ERROR_TOO_LARGE;
        }
    }
}

static int check_readable(const struct stat *status) {
    if (S_ISDIR(status->st_mode)) {
        return EISDIR;
    }
    if (!S_ISREG(status->st_mode) && !S_ISFIFO(status->st_mode)) {
        return ERROR_NOT_A_FILE;
    }
    return status->st_size > DISK_MAX_BYTES ? ERROR_TOO_LARGE : 0;
}

int disk_read(int descriptor, Bytes *bytes) {
    *bytes = (Bytes){0};
    struct stat status;
    if (fstat(descriptor, &status) != 0 ||
        (S_ISREG(status.st_mode) && lseek(descriptor, 0, SEEK_SET) != 0)) {
        return errno;
    }
    int error = check_readable(&status);
    if (error == 0) {
        error = read_to_end(descriptor, (size_t)status.st_size + 1, bytes);
    }
    if (error != 0) {
        free(bytes->data);
        *bytes = (Bytes){0};
    }
    return error;
}

int disk_read_path(const char *path, Bytes *bytes) {
    *bytes = (Bytes){0};
    /* Asked first, since merely opening a device can wait. */
    struct stat status;
    int error = stat(path, &status) == 0 ? check_readable(&status) : errno;
    if (error != 0) {
        return error;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        return errno;
    }
    error = disk_read(descriptor, bytes);
    close(descriptor);
    return error;
}

static int sync_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
    /* On macOS, fsync stops at the drive's cache. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return 0;
    }
#endif
    while (fsync(descriptor) != 0) {
        if (errno != EINTR) {
            return errno == EINVAL ? 0 : errno;
        }
    }
    return 0;
}

static int write_all(int descriptor, Bytes bytes) {
    /* A write past `ulimit -f` would end the program with a signal. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes.size > limit.rlim_cur) {
        return EFBIG;
    }
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return sync_to_disk(descriptor);
}

int disk_create(const char *path, Bytes bytes, mode_t mode, int *descriptor) {
    int created = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (created < 0) {
        return errno;
    }
    /* Some file systems have no modes, which is no reason not to save. */
    (void)fchmod(created, mode);
    int error = write_all(created, bytes);
    if (error != 0) {
        unlink(path);
        close(created);
        return error;
    }
    *descriptor = created;
    return 0;
}

void disk_sync_folder(const char *path) {
    int folder = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        sync_to_disk(folder);
        close(folder);
    }
}
