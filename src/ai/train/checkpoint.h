/* A training run as bytes, from which it goes on exactly as if it had never stopped. */
#pragma once

#include "ai/train/training.h"

enum {
    CHECKPOINT_VERSION = 1 /* A file's version is this plus its network's kind. */
};

/* A checkpoint file is exactly this, little-endian. */
typedef struct {
    char magic[16];
    uint32_t version;
    uint32_t checksum; /* Of the training. */
    Training training;
} Checkpoint;

/* Fills in all but the training. */
void checkpoint_seal(Checkpoint *checkpoint);

/* Replaces `training`, which was just begun, by the one in `bytes`. Refuses bytes that are not a
 * whole, undamaged checkpoint of the same kind, seed and number of games. */
bool checkpoint_resume(const void *bytes, size_t size, Training *training, Problem *problem);
