/* What decides that two spellings are one person. */
#pragma once

#include "core/record/seat.h"

typedef struct {
    char text[SEAT_NAME_SIZE];
} NameKey;

/* `name` in small letters, with Serbian of either script in ASCII and without spaces or combining
 * accents: Đorđe, djordje and ЂОРЂЕ all give "djordje". */
NameKey name_key(const char *name);
