/* This device's keys to a room. Nearly always there is one; a link may bring another. */
#pragma once

#include "core/rules/board.h"
#include "terminal/remote/room_link.h"

#include <stdint.h>

enum {
    KEY_TEXT_SIZE = 100,
    KEYRING_NAME_SIZE = 33,
    MAX_KEYS = COLOUR_COUNT,
};

typedef struct {
    char text[KEY_TEXT_SIZE];
    bool is_new; /* It has never been anybody, so it cannot have been signed out. */
    /* The rest is what the server said of it, at the view's `roster`. That is -1 before. */
    int64_t roster;
    uint64_t people; /* A bit for each id. */
    bool host;
    bool asking; /* For a seat. */
} RoomKey;

typedef struct {
    RoomKey keys[MAX_KEYS];
    int count;
} Keyring;

/* Skips what is no key, and one that it has. */
void keyring_add(Keyring *ring, const char *key);

/* Adds the keys of "red.KEY", "green.KEY" and so on. A key follows its person, so the colours
 * mean nothing. "new.KEY" is one that `is_new`. */
void keyring_unpack(Keyring *ring, const char *packed, const char *separators);

/* Drops the keys that are nobody, and ask for nothing. */
void keyring_prune(Keyring *ring);

/* Of the room's file. */
void keyring_name(const RoomLink *link, char name[KEYRING_NAME_SIZE]);

void keyring_load(Keyring *ring, const RoomLink *link);
bool keyring_store(const Keyring *ring, const RoomLink *link, Problem *problem);

/* For a key or a salt. */
void keyring_random_hex(char hex[KEY_TEXT_SIZE]);
