/* A file that this copy of the program alone may replace.
 *
 * The lock is on the file itself, and each replacement is locked before it takes the name. So
 * there is no lock file to leave behind, every path to the file meets the same lock, and the lock
 * ends with the process. Errors are errno values or those of disk.h, and 0 is success. */
#pragma once

#include "base/disk.h"
#include "base/path.h"

/* All zeros holds nothing. */
typedef struct {
    bool holding;
    bool placeholder; /* Created empty, only to be locked, and not written since. */
    int descriptor;
    Path path; /* Absolute, and no link. */
} LockedFile;

typedef enum {
    TAKE_EXISTING,
    TAKE_NEW, /* EEXIST if the name is in use. */
    TAKE_EITHER,
} Take;

int locked_file_take(LockedFile *held, const char *path, Take take);

/* False once another program has removed the file or put another in its place. */
bool locked_file_is_current(const LockedFile *held);

/* Replaces the file durably, or leaves it as it was. */
int locked_file_replace(LockedFile *held, Bytes bytes);

/* Removes a placeholder too. */
void locked_file_release(LockedFile *held);

/* Whether any copy of the program holds the open file. */
bool locked_file_is_in_use(int descriptor);
