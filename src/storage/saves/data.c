#include "files/data.h"

#include "files/disk.h"
#include "files/paths.h"

bool data_path(const char *name, Path *path, Problem *problem) {
    Path games = path_place(PLACE_GAMES);
    if (games.text[0] == '\0') {
        return disk_check(ERROR_NO_HOME, problem);
    }
    Path folder = path_folder(games.text);
    *path = path_join(folder.text, name);
    return disk_check(path_make_folders(folder.text), problem);
}
