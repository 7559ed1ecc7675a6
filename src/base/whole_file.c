#include "base/whole_file.h"

#include "base/locked_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

struct WholeFile {
    LockedFile held;
};

void *whole_file_read(const char *path, size_t *size, Problem *problem) {
    Bytes bytes;
    disk_check(disk_read_path(path, &bytes), problem);
    *size = bytes.size;
    return bytes.data;
}

WholeFile *whole_file_open(const char *path, Problem *problem) {
    WholeFile *whole = calloc(1, sizeof *whole);
    int error = whole != NULL ? locked_file_take(&whole->held, path, TAKE_EITHER) : ENOMEM;
    if (!disk_check(error, problem)) {
        free(whole);
        return NULL;
    }
    return whole;
}

bool whole_file_is_empty(const WholeFile *whole) {
    return lseek(whole->held.descriptor, 0, SEEK_END) == 0;
}

bool whole_file_write(WholeFile *whole, const void *bytes, size_t size, Problem *problem) {
    return disk_check(locked_file_replace(&whole->held, (Bytes){(char *)bytes, size}), problem);
}

void whole_file_close(WholeFile *whole) {
    if (whole != NULL) {
        locked_file_release(&whole->held);
        free(whole);
    }
}
