#include "games.h"
#include "unit.h"

#include "ai/neural/forward.h"
#include "core/rules/notation.h"

#include <string.h>

#ifdef HAS_WIDE_VECTORS
static void check_widths(const Rules *rules, const Position *position) {
    Features features;
    features_of(rules, position, &features);
    float portable[USUAL_COLOURS];
    forward_scores(VECTORS_PORTABLE, network_built_in(), &features, portable);
    for (Vectors vectors = VECTORS_AVX2; vectors <= vectors_widest(); vectors++) {
        float wide[USUAL_COLOURS];
        forward_scores(vectors, network_built_in(), &features, wide);
        assert_memory_equal(wide, portable, sizeof wide);
    }
}

TEST(every_width_of_vector_gives_the_same_bits) {
    if (vectors_widest() == VECTORS_PORTABLE) {
        skip();
    }
    games_visit(11, check_widths);
}
#endif

/* The layers as their definition has them, in numbers too wide to wrap or round. */
static void check_plainly(const Rules *rules, const Position *position) {
    const Network *network = network_built_in();
    Features features;
    features_of(rules, position, &features);
    double second[SECOND_LAYER] = {0};
    for (int unit = 0; unit < FIRST_LAYER; unit++) {
        int level = 0;
        for (int i = 0; i < features.count; i++) {
            level += network->first[features.on[i]][unit];
        }
        for (int above = 0; level > 0 && above < SECOND_LAYER; above++) {
            second[above] += level * (double)network->second[unit][above];
        }
    }
    float scores[USUAL_COLOURS];
    forward_scores(vectors_widest(), network, &features, scores);
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        double score = 0;
        for (int unit = 0; unit < SECOND_LAYER; unit++) {
            double level = second[unit] + network->second_bias[unit];
            score += level > 0 ? level * network->output[unit][seat] : 0;
        }
        assert_float_equal(scores[seat], (float)score, 1e-3F);
    }
}

TEST(the_vector_code_agrees_with_plain_loops) {
    games_visit(101, check_plainly);
}

static void check_chances(const Rules *rules, const Position *position) {
    Chances chances = network_chances(network_built_in(), rules, position);
    float total = 0;
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        assert_true(colour_in(position_playing(position), colour) ? chances.of[colour] > 0
                                                                  : chances.of[colour] == 0);
        total += chances.of[colour];
    }
    assert_float_equal(total, 1, 1e-6F);
}

TEST(the_chances_of_those_playing_add_up_to_one) {
    games_visit(5, check_chances);
}

static ColourSet turned_set(ColourSet set) {
    return (ColourSet)((set << 1 | set >> (USUAL_COLOURS - 1)) & ((1 << USUAL_COLOURS) - 1));
}

static Colour turned_colour(Colour colour) {
    return (Colour)((colour + 1) % USUAL_COLOURS);
}

/* The same game, with everyone one seat further clockwise. */
static Position turned(const Position *position) {
    Position result = *position;
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        memcpy(result.steps[turned_colour(colour)], position->steps[colour], MAX_PIECES);
    }
    for (int place = 0; place < position->done_count; place++) {
        result.done[place] = turned_colour(position->done[place]);
    }
    result.seats = turned_set(position->seats);
    result.returned = turned_set(position->returned);
    result.turn = turned_colour(position->turn);
    return result;
}

static void check_features(const Rules *rules, const Position *position) {
    Features features;
    features_of(rules, position, &features);
    assert_in_range(features.count, 1, MAX_FEATURES_ON - 1);
    for (int i = 0; i < features.count; i++) {
        assert_true(features.on[i] < FEATURE_COUNT);
    }
    Position other = turned(position);
    Features same;
    features_of(rules, &other, &same);
    assert_int_equal(same.count, features.count);
    assert_memory_equal(same.on, features.on, (size_t)features.count * sizeof features.on[0]);

    Chances chances = network_chances(network_built_in(), rules, position);
    Chances moved = network_chances(network_built_in(), rules, &other);
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        assert_true(moved.of[turned_colour(colour)] == chances.of[colour]);
    }
}

TEST(the_inputs_stay_within_bounds_and_turn_with_the_board) {
    games_visit(7, check_features);
}

static float red_chance(const char *notation) {
    const Rules rules = {0};
    Position position;
    Problem problem;
    assert_true(notation_read_position(notation, &rules, &position, &problem));
    return network_chances(network_built_in(), &rules, &position).of[COLOUR_RED];
}

TEST(the_built_in_weights_know_who_is_ahead) {
    assert_float_equal(red_chance("red=0,0,0,0 green=0,0,0,0 turn=red"), 0.5F, 0.05F);
    assert_true(red_chance("red=38,42,43,44 green=0,0,0,3 turn=green") > 0.9F);
    assert_true(red_chance("red=0,0,0,3 green=38,42,43,44 turn=red") < 0.1F);
}

static void assert_refused(const Network *network, size_t size, const char *reason) {
    Problem problem;
    assert_false(network_check(network, size, &problem));
    assert_non_null(strstr(problem.reason, reason));
}

TEST(only_whole_weights_of_this_version_pass) {
    static Network network;
    memcpy(&network, network_built_in(), sizeof network);
    Problem problem;
    assert_true(network_check(&network, sizeof network, &problem));
    assert_refused(&network, 0, "not a weights file");
    assert_refused(&network, sizeof network - 1, "cut short");
    assert_true(
        network_check(network_built_in_of(NETWORK_SIX_AND_TEAMS), sizeof network, &problem));
    network.output[SECOND_LAYER - 1][USUAL_COLOURS - 1] += 1;
    assert_refused(&network, sizeof network, "damaged");
    network.version += NETWORK_KINDS;
    assert_refused(&network, sizeof network, "later version");
    network.magic[0]++;
    assert_refused(&network, sizeof network, "not a weights file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef HAS_WIDE_VECTORS
        cmocka_unit_test(every_width_of_vector_gives_the_same_bits),
#endif
        cmocka_unit_test(the_vector_code_agrees_with_plain_loops),
        cmocka_unit_test(the_chances_of_those_playing_add_up_to_one),
        cmocka_unit_test(the_inputs_stay_within_bounds_and_turn_with_the_board),
        cmocka_unit_test(the_built_in_weights_know_who_is_ahead),
        cmocka_unit_test(only_whole_weights_of_this_version_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
