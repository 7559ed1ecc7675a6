/* Paths, and the user's folders. Errors are errno values, and 0 is success. */
#pragma once

#include <stdbool.h>

enum {
    PATH_SIZE = 4096
};

typedef struct {
    char text[PATH_SIZE];
} Path;

typedef enum {
    FOLDER_DATA,
    FOLDER_GAMES,
    FOLDER_ELSEWHERE, /* Links to games that were saved to a path of the player's. */
    FOLDER_CONFIG,
    FOLDER_CACHE,
    FOLDER_KEYS,
} UserFolder;

/* The folder by the XDG base directories, whether or not it exists; empty without a home. */
Path path_user_folder(UserFolder which);

/* `name` in `folder`; empty if `folder` is, or if that is too long. */
Path path_join(const char *folder, const char *name);

Path path_folder(const char *path);

bool path_has_extension(const char *path, const char *extension);

/* The absolute path of the file itself, which need not exist, behind any links to it. */
int path_follow(const char *path, Path *followed);

/* The path of `name` in the program's data folder, which is created for the user alone. */
int path_in_data_folder(const char *name, Path *path);

/* Creates a folder and those above it, for the user alone. */
int path_make_folders(const char *folder);
