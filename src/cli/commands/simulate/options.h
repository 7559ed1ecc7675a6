/* What the flags of `simulate` ask for. */
#pragma once

#include "ai/simulate/simulate.h"
#include "cli/parse/arguments.h"

/* The strings point into the arguments. */
typedef struct {
    Simulation simulation; /* Its job, games and luck. */
    bool compares;
    LanesJob after;                     /* If it compares. */
    const char *programs[COLOUR_COUNT]; /* What follows exec:, or NULL. */
    int timeout;                        /* Seconds for a program's answer. */
    int threads;
    const char *records; /* A folder, or NULL. */
} SimulateOptions;

bool options_read(const Arguments *arguments, SimulateOptions *options, Mistake *mistake);

ColourSet options_program_seats(const SimulateOptions *options);

/* A bot's bare name, or exec:PROGRAM made safe to print. */
Text options_seat_text(const SimulateOptions *options, Colour colour);
