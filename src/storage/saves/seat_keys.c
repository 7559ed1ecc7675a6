#include "storage/saves/seat_keys.h"

#include "base/disk.h"
#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void keys_read(const char *name, char *text, size_t size) {
    Bytes bytes = {0};
    text[0] = '\0';
    if (disk_read_path(path_join(path_user_folder(FOLDER_KEYS).text, name).text, &bytes) == 0) {
        snprintf(text, size, "%.*s", (int)bytes.size, bytes.size > 0 ? bytes.data : "");
        free(bytes.data);
    }
}

static int replace(const char *folder, const char *name, Bytes bytes) {
    char draft_name[32];
    snprintf(draft_name, sizeof draft_name, ".%ld.new", (long)getpid());
    Path draft = path_join(folder, draft_name);
    Path path = path_join(folder, name);
    int descriptor = -1;
    unlink(draft.text);
    int error = disk_create(draft.text, bytes, S_IRUSR | S_IWUSR, &descriptor);
    if (error != 0) {
        return error;
    }
    close(descriptor);
    if (rename(draft.text, path.text) != 0) {
        error = errno;
        unlink(draft.text);
    }
    disk_sync_folder(path.text);
    return error;
}

bool keys_write(const char *name, const char *text, Problem *problem) {
    Path folder = path_user_folder(FOLDER_KEYS);
    int error = folder.text[0] == '\0' ? ERROR_NO_HOME : path_make_folders(folder.text);
    Bytes bytes = {strdup(text), strlen(text)};
    if (error == 0) {
        error = bytes.data != NULL ? replace(folder.text, name, bytes) : ENOMEM;
    }
    free(bytes.data);
    return disk_check(error, problem);
}
