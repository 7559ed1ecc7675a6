/* A room's link: https://host/path/r/ID, perhaps with a person's #key= or with #seats=. */
#pragma once

#include "base/problem.h"

enum {
    LINK_SIZE = 512,
    ROOM_ID_SIZE = 65,
};

typedef struct {
    char server[LINK_SIZE];  /* Ends in a slash. */
    char room[ROOM_ID_SIZE]; /* Empty in a server's address. */
    char seats[LINK_SIZE];   /* For keyring_unpack; or empty. */
    char key[LINK_SIZE];     /* Or empty. */
} RoomLink;

/* Without a scheme, http is meant. */
bool room_link_read(const char *text, RoomLink *link, Problem *problem);

/* Takes a redirect to `location`, but only one from HTTP to HTTPS on the same host. */
bool room_link_follow(RoomLink *link, const char *location);

/* Whether its server is named in a way that only this computer can use. */
bool room_link_is_local(const RoomLink *link);

/* Whether `text` is a word of fewer than `size` characters that is safe in a URL or a header. */
bool is_safe_word(const char *text, size_t size);
