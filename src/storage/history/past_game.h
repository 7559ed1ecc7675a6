/* One finished game at this device. */
#pragma once

#include "core/record/name_key.h"
#include "core/record/record.h"

#include <time.h>

typedef enum {
    LUCK_WAITING,
    LUCK_KNOWN,
    LUCK_LEFT_OUT, /* The game is too long to wait for, or can no longer be read. */
} LuckState;

/* Whom a seat's result goes to. Two seats of one game are never the same. */
typedef struct {
    Seat seat;
    NameKey key;
    Colour colour; /* Of a bot, or of someone with a namesake in the game. Else COLOUR_NONE. */
} Contestant;

typedef struct {
    char *path;
    uint64_t identity; /* The record's, or else made from the path. */
    time_t ended;      /* When its file last changed. */
    Seat seats[COLOUR_COUNT];
    Contestant contestants[COLOUR_COUNT];
    bool practice;     /* It is listed, and not counted. */
    Colour winner;     /* Or COLOUR_NONE. */
    ColourSet winners; /* With its partner. */
    uint64_t key;      /* Of the record's content, and of the network that judges it. */
    LuckState state;
    float luck[COLOUR_COUNT]; /* As in SeatReview. */
} PastGame;
