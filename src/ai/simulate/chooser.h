/* Moves from outside the simulator, such as a student's program. One thread uses each chooser. */
#pragma once

#include "core/rules/moves.h"

/* A function that returns false abandons its game, and stops the simulation. */
typedef struct {
    ColourSet seats; /* Those that it plays. */
    bool (*begin_game)(void *context, const Rules *rules);
    /* Asked only where there are several legal moves, and gives one of them. */
    bool (*choose)(void *context, const Position *position, int die, Move *move);
    void *context;
} Chooser;
