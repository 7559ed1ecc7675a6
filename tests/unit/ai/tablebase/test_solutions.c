/* The values that the solver finds. */
#include "ai/tablebase/solver/residual.h"
#include "core/rules/notation.h"
#include "tables.h"

#include <math.h>
#include <unistd.h>

#define GERMAN "tries=one enter=forced clear=forced home=jump"

static const double TOLERANCE = 1e-6;

static void assert_first_player(const char *rules, int pieces, bool head_start, double known) {
    TablebaseKind kind = kind_of(rules, pieces);
    Tablebase file;
    open_solved(&file, "table", &kind);
    Position opening = values_opening(&file.values, head_start);
    assert_true(fabs(values_chance(&file.values, &opening, COLOUR_RED) - known) < TOLERANCE);
    assert_true(fabs(values_chance(&file.values, &opening, COLOUR_GREEN) + known - 1) < TOLERANCE);
    tablebase_close(&file);
    unlink("table");
}

TEST(the_known_values_come_out) {
    assert_first_player("", 1, false, 0.5234107);
    assert_first_player("", 2, false, 0.5084053);
    /* Sabirov (2019), tablebase 5.1. */
    assert_first_player(GERMAN, 1, true, 0.530736);
    assert_first_player(GERMAN, 2, true, 0.509187);
}

static void assert_equations_hold(TablebaseKind kind, int patches) {
    Tablebase file;
    Residual residual;
    open_solved(&file, "table", &kind);
    assert_true(residual_measure(&file, &(ResidualOptions){.patches = patches}, &residual));
    tablebase_close(&file);
    unlink("table");
    if (residual.largest >= TOLERANCE) {
        fail_msg("%g with %d pieces under '%s'", residual.largest, kind.pieces,
                 notation_rules(&kind.rules).text);
    }
    int tries = kind.rules.value[RULE_TRIES];
    assert_true(residual.positions > 1000);
    assert_int_equal(residual.after_missing > 0,
                     kind.endgames ? tries == TRIES_STUCK : tries != TRIES_ONE);
    assert_int_equal(residual.returned > 0, tries == TRIES_OPENING && !kind.endgames);
}

TEST(the_equations_hold_under_every_supported_house_rule) {
    assert_equations_hold(kind_of("", 1), 0);
    assert_equations_hold(kind_of("", 2), 8);
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        for (int value = 1; value < rule_value_count(rule); value++) {
            Rules rules = {0};
            rules.value[rule] = (uint8_t)value;
            if (!tablebase_supports(&rules, &(Problem){0})) {
                continue;
            }
            assert_equations_hold((TablebaseKind){rules, 1, false}, 0);
            assert_equations_hold((TablebaseKind){rules, 2, false}, 8);
        }
    }
}

TEST(the_equations_hold_under_all_of_them_at_once) {
    assert_equations_hold(
        kind_of("tries=opening enter=forced clear=forced capture=forced home=jump start=safe", 2),
        32);
}

TEST(endgames_begin_with_the_last_square_filled) {
    TablebaseKind kind = kind_of("tries=stuck", 3);
    kind.endgames = true;
    assert_equations_hold(kind, 8);
    Values values;
    assert_true(values_open(&values, &kind.rules, MAX_PIECES, true));
    Position opening = values_opening(&values, false);
    assert_string_equal(notation_position(&opening).text, "red=0,0,0,44 green=0,0,0,44 turn=red");
    opening = values_opening(&values, true);
    assert_string_equal(notation_position(&opening).text, "red=0,0,1,44 green=0,0,1,44 turn=red");
    assert_int_equal(values_slice(&values, &opening), values.slice_count - 1);
    values_close(&values);
}

static bool a_row_has_a_piece_home(void *file, uint64_t done) {
    (void)done;
    const Tablebase *table = file;
    return table->values.slices[table->header.solved].row_home != 0;
}

/* Smaller games never read a slice that is wider than a band. */
TEST(slices_are_read_across_their_bands) {
    TablebaseKind kind = kind_of("", 3);
    Tablebase file;
    Problem problem;
    assert_true(tablebase_claim(&file, "table", &kind, &problem));
    assert_true(sides_in_home(&file.values.sides, 1) > 3 * BAND);
    SolverOptions options = {.threads = 2, .report = a_row_has_a_piece_home, .context = &file};
    assert_int_equal(solver_run(&file, &options, &problem), SOLVER_STOPPED);
    Residual residual;
    assert_true(residual_measure(&file, &(ResidualOptions){.patches = 16}, &residual));
    assert_true(residual.positions > 50000 && residual.largest < TOLERANCE);
    tablebase_close(&file);
}

TEST(one_wrong_value_shows_in_the_equations) {
    TablebaseKind kind = kind_of("", 1);
    Tablebase file;
    Residual residual;
    open_solved(&file, "table", &kind);
    flip_bits("table", TABLEBASE_HEADER_SIZE + 2, 1); /* By 1 in 4096. */
    assert_true(residual_measure(&file, &(ResidualOptions){0}, &residual));
    /* It is that of 40 against 40, where a six leads back to it, and four dice to its mirror. */
    assert_true(fabs(residual.largest - (1 - 1.0 / 6 + 4.0 / 6) / 4096) < TOLERANCE);
    /* 41 × 41 pairs, less 40 that share a square; and two more tries for 41 of them. */
    assert_int_equal(residual.positions, 41 * 41 - 40 + 2 * 41);
    tablebase_close(&file);
}

TEST(threads_and_vector_widths_give_the_same_bytes) {
    TablebaseKind kind = kind_of("capture=forced start=safe", 2);
    SolverOptions options = usual_options();
    assert_int_equal(solve_table("one", &kind, &options), SOLVER_FINISHED);
    options.threads = 3;
    assert_int_equal(solve_table("three", &kind, &options), SOLVER_FINISHED);
    assert_same_bytes("one", "three");
    options.portable = true;
    assert_int_equal(solve_table("portable", &kind, &options), SOLVER_FINISHED);
    assert_same_bytes("one", "portable");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_known_values_come_out),
        SCRATCH_TEST(the_equations_hold_under_every_supported_house_rule),
        SCRATCH_TEST(the_equations_hold_under_all_of_them_at_once),
        SCRATCH_TEST(endgames_begin_with_the_last_square_filled),
        SCRATCH_TEST(slices_are_read_across_their_bands),
        SCRATCH_TEST(one_wrong_value_shows_in_the_equations),
        SCRATCH_TEST(threads_and_vector_widths_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
