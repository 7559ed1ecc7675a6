#include "unit.h"

#include "ai/train/checkpoint.h"

#include <math.h>
#include <string.h>

/* Too large for the stack. */
static Checkpoint kept;
static Training training;
static Sample samples[MAX_SAMPLES_A_GAME];

/* A step of rate 0 changes no weight, and tells the error in the chance of the seat to roll. */
static double cross_entropy(const Sample *won) {
    return -log(1 - sqrt(learner_step(&training.learner, won, 1, 0)));
}

static int steepest(const FlatLayers *slopes, size_t first, size_t end) {
    size_t best = first / sizeof(float);
    for (size_t i = best; i < end / sizeof(float); i++) {
        best = fabsf(slopes->all[i]) > fabsf(slopes->all[best]) ? i : best;
    }
    return (int)best;
}

static void check_gradient(NetworkKind kind, const Sample *won) {
    static const size_t LAYERS[] = {0, offsetof(Layers, second), offsetof(Layers, second_bias),
                                    offsetof(Layers, output), sizeof(Layers)};
    const float nudge = 1e-3F;
    for (size_t layer = 1; layer < sizeof LAYERS / sizeof LAYERS[0]; layer++) {
        training_begin(&training, kind, 1, 1);
        cross_entropy(won);
        int at = steepest(&training.learner.momentum, LAYERS[layer - 1], LAYERS[layer]);
        float slope = 10 * training.learner.momentum.all[at]; /* A first step keeps a tenth. */
        training.learner.weights.all[at] += nudge;
        double above = cross_entropy(won);
        training.learner.weights.all[at] -= 2 * nudge;
        float measured = (float)(above - cross_entropy(won)) / (2 * nudge);
        assert_true(fabsf(slope) > 0.01F);
        assert_float_equal(measured / slope, 1, 0.02F);
    }
}

static Sample won_by_blue(Rules rules, ColourSet seats) {
    Position position = position_opening_under(&rules, seats, MAX_PIECES, true, COLOUR_BLUE);
    position_shift(&position, COLOUR_BLUE, STEP_BASE, 30);
    return (Sample){rules, position, chances_certain(position_team(&position, COLOUR_BLUE))};
}

TEST(the_gradient_of_each_layer_matches_finite_differences) {
    const Sample usual = won_by_blue((Rules){0}, 0x7);
    const Sample six = won_by_blue((Rules){{[RULE_BOARD] = BOARD_SIX}}, 0x1F);
    const Sample teams = won_by_blue((Rules){{[RULE_TEAMS] = TEAMS_PAIRS}}, 0xF);
    check_gradient(NETWORK_USUAL, &usual);
    check_gradient(NETWORK_SIX_AND_TEAMS, &six);
    check_gradient(NETWORK_SIX_AND_TEAMS, &teams);
}

static void check_learning(NetworkKind kind) {
    static Network network;
    int count = selfplay_game(network_built_in_of(kind), 1, samples);
    training_begin(&training, kind, 1, 1);
    double before = learner_step(&training.learner, samples, count, 0);
    for (int step = 0; step < 40; step++) {
        learner_step(&training.learner, samples, count, 1e-3F);
    }
    double after = learner_step(&training.learner, samples, count, 0);
    assert_true(after < before / 2);

    training_publish(&training, &network);
    double published = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        Colour turn = sample->position.turn;
        Chances chances = network_chances(&network, &sample->rules, &sample->position);
        published += pow(chances.of[turn] - sample->target.of[turn], 2);
    }
    assert_true(fabs(published - after) < before / 50);
}

TEST(learning_lowers_the_error_and_the_published_weights_keep_that) {
    check_learning(NETWORK_USUAL);
    check_learning(NETWORK_SIX_AND_TEAMS);
}

static void train_briefly(Training *run, uint64_t seed, int threads) {
    training_begin(run, NETWORK_USUAL, seed, 8);
    assert_true(training_round(run, threads));
    assert_int_equal(run->played, 8);
}

TEST(the_seed_decides_the_result_and_the_threads_do_not) {
    train_briefly(&kept.training, 1, 1);
    train_briefly(&training, 1, 3);
    assert_memory_equal(&training, &kept.training, sizeof training);
    train_briefly(&training, 2, 1);
    assert_memory_not_equal(&training.learner, &kept.training.learner, sizeof(Learner));
}

TEST(a_checkpoint_goes_on_to_the_same_weights) {
    train_briefly(&kept.training, 5, 1);
    kept.training.games = 16;
    checkpoint_seal(&kept);
    training_begin(&training, NETWORK_USUAL, 5, 16);
    Problem problem;
    assert_true(checkpoint_resume(&kept, sizeof kept, &training, &problem));
    assert_true(training_round(&training, 2));
    assert_true(training_round(&kept.training, 1));
    assert_memory_equal(&training, &kept.training, sizeof training);
}

static void assert_refused(size_t size, uint64_t seed, uint64_t games, const char *reason) {
    Problem problem;
    training_begin(&training, NETWORK_USUAL, seed, games);
    assert_false(checkpoint_resume(&kept, size, &training, &problem));
    assert_non_null(strstr(problem.reason, reason));
    assert_int_equal(training.played, 0);
}

TEST(a_checkpoint_of_another_run_or_a_damaged_one_is_refused) {
    training_begin(&kept.training, NETWORK_USUAL, 5, 16);
    kept.training.played = 17;
    checkpoint_seal(&kept);
    assert_refused(sizeof kept, 5, 16, "damaged");
    kept.training.played = 8;
    checkpoint_seal(&kept);
    assert_refused(sizeof kept, 6, 16, "another run");
    assert_refused(sizeof kept, 5, 17, "another run");
    assert_refused(sizeof kept - 1, 5, 16, "cut short");
    assert_refused(3, 5, 16, "not a checkpoint");
    kept.training.learner.variance.all[7] = 1;
    assert_refused(sizeof kept, 5, 16, "damaged");
    kept.version += NETWORK_KINDS;
    assert_refused(sizeof kept, 5, 16, "later version");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradient_of_each_layer_matches_finite_differences),
        cmocka_unit_test(learning_lowers_the_error_and_the_published_weights_keep_that),
        cmocka_unit_test(the_seed_decides_the_result_and_the_threads_do_not),
        cmocka_unit_test(a_checkpoint_goes_on_to_the_same_weights),
        cmocka_unit_test(a_checkpoint_of_another_run_or_a_damaged_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
