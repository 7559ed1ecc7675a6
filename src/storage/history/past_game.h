/* One finished game at this device. */
#pragma once

#include "core/record/record.h"

#include <time.h>

typedef enum {
    LUCK_WAITING,
    LUCK_KNOWN,
    LUCK_LEFT_OUT, /* The game is too long to wait for, or can no longer be read. */
} LuckState;

typedef struct {
    char *path;
    time_t ended; /* When its file last changed. */
    Seat seats[COLOUR_COUNT];
    Colour winner; /* Or COLOUR_NONE. */
    uint64_t key;  /* Of the record's content, and of the network that judges it. */
    LuckState state;
    float luck[COLOUR_COUNT]; /* As in SeatReview. */
} PastGame;
