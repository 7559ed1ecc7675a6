#include "files/disk.h"
#include "files/paths.h"
#include "files/save.h"
#include "files/whole.h"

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
    Whole *whole = whole_open(path, problem);
    bool written = whole != NULL && whole_write(whole, bytes.data, bytes.size, problem);
    whole_close(whole);
    return written;
}

bool save_keep(const char *origin, const Record *record, Problem *problem) {
    Path folder = path_place(PLACE_GAMES);
    char name[64];
    snprintf(name, sizeof name, "room-%016" PRIx64 GAME_EXTENSION,
             path_hash(origin, strlen(origin)));
    Bytes bytes = {0};
    bytes.data = record_write(record, &bytes.size);
    bool kept = disk_check(bytes.data != NULL ? path_make_folders(folder.text) : ENOMEM, problem) &&
                write_if_new(path_join(folder.text, name).text, bytes, problem);
    free(bytes.data);
    return kept;
}
