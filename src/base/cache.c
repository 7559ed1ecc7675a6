#include "base/cache.h"

#include "base/locked_file.h"
#include "base/path.h"

Path cache_path(const char *name) {
    return path_join(path_user_folder(FOLDER_CACHE).text, name);
}

bool cache_prepare(Problem *problem) {
    Path folder = path_user_folder(FOLDER_CACHE);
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
    Path folder = path_user_folder(FOLDER_CACHE);
    LockedFile file = {0};
    if (path_make_folders(folder.text) == 0 &&
        locked_file_take(&file, path_join(folder.text, name).text, TAKE_EITHER) == 0) {
        locked_file_replace(&file, (Bytes){(char *)bytes, size});
        locked_file_release(&file);
    }
}
