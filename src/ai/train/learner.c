/* The loops here are plain, for the compiler to turn into vector code once for each kind of
 * processor. It may not reorder float additions, so the result is the same on all of them. */
#include "ai/train/learner.h"

#include "ai/bots/rng.h"
#include "ai/neural/colour_features.h"
#include "ai/neural/vectors.h"

#include <math.h>
#include <string.h>

#define INLINED __attribute__((always_inline)) static inline

static const float MOMENTUM_KEPT = 0.9F;
static const float VARIANCE_KEPT = 0.999F;

typedef struct {
    alignas(NETWORK_ALIGNMENT) float first[FIRST_LAYER];
    float second[SECOND_LAYER];
    uint8_t firing[FIRST_LAYER + 1];
    int firing_count;
} Levels;

static void scatter(Rng *rng, float *weights, size_t count, float spread) {
    enum {
        STEPS = 1 << 20
    };
    for (size_t i = 0; i < count; i++) {
        weights[i] = spread * (float)(rng_below(rng, 2 * STEPS + 1) - STEPS) / STEPS;
    }
}

void learner_begin(Learner *learner, NetworkKind kind, uint64_t seed) {
    Rng rng = {seed};
    memset(learner, 0, sizeof *learner);
    float *all = learner->weights.all;
    size_t second = offsetof(Layers, second) / sizeof(float);
    size_t inputs = kind == NETWORK_USUAL ? FEATURE_COUNT : INPUT_COUNT; /* The rest stay zero. */
    scatter(&rng, all, inputs * FIRST_LAYER, 0.1F);
    scatter(&rng, all + second, WEIGHT_COUNT - second, 0.12F);
}

INLINED void add_scaled(float *restrict sums, const float *restrict row, float scale, int count) {
    for (int i = 0; i < count; i++) {
        sums[i] += scale * row[i];
    }
}

/* Folded in halves, which vectors can do. */
INLINED float dot(const float *restrict a, const float *restrict b) {
    enum {
        LANES = 16
    };
    float sums[LANES];
    for (int i = 0; i < LANES; i++) {
        sums[i] = (a[i] * b[i] + a[i + LANES] * b[i + LANES]) +
                  (a[i + 2 * LANES] * b[i + 2 * LANES] + a[i + 3 * LANES] * b[i + 3 * LANES]);
    }
    float quarter[4];
    for (int i = 0; i < 4; i++) {
        quarter[i] = (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]);
    }
    return (quarter[0] + quarter[1]) + (quarter[2] + quarter[3]);
}
_Static_assert(SECOND_LAYER == 64, "dot is written for this length");

INLINED void forward(const Layers *layers, const Features *features, Levels *levels) {
    memset(levels->first, 0, sizeof levels->first);
    for (int i = 0; i < features->count; i++) {
        add_scaled(levels->first, layers->first[features->on[i]], 1, FIRST_LAYER);
    }
    int firing = 0;
    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        levels->firing[firing] = (uint8_t)unit;
        firing += levels->first[unit] > 0;
    }
    levels->firing_count = firing;
    float second[SECOND_LAYER];
    memcpy(second, layers->second_bias, sizeof second);
    for (int i = 0; i < firing; i++) {
        int unit = levels->firing[i];
        add_scaled(second, layers->second[unit], levels->first[unit], SECOND_LAYER);
    }
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        levels->second[unit] = second[unit] > 0 ? second[unit] : 0;
    }
}

/* `errors` is the slope of the cross-entropy at the scores. */
INLINED void backward(const Layers *layers, const Features *features, const Levels *levels,
                      const float errors[USUAL_COLOURS], Layers *gradient) {
    float second[SECOND_LAYER] = {0};
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        add_scaled(gradient->output[seat], levels->second, errors[seat], SECOND_LAYER);
        add_scaled(second, layers->output[seat], errors[seat], SECOND_LAYER);
    }
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        second[unit] = levels->second[unit] > 0 ? second[unit] : 0;
    }
    add_scaled(gradient->second_bias, second, 1, SECOND_LAYER);
    float first[FIRST_LAYER] = {0};
    for (int i = 0; i < levels->firing_count; i++) {
        int unit = levels->firing[i];
        add_scaled(gradient->second[unit], second, levels->first[unit], SECOND_LAYER);
        first[unit] = dot(layers->second[unit], second);
    }
    for (int i = 0; i < features->count; i++) {
        add_scaled(gradient->first[features->on[i]], first, 1, FIRST_LAYER);
    }
}

INLINED void descend(Learner *learner, float rate) {
    /* Keeps an unused weight's averages from fading into denormal numbers, which are slow. */
    const float least = 1e-12F;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = learner->gradient.all[i] + least;
        float momentum = MOMENTUM_KEPT * learner->momentum.all[i] + (1 - MOMENTUM_KEPT) * slope;
        float variance =
            VARIANCE_KEPT * learner->variance.all[i] + (1 - VARIANCE_KEPT) * slope * slope;
        learner->weights.all[i] -= rate * momentum / (sqrtf(variance) + 1e-5F);
        learner->momentum.all[i] = momentum;
        learner->variance.all[i] = variance;
        learner->gradient.all[i] = 0;
    }
}

/* These two add a sample's gradient, and return the error in the chance of the seat to roll. */
INLINED float study_usual(const Layers *layers, const Sample *sample, Layers *gradient) {
    Features features;
    features_of(&sample->rules, &sample->position, &features);
    Levels levels;
    forward(layers, &features, &levels);
    float scores[USUAL_COLOURS];
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        scores[seat] = dot(layers->output[seat], levels.second);
    }
    Chances guess = network_softmax(scores, features.seats);
    float errors[USUAL_COLOURS];
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        errors[seat] =
            guess.of[seat] - sample->target.of[(sample->position.turn + seat) % USUAL_COLOURS];
    }
    backward(layers, &features, &levels, errors, gradient);
    return errors[0];
}

INLINED float study_by_colour(const Layers *layers, const Sample *sample, Layers *gradient) {
    const Position *position = &sample->position;
    Features features[COLOUR_COUNT];
    ColourSet playing = colour_features_of(&sample->rules, position, features);
    int output = colour_features_output(position);
    Levels levels[COLOUR_COUNT];
    float scores[COLOUR_COUNT] = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(playing, colour)) {
            forward(layers, &features[colour], &levels[colour]);
            scores[colour] = dot(layers->output[output], levels[colour].second);
        }
    }
    Chances guess = network_colour_softmax(scores, position);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(playing, colour)) {
            float errors[USUAL_COLOURS] = {0};
            errors[output] = guess.of[colour] - sample->target.of[colour];
            backward(layers, &features[colour], &levels[colour], errors, gradient);
        }
    }
    return guess.of[position->turn] - sample->target.of[position->turn];
}

INLINED double step(Learner *learner, const Sample *samples, int count, float rate) {
    const Layers *layers = &learner->weights.layers;
    Layers *gradient = &learner->gradient.layers;
    double squared = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        float error = network_kind_for(&sample->rules) == NETWORK_USUAL
                          ? study_usual(layers, sample, gradient)
                          : study_by_colour(layers, sample, gradient);
        squared += (double)(error * error);
    }
    descend(learner, rate);
    return squared;
}

#ifdef HAS_WIDE_VECTORS
FOR_AVX2 static double step_avx2(Learner *learner, const Sample *samples, int count, float rate) {
    return step(learner, samples, count, rate);
}

FOR_AVX512 static double step_avx512(Learner *learner, const Sample *samples, int count,
                                     float rate) {
    return step(learner, samples, count, rate);
}
#endif

double learner_step(Learner *learner, const Sample *samples, int count, float rate) {
    switch (vectors_widest()) {
#ifdef HAS_WIDE_VECTORS
    case VECTORS_AVX512:
        return step_avx512(learner, samples, count, rate);
    case VECTORS_AVX2:
        return step_avx2(learner, samples, count, rate);
#endif
    default:
        return step(learner, samples, count, rate);
    }
}

/* With 12 bits of mantissa fewer, a weight is as good and compresses better. */
static float shortened(float weight) {
    uint32_t bits = 0;
    memcpy(&bits, &weight, sizeof bits);
    bits = (bits + 0x800U) & ~0xFFFU;
    memcpy(&weight, &bits, sizeof bits);
    return weight;
}

void learner_publish(const Learner *learner, Network *network) {
    const Layers *layers = &learner->weights.layers;
    for (int input = 0; input < FEATURE_COUNT; input++) {
        for (int unit = 0; unit < FIRST_LAYER; unit++) {
            network->first[input][unit] =
                (int16_t)lrintf(layers->first[input][unit] * FIRST_LAYER_SCALE);
        }
    }
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        for (int below = 0; below < FIRST_LAYER; below++) {
            network->second[below][unit] =
                shortened(layers->second[below][unit] / FIRST_LAYER_SCALE);
        }
        network->second_bias[unit] = layers->second_bias[unit];
        for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
            network->output[unit][seat] = layers->output[seat][unit];
        }
    }
}
