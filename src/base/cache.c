#include "files/cache.h"

#include "files/held.h"
#include "files/paths.h"

Path cache_path(const char *name) {
    return path_join(path_place(PLACE_CACHE).text, name);
}

bool cache_prepare(Problem *problem) {
    Path folder = path_place(PLACE_CACHE);
    return disk_check(folder.text[0] == '\0' ? ERROR_NO_HOME : path_make_folders(folder.text),
                      problem);
}

void *cache_read(const char *name, size_t *size) {
    Bytes bytes;
    if (disk_read_path(cache_path(name).text, &bytes) != 0) {
        bytes = (Bytes){0};
    }
    *size = bytes.size;
    return bytes.data;
}

void cache_write(const char *name, const void *bytes, size_t size) {
    Path folder = path_place(PLACE_CACHE);
    Held held = {0};
    if (path_make_folders(folder.text) == 0 &&
        held_take(&held, path_join(folder.text, name).text, TAKE_EITHER) == 0) {
        held_replace(&held, (Bytes){(char *)bytes, size});
        held_release(&held);
    }
}

uint64_t cache_key(const void *bytes, size_t size) {
    return path_hash(bytes, size);
}
