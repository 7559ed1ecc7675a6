/* The layers, in vector code. */
#pragma once

#include "ai/neural/network.h"
#include "ai/neural/vectors.h"

/* One lane for each seat. */
typedef float Quad __attribute__((vector_size(USUAL_COLOURS * sizeof(float)), may_alias));
typedef int32_t QuadBits __attribute__((vector_size(sizeof(Quad))));

/* `vectors` must be no wider than vectors_widest. The scores are the same for each. */
void forward_scores(Vectors vectors, const Network *network, const Features *features,
                    float scores[USUAL_COLOURS]);
