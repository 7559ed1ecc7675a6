#include "ai/tablebase/file_bytes.h"

#include <errno.h>
#include <unistd.h>

/* Some systems refuse 2 GiB in one call. */
static size_t one_call(size_t size) {
    const size_t most = (size_t)1 << 30;
    return size < most ? size : most;
}

bool file_bytes_read(int descriptor, void *bytes, size_t size, uint64_t offset) {
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread(descriptor, (char *)bytes + done, one_call(size - done), (off_t)(offset + done));
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool file_bytes_write(int descriptor, const void *bytes, size_t size, uint64_t offset) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor, (const char *)bytes + done, one_call(size - done),
                                 (off_t)(offset + done));
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}
