#include "base/path.h"

#include "base/disk.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_join(const char *folder, const char *name) {
    Path path = {""};
    size_t length = strlen(folder);
    if (length == 0) {
        return path;
    }
    const char *slash = folder[length - 1] == '/' ? "" : "/";
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_user_folder(UserFolder which) {
    static const struct {
        const char *variable;
        const char *in_home;
        const char *name;
    } FOLDERS[] = {
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share", "covece"},
        [FOLDER_GAMES] = {"XDG_DATA_HOME", ".local/share", "covece/games"},
        [FOLDER_ELSEWHERE] = {"XDG_DATA_HOME", ".local/share", "covece/elsewhere"},
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", ".config", "covece"},
        [FOLDER_KEYS] = {"XDG_STATE_HOME", ".local/state", "covece/keys"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache", "covece"},
    };
    /* The XDG specification has a relative path ignored. */
    const char *base = getenv(FOLDERS[which].variable);
    if (base != NULL && base[0] == '/') {
        return path_join(base, FOLDERS[which].name);
    }
    const char *home = getenv("HOME");
    Path usual = path_join(home != NULL ? home : "", FOLDERS[which].in_home);
    return path_join(usual.text, FOLDERS[which].name);
}

Path path_folder(const char *path) {
    Path folder = {"."};
    const char *slash = strrchr(path, '/');
    if (slash != NULL) {
        int length = slash == path ? 1 : (int)(slash - path);
        snprintf(folder.text, sizeof folder.text, "%.*s", length, path);
    }
    return folder;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strcmp(dot, extension) == 0;
}

/* Where `path` leads from `folder`. */
static Path reach(const char *folder, const char *path) {
    return path[0] == '/' ? path_join("/", path + 1) : path_join(folder, path);
}

int path_follow(const char *path, Path *followed) {
    enum {
        MAX_LINKS = 40
    };
    Path current = {""};
    if (path[0] != '/' && getcwd(current.text, sizeof current.text) == NULL) {
        current = (Path){"."};
    }
    current = reach(current.text, path);
    for (int links = 0; links < MAX_LINKS; links++) {
        if (current.text[0] == '\0') {
            return ENAMETOOLONG;
        }
        Path target = {""};
        if (readlink(current.text, target.text, sizeof target.text - 1) < 0) {
            *followed = current;
            return 0;
        }
        current = reach(path_folder(current.text).text, target.text);
    }
    return ELOOP;
}

int path_make_folders(const char *folder) {
    if (folder[0] == '\0') {
        return ERROR_NO_HOME;
    }
    Path path = path_join(folder, "");
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path.text, F_OK) != 0 && mkdir(path.text, S_IRWXU) != 0 && errno != EEXIST) {
            return errno;
        }
        *slash = '/';
    }
    return 0;
}

int path_in_data_folder(const char *name, Path *path) {
    Path folder = path_user_folder(FOLDER_DATA);
    *path = path_join(folder.text, name);
    return path_make_folders(folder.text);
}
