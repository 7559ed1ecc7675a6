/* Training in rounds: some games with the weights as they are, then learning from them.
 * The result follows from the kind, the seed and the number of games alone, whatever the threads.
 */
#pragma once

#include "ai/train/learner.h"

enum {
    TRAINING_MAX_THREADS = 64,
};

/* All that a checkpoint needs. It is large, and aligned to NETWORK_ALIGNMENT. */
typedef struct {
    uint64_t seed;
    uint64_t games; /* In all: the steps shrink towards the end. */
    uint64_t played;
    uint64_t kind; /* A NetworkKind. */
    Learner learner;
} Training;

void training_begin(Training *training, NetworkKind kind, uint64_t seed, uint64_t games);

/* False, with nothing changed, when memory runs out. */
bool training_round(Training *training, int threads);

/* The weights so far, as a whole weights file. */
void training_publish(const Training *training, Network *network);
