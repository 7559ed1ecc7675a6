#include "base/disk.h"

#include "base/checksum.h"
#include "base/path.h"
#include "base/whole_file.h"
#include "storage/saves/save.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writing the same again would change the game's date. */
static bool write_if_new(const char *path, Bytes bytes, Problem *problem) {
    Bytes before = {0};
    bool same = disk_read_path(path, &before) == 0 && bytes_equal(before, bytes);
    free(before.data);
    if (same) {
        return true;
    }
    WholeFile *whole = whole_file_open(path, problem);
    bool written = whole != NULL && whole_file_write(whole, bytes.data, bytes.size, problem);
    whole_file_close(whole);
    return written;
}

bool save_keep(const char *origin, const Record *record, Problem *problem) {
    Path folder = path_user_folder(FOLDER_GAMES);
    char name[64];
    snprintf(name, sizeof name, "room-%016" PRIx64 GAME_EXTENSION,
             checksum64(origin, strlen(origin)));
    Bytes bytes = {0};
    bytes.data = record_write(record, &bytes.size);
    bool kept = disk_check(bytes.data != NULL ? path_make_folders(folder.text) : ENOMEM, problem) &&
                write_if_new(path_join(folder.text, name).text, bytes, problem);
    free(bytes.data);
    return kept;
}
