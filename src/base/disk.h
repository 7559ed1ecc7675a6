/* WholeFile files in and out. Errors are errno values, and 0 is success. */
#pragma once

#include "base/problem.h"

#include <sys/types.h>

enum {
    DISK_MAX_BYTES = 8 * 1024 * 1024
};

/* Errors that errno has no value for. */
enum {
    ERROR_NO_HOME = -1,
    ERROR_NOT_A_FILE = -2,
    ERROR_TOO_LARGE = -3,
    ERROR_IN_USE = -4,
    ERROR_NOT_EMPTY = -5,
};

/* True for 0. Otherwise it puts the error into the player's words. */
bool disk_check(int error, Problem *problem);

typedef struct {
    char *data; /* For the owner to free. */
    size_t size;
} Bytes;

bool bytes_equal(Bytes a, Bytes b);

/* Reads a whole file or pipe of at most DISK_MAX_BYTES. */
int disk_read(int descriptor, Bytes *bytes);
int disk_read_path(const char *path, Bytes *bytes);

/* Creates `path` with `bytes` on the disk and leaves it open, or leaves no file. */
int disk_create(const char *path, Bytes bytes, mode_t mode, int *descriptor);

/* Makes a new name in the folder of `path` last, where the file system can. */
void disk_sync_folder(const char *path);
