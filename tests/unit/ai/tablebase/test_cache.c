#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/tablebase/cache/cache.h"
#include "ai/tablebase/cache/entry.h"
#include "base/cache.h"
#include "core/rules/notation.h"
#include "scratch.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TWO_PIECES "red=0,0 green=0,0 turn=red"
#define TWO_PIECE_VALUE 0.5084053
#define ENDGAME "red=40,42,43,44 green=40,42,43,44 turn=red"

static const Rules TRADITIONAL = {0};
static int warnings;
static Problem last_warning;
static char last_command[PROBLEM_DETAIL_SIZE];

static void count_warning(void *context, const char *path, const Problem *problem,
                          const char *command) {
    (void)context;
    assert_int_equal(access(path, F_OK), 0);
    warnings++;
    last_warning = *problem;
    snprintf(last_command, sizeof last_command, "%s", command);
}

static TablebaseCache *fresh_cache(void) {
    warnings = 0;
    return tablebase_cache_open(&(TablebaseCacheOptions){"covece solve", .warn = count_warning});
}

static Position position_of(const char *text) {
    Position position;
    Problem problem;
    assert_true(notation_read_position(text, &TRADITIONAL, &position, &problem));
    return position;
}

/* Of the seat to roll, or -1. */
static double chance_in(const TablebaseCache *cache, const char *text) {
    Position position = position_of(text);
    Chances chances;
    bool known = oracle_chances(tablebase_cache_oracle(cache), &TRADITIONAL, &position, &chances);
    return known ? chances.of[position.turn] : -1;
}

static Path path_for(int pieces, bool endgames) {
    return tablebase_path(&(TablebaseKind){TRADITIONAL, pieces, endgames});
}

static void assert_two_pieces_are_known(int expected_warnings) {
    TablebaseCache *cache = fresh_cache();
    assert_true(fabs(chance_in(cache, TWO_PIECES) - TWO_PIECE_VALUE) < 1e-6);
    assert_true(fabs(chance_in(cache, "blue=0,0 yellow=0,0 turn=yellow") - TWO_PIECE_VALUE) < 1e-6);
    assert_int_equal(warnings, expected_warnings);
    tablebase_cache_close(cache);
}

static void overwrite(const char *path, off_t place) {
    int descriptor = open(path, O_WRONLY);
    assert_int_equal(pwrite(descriptor, "odd!", 4, place), 4);
    close(descriptor);
}

TEST(a_small_table_is_made_kept_and_never_used_when_bad) {
    Path path = path_for(2, false);
    assert_two_pieces_are_known(0);
    assert_int_equal(access(path.text, F_OK), 0);

    overwrite(path.text, TABLEBASE_HEADER_SIZE + 100000);
    assert_two_pieces_are_known(1);
    assert_reason(&last_warning, "damaged");
    assert_string_equal(last_command, "covece solve --pieces 2 --anew");

    assert_int_equal(truncate(path.text, TABLEBASE_HEADER_SIZE), 0);
    assert_two_pieces_are_known(1);
    assert_reason(&last_warning, "cut short");

    put_file(path.text, "my notes");
    assert_two_pieces_are_known(1);
    assert_reason(&last_warning, "not a table");
    assert_file(path.text, "my notes");
}

TEST(an_empty_file_is_a_table_still_to_be_made) {
    Path path = path_for(2, false);
    Problem problem;
    assert_true(cache_prepare(&problem));
    put_file(path.text, "");
    assert_two_pieces_are_known(0);
    Tablebase file;
    assert_true(
        tablebase_open(&file, path.text, &(TablebaseKind){TRADITIONAL, 2, false}, &problem));
    tablebase_close(&file);
}

TEST(without_a_cache_a_small_table_stays_in_memory) {
    put_file(".cache", "not a folder");
    assert_two_pieces_are_known(0);
}

static Problem refusal(const TablebaseCache *cache, const Rules *rules, const char *text) {
    Position position = position_of(text);
    Problem problem;
    assert_true(
        bot_can_play(tablebase_cache_oracle(cache), BOT_EXPERT, rules, &position, &problem));
    assert_false(
        bot_get_ready(tablebase_cache_oracle(cache), BOT_EXACT, rules, &position, &problem));
    return problem;
}

TEST(exact_names_what_it_lacks) {
    TablebaseCache *cache = fresh_cache();
    Rules forced = {.value[RULE_CAPTURE] = DUTY_FORCED};
    assert_string_equal(refusal(cache, &forced, "red=0,0,0 green=0,0,0 turn=red").found,
                        "covece solve --pieces 3 --rules \"capture=forced\"");
    assert_string_equal(refusal(cache, &TRADITIONAL, ENDGAME).found, "covece solve --endgames");
    assert_string_equal(refusal(cache, &TRADITIONAL, "red=0,0,0,44 green=0,0,0,43 turn=red").found,
                        "covece solve --pieces 4");
    Rules later = {.value[RULE_HOME] = HOME_VALUES}; /* As a value added later. */
    assert_string_equal(refusal(cache, &later, TWO_PIECES).reason,
                        "these house rules cannot be solved");
    Position opening = position_opening(0x5, 2, false, COLOUR_RED);
    assert_false(oracle_chances(tablebase_cache_oracle(cache), &later, &opening, &(Chances){0}));
    Problem problem = refusal(cache, &TRADITIONAL, "red=0,0 blue=0,0 turn=red");
    assert_reason(&problem, "two seats opposite");
    problem = refusal(NULL, &TRADITIONAL, TWO_PIECES);
    assert_reason(&problem, "turned off");
    tablebase_cache_close(cache);
}

/* A whole three-piece tablebase takes too long, so this one is all zeros, in a sparse file. */
static void store_zeros_for_three_pieces(int slices_left_out) {
    Tablebase file;
    Problem problem;
    TablebaseKind kind = {TRADITIONAL, 3, false};
    assert_true(cache_prepare(&problem));
    assert_true(tablebase_claim(&file, tablebase_path(&kind).text, &kind, &problem));
    while ((int)file.header.solved < file.values.slice_count - slices_left_out) {
        const Slice *slice = &file.values.slices[file.header.solved];
        uint64_t sum = slice->size * (2 * slice->offset + slice->size);
        assert_true(tablebase_commit(&file, sum, 0, &problem));
    }
    tablebase_close(&file);
}

/* As when a server is running while its host solves. */
TEST(a_table_is_taken_up_once_it_is_finished) {
    const char *ending = "red=5,42,43 green=9,42,43 turn=red";
    store_zeros_for_three_pieces(1);
    TablebaseCache *cache = fresh_cache();
    assert_true(chance_in(cache, ending) < 0);
    assert_reason(&last_warning, "not finished");
    assert_string_equal(last_command, "covece solve --pieces 3");

    time_t refused = time(NULL);
    store_zeros_for_three_pieces(0);
    while (time(NULL) == refused) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    assert_true(chance_in(cache, ending) == 0);
    assert_int_equal(warnings, 1);
    tablebase_cache_close(cache);
}

TEST(a_large_table_is_checked_as_its_slices_are_used) {
    const char *last_slice_of_play = "red=5,42,43 green=9,42,43 turn=red";
    const char *earlier_slice = "red=5,41,43 green=9,41,43 turn=red";
    store_zeros_for_three_pieces(0);
    overwrite(path_for(3, false).text, TABLEBASE_HEADER_SIZE);
    TablebaseCache *cache = fresh_cache();
    assert_true(chance_in(cache, earlier_slice) == 0);
    assert_int_equal(warnings, 0);
    assert_true(chance_in(cache, last_slice_of_play) < 0);
    assert_true(chance_in(cache, earlier_slice) < 0);
    Problem problem = refusal(cache, &TRADITIONAL, last_slice_of_play);
    assert_reason(&problem, "delete it");
    assert_int_equal(warnings, 1);
    tablebase_cache_close(cache);
}

/* Returns whether the network would have moved otherwise. */
static bool check_choice(const Oracle *oracle, const Position *position, int die) {
    const Network *network = network_built_in();
    RankedMoves ranked;
    assert_true(oracle_rank(oracle, &TRADITIONAL, position, die, &ranked));
    Step best = ranked.moves[0].move.from;
    assert_int_equal(
        bot_choose_with(oracle, network, BOT_EXACT, &TRADITIONAL, position, die, 0).from, best);
    assert_int_equal(
        bot_choose_with(oracle, network, BOT_EXPERT, &TRADITIONAL, position, die, 0).from, best);
    return bot_choose_with(oracle, network, BOT_HARD, &TRADITIONAL, position, die, 0).from != best;
}

static void assert_mean_of_best_moves(const Oracle *oracle, const Position *position) {
    double mean = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        RankedMoves ranked;
        assert_true(oracle_rank(oracle, &TRADITIONAL, position, die, &ranked));
        mean += ranked.moves[0].chances.of[position->turn] / DIE_FACES;
    }
    Chances chances;
    assert_true(oracle_chances(oracle, &TRADITIONAL, position, &chances));
    assert_true(fabs(chances.of[position->turn] - mean) < 2e-6);
}

TEST(the_bots_follow_the_table) {
    TablebaseCache *cache = fresh_cache();
    const Oracle *oracle = tablebase_cache_oracle(cache);
    Rng rng = {1};
    int differences = 0;
    for (int game = 0; game < 30; game++) {
        Position position = position_of(TWO_PIECES);
        while (!position_is_over(&position)) {
            int die = rng_below(&rng, DIE_FACES) + 1;
            assert_mean_of_best_moves(oracle, &position);
            if (moves_legal(&TRADITIONAL, &position, die).count > 1) {
                differences += check_choice(oracle, &position, die);
            }
            Move move = bot_choose(BOT_RANDOM, &TRADITIONAL, &position, die, rng_next(&rng));
            position = moves_apply(&TRADITIONAL, &position, die, move);
        }
    }
    assert_true(differences > 0);
    tablebase_cache_close(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_small_table_is_made_kept_and_never_used_when_bad),
        SCRATCH_TEST(an_empty_file_is_a_table_still_to_be_made),
        SCRATCH_TEST(without_a_cache_a_small_table_stays_in_memory),
        SCRATCH_TEST(exact_names_what_it_lacks),
        SCRATCH_TEST(a_table_is_taken_up_once_it_is_finished),
        SCRATCH_TEST(a_large_table_is_checked_as_its_slices_are_used),
        SCRATCH_TEST(the_bots_follow_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
