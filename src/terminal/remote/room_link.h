/* A room's link: https://host/path/r/ID, perhaps with the seats that the page packs after a #. */
#pragma once

#include "base/problem.h"

enum {
    LINK_SIZE = 512,
    ROOM_ID_SIZE = 65,
};

typedef struct {
    char server[LINK_SIZE];  /* Ends in a slash. */
    char room[ROOM_ID_SIZE]; /* Empty in a server's address. */
    char seats[LINK_SIZE];   /* For credentials_unpack; or empty. */
} RoomLink;

/* Without a scheme, http is meant. */
bool room_link_read(const char *text, RoomLink *link, Problem *problem);

/* Whether `text` is a word of fewer than `size` characters that is safe in a URL or a header. */
bool is_safe_word(const char *text, size_t size);
