#include "ai/neural/network.h"

#include "ai/neural/forward.h"
#include "base/checksum.h"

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
    if (word_at(bytes, offsetof(Network, version)) != NETWORK_VERSION) {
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

Chances network_softmax(const float scores[USUAL_COLOURS], ColourSet seats) {
    float top = scores[colour_first(seats)];
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        top = colour_in(seats, seat) && scores[seat] > top ? scores[seat] : top;
    }
    QuadBits playing = ((QuadBits){1, 2, 4, 8} & seats) != 0;
    Quad below = {scores[0], scores[1], scores[2], scores[3]};
    below = (Quad)((QuadBits)(below - top) & playing);
    Quad shares = (Quad)((QuadBits)exp_exactly_alike(below) & playing);
    shares /= shares[0] + shares[1] + shares[2] + shares[3];
    return (Chances){{shares[0], shares[1], shares[2], shares[3]}};
}

Chances network_chances(const Network *network, const Rules *rules, const Position *position) {
    if (!network_covers(rules)) {
        return rough_chances(position);
    }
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

Chances network_chances_after(const Network *network, const Rules *rules, const Position *before,
                              const Position *after) {
    if (position_settles_place(before, after)) {
        return chances_certain(position_team(before, before->turn));
    }
    return network_chances(network, rules, after);
}
