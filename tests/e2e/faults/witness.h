/* What a server has told one group, to be checked after a restart. */
#pragma once

#include "load/player_group.h"

#include <jansson.h>

/* All zeros is one that has heard nothing. */
typedef struct {
    json_t *view; /* The latest that was acknowledged, without its log. */
    char *rolls;  /* All of that game's, as its record has them. */
    size_t rolls_size;
} Witness;

void witness_hear(Witness *witness, const char *view);

/* Fails unless its server has all that the group was answered or shown. Gives how many actions it
 * has beyond the acknowledged ones: 1 if it stored one and never answered, else 0. */
uint64_t witness_check(const Witness *witness, const PlayerGroup *group);

void witness_clear(Witness *witness);
