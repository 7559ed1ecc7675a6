/* The network's weights in floats, and the steps of Adam that improve them. */
#pragma once

#include "ai/train/selfplay.h"

typedef struct {
    alignas(NETWORK_ALIGNMENT) float first[FEATURE_COUNT][FIRST_LAYER];
    float second[FIRST_LAYER][SECOND_LAYER];
    float second_bias[SECOND_LAYER];
    float output[USUAL_COLOURS][SECOND_LAYER];
} Layers;

enum {
    WEIGHT_COUNT = sizeof(Layers) / sizeof(float)
};

typedef union {
    Layers layers;
    float all[WEIGHT_COUNT];
} FlatLayers;

typedef struct {
    FlatLayers weights;
    FlatLayers momentum;
    FlatLayers variance;
    FlatLayers gradient; /* Zero between steps. */
} Learner;

void learner_begin(Learner *learner, NetworkKind kind, uint64_t seed);

/* One step towards these samples. Returns their summed squared error, from before the step. */
double learner_step(Learner *learner, const Sample *samples, int count, float rate);

/* Rounds the weights to those of a Network. Its header is the caller's to fill. */
void learner_publish(const Learner *learner, Network *network);
