#include "storage/saves/outside_links.h"

#include "base/checksum.h"

#include "base/path.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool outside_links_remember(const char *path) {
    Path file;
    if (realpath(path, file.text) == NULL) {
        return false;
    }
    Path games;
    if (realpath(path_user_folder(FOLDER_GAMES).text, games.text) != NULL &&
        strcmp(games.text, path_folder(file.text).text) == 0 &&
        path_has_extension(file.text, GAME_EXTENSION)) {
        return true;
    }
    Path folder = path_user_folder(FOLDER_ELSEWHERE);
    char name[sizeof "0123456789abcdef"];
    snprintf(name, sizeof name, "%016" PRIx64, checksum64(file.text, strlen(file.text)));
    return path_make_folders(folder.text) == 0 &&
           (symlink(file.text, path_join(folder.text, name).text) == 0 || errno == EEXIST);
}

bool outside_links_find(const char *link, Path *file) {
    *file = (Path){""};
    if (readlink(link, file->text, sizeof file->text - 1) < 0) {
        return false;
    }
    if (access(file->text, F_OK) == 0) {
        return true;
    }
    /* Where the folder is gone too, it may be on a drive that comes back. */
    if (errno == ENOENT && access(path_folder(file->text).text, F_OK) == 0) {
        unlink(link);
    }
    return false;
}
