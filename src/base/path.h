/* Where files live. Private to this folder. Errors are errno values, and 0 is success. */
#pragma once

#include "files/save.h"

#define GAME_EXTENSION ".covece"

typedef enum {
    PLACE_GAMES,
    PLACE_ELSEWHERE, /* Links to games that were saved to a path of the player's. */
    PLACE_CONFIG,
    PLACE_CACHE,
    PLACE_KEYS,
} Place;

/* The folder by the XDG base directories, whether or not it exists; empty without a home. */
Path path_place(Place place);

/* `name` in `folder`; empty if `folder` is, or if that is too long. */
Path path_join(const char *folder, const char *name);

Path path_folder(const char *path);

/* Whether `path` ends in GAME_EXTENSION. */
bool path_is_game(const char *path);

/* The absolute path of the file itself, which need not exist, behind any links to it. */
int path_follow(const char *path, Path *followed);

/* Creates a folder and those above it, for the user alone. */
int path_make_folders(const char *folder);

/* A number for `size` bytes, for naming and recognising files. It keeps no secret. */
uint64_t path_hash(const void *bytes, size_t size);
