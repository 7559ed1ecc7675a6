/* How far a tablebase is from the game's equations: a chance before the roll should be the mean,
 * over the dice, of the chance after the best move. The moves come from src/core/rules, and nothing
 * here is shared with the sweeps. */
#pragma once

#include "ai/tablebase/file.h"

typedef struct {
    /* How many seeded patches of each slice to look at; 0 for everything. */
    int patches;
    /* Told how many of the tablebase's values are behind it. False stops. May be NULL. */
    bool (*report)(void *context, uint64_t done);
    void *context;
} ResidualOptions;

typedef struct {
    double largest;
    uint64_t positions;
    uint64_t after_missing; /* Those among them in which a try has been missed. */
    uint64_t returned;      /* And those in which a seat was sent wholly back. */
} Residual;

/* Looks at the slices that are solved. False if it was stopped. */
bool residual_measure(const Tablebase *file, const ResidualOptions *options, Residual *residual);
