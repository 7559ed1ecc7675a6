#include "ai/neural/network.h"

#include "ai/neural/colour_features.h"
#include "ai/neural/forward.h"
#include "base/checksum.h"

#include <float.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");

static uint32_t weights_checksum(const void *bytes) {
    return checksum32(bytes, offsetof(Network, games), sizeof(Network));
}

uint32_t network_checksum(const Network *network) {
    return weights_checksum(network);
}

static uint32_t word_at(const unsigned char *bytes, size_t offset) {
    uint32_t word = 0;
    memcpy(&word, bytes + offset, sizeof word);
    return word;
}

bool network_check(const void *bytes, size_t size, Problem *problem) {
    if (size < offsetof(Network, games) ||
        memcmp(bytes, NETWORK_MAGIC, sizeof NETWORK_MAGIC) != 0) {
        return problem_set(problem, N_("this is not a weights file"));
    }
    if (word_at(bytes, offsetof(Network, version)) - NETWORK_VERSION >= NETWORK_KINDS) {
        return problem_set(problem, N_("these weights are for a later version of covece"));
    }
    if (size != sizeof(Network) ||
        word_at(bytes, offsetof(Network, checksum)) != weights_checksum(bytes)) {
        return problem_set(problem, N_("these weights are damaged or cut short"));
    }
    return true;
}

/* e^x for x <= 0, to about 1e-7. The C library's differs from one system to the next. */
static Quad exp_exactly_alike(Quad x) {
    const Quad least = {-60, -60, -60, -60};
    QuadBits within = x > least;
    Quad twos = (Quad)(((QuadBits)x & within) | ((QuadBits)least & ~within)) * 1.442695F;
    QuadBits whole = __builtin_convertvector(twos - 0.5F, QuadBits);
    Quad r = (twos - __builtin_convertvector(whole, Quad)) * 0.6931472F;
    Quad series =
        1 + r * (1 + r * (0.5F + r * (0.16666667F +
                                      r * (0.04166667F + r * (0.00833333F + r * 0.00138889F)))));
    return series * (Quad)((whole + 127) << 23);
}

/* `below` is each score less the best. The lanes that are not `playing` get nothing. */
static inline Quad shares_of(Quad below, QuadBits playing) {
    return (Quad)((QuadBits)exp_exactly_alike((Quad)((QuadBits)below & playing)) & playing);
}

Chances network_softmax(const float scores[USUAL_COLOURS], ColourSet seats) {
    float top = scores[colour_first(seats)];
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        top = colour_in(seats, seat) && scores[seat] > top ? scores[seat] : top;
    }
    QuadBits playing = ((QuadBits){1, 2, 4, 8} & seats) != 0;
    Quad shares = shares_of((Quad){scores[0], scores[1], scores[2], scores[3]} - top, playing);
    shares /= shares[0] + shares[1] + shares[2] + shares[3];
    return (Chances){{shares[0], shares[1], shares[2], shares[3]}};
}

Chances network_colour_softmax(const float scores[COLOUR_COUNT], const Position *position) {
    ColourSet playing = position_playing(position);
    Quad sums[2] = {0};
    float top = -FLT_MAX;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Colour partner = position_partner(position, colour);
        if (colour_in(playing, colour)) {
            float sum = scores[colour] + (partner != COLOUR_NONE ? scores[partner] : 0);
            sums[colour / 4][colour % 4] = sum;
            top = sum > top ? sum : top;
        }
    }
    const QuadBits bits = {1, 2, 4, 8};
    Quad shares[2] = {shares_of(sums[0] - top, (bits & playing) != 0),
                      shares_of(sums[1] - top, (bits & playing >> 4) != 0)};
    Quad both = shares[0] + shares[1];
    float total = (both[0] + both[1] + both[2] + both[3]) / (position->teams ? 2.0F : 1.0F);
    Chances chances;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        chances.of[colour] = shares[colour / 4][colour % 4] / total;
    }
    return chances;
}

static Chances usual_chances(const Network *network, const Rules *rules, const Position *position) {
    Features features;
    features_of(rules, position, &features);
    float scores[USUAL_COLOURS];
    forward_scores(vectors_widest(), network, &features, scores);
    Chances by_seat = network_softmax(scores, features.seats);
    Chances chances = {0};
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        chances.of[(position->turn + seat) % USUAL_COLOURS] = by_seat.of[seat];
    }
    return chances;
}

static Chances chances_by_colour(const Network *network, const Rules *rules,
                                 const Position *position) {
    Features features[COLOUR_COUNT];
    ColourSet playing = colour_features_of(rules, position, features);
    float scores[COLOUR_COUNT] = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(playing, colour)) {
            float outputs[USUAL_COLOURS];
            forward_scores(vectors_widest(), network, &features[colour], outputs);
            scores[colour] = outputs[colour_features_output(position)];
        }
    }
    return network_colour_softmax(scores, position);
}

Chances network_chances(const Network *network, const Rules *rules, const Position *position) {
    NetworkKind kind = network_kind_for(rules);
    if (network_kind(network) != kind) {
        network = network_built_in_of(kind);
    }
    return kind == NETWORK_USUAL ? usual_chances(network, rules, position)
                                 : chances_by_colour(network, rules, position);
}

Chances network_chances_after(const Network *network, const Rules *rules, const Position *before,
                              const Position *after) {
    if (position_settles_place(before, after)) {
        return chances_certain(position_team(before, before->turn));
    }
    return network_chances(network, rules, after);
}
