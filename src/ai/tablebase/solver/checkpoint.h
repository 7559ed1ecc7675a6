/* A slice that is still being solved: its kept rows after some sweep, in a file beside the
 * tablebase. Going on from them gives the same bytes as never having stopped. */
#pragma once

#include "ai/tablebase/file.h"
#include "ai/tablebase/solver/sweep.h"

typedef struct {
    int32_t sweeps;
    Value change; /* In the last of them. */
} SliceStage;

/* Replaces the checkpoint durably, or leaves it as it was. */
bool slice_checkpoint_write(const char *table, const Tablebase *file, const SliceSweep *sweep,
                            SliceStage stage, Problem *problem);

/* Changes nothing unless the checkpoint is whole, and of the tablebase's next slice. False if it
 * could be read only in part after all, which spoils the kept rows. */
bool slice_checkpoint_read(const char *table, const Tablebase *file, const SliceSweep *sweep,
                           SliceStage *stage, Problem *problem);

void slice_checkpoint_remove(const char *table);

/* The bytes that it takes on the disk. */
uint64_t slice_checkpoint_size(const char *table);
