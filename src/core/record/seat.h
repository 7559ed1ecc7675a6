/* Who plays a colour: a person's name, or bot:NAME. */
#pragma once

#include "base/problem.h"

enum {
    NAME_MAX_CHARACTERS = 24,
    SEAT_NAME_SIZE = 128,
};

typedef enum {
    SEAT_EMPTY,
    SEAT_PERSON,
    SEAT_BOT,
} SeatKind;

typedef struct {
    SeatKind kind;
    char name[SEAT_NAME_SIZE]; /* As typed, or the bot's bare name. */
} Seat;

typedef struct {
    char text[SEAT_NAME_SIZE + sizeof "bot:"];
} SeatText;

/* Reads a name or bot:NAME, without the white space around it. Whether that bot exists is the
 * caller's question, so a record with a bot from a later version can still be replayed. */
bool seat_read(const char *text, Seat *seat, Problem *problem);

SeatText seat_text(const Seat *seat);
