#include "files/whole.h"

#include "files/held.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

struct Whole {
    Held held;
};

void *whole_read(const char *path, size_t *size, Problem *problem) {
    Bytes bytes;
    disk_check(disk_read_path(path, &bytes), problem);
    *size = bytes.size;
    return bytes.data;
}

Whole *whole_open(const char *path, Problem *problem) {
    Whole *whole = calloc(1, sizeof *whole);
    int error = whole != NULL ? held_take(&whole->held, path, TAKE_EITHER) : ENOMEM;
    if (!disk_check(error, problem)) {
        free(whole);
        return NULL;
    }
    return whole;
}

bool whole_is_empty(const Whole *whole) {
    return lseek(whole->held.descriptor, 0, SEEK_END) == 0;
}

bool whole_write(Whole *whole, const void *bytes, size_t size, Problem *problem) {
    return disk_check(held_replace(&whole->held, (Bytes){(char *)bytes, size}), problem);
}

void whole_close(Whole *whole) {
    if (whole != NULL) {
        held_release(&whole->held);
        free(whole);
    }
}
