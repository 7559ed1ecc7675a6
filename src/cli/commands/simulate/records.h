/* --records: a file for each game, as 000001.covece, and for its pair 000001-compared.covece. */
#pragma once

#include "cli/commands/simulate/options.h"

#include <stdatomic.h>

/* `keeper` points to this, so do not copy it. */
typedef struct {
    RecordKeeper keeper;
    const SimulateOptions *options;
    atomic_bool failed;
    Problem problem; /* The first. */
} RecordFolder;

/* Creates the folder, unless it is there and empty. */
bool records_open(RecordFolder *folder, const SimulateOptions *options);
