/* Whether someone is at a room, as the server tells it and a client reads it. */
#pragma once

typedef enum {
    PRESENCE_UNKNOWN, /* To a client that has not been told. */
    PRESENCE_HERE,    /* With a stream open. */
    PRESENCE_AWAY,    /* Without one, but seen a short while ago. */
    PRESENCE_GONE,
} Presence;

static inline const char *presence_word(Presence presence) {
    static const char *const WORDS[] = {"", "here", "away", "gone"};
    return WORDS[presence];
}
