/* Stopping the solver, and going on. */
#include "ai/tablebase/solver/checkpoint.h"
#include "tables.h"

#include <errno.h>
#include <math.h>
#include <unistd.h>

typedef struct {
    uint64_t stop_at;
    uint64_t first; /* The first report of this run. */
    bool reported;
} Stopper;

static bool goes_on(void *context, uint64_t done) {
    Stopper *stopper = context;
    stopper->first = stopper->reported ? stopper->first : done;
    stopper->reported = true;
    return done < stopper->stop_at;
}

/* Solves "table", with a checkpoint after every sweep. Returns the work that it began from. */
static uint64_t solve_until(const TablebaseKind *kind, uint64_t stop_at) {
    Stopper stopper = {.stop_at = stop_at};
    SolverOptions options = {
        .threads = 2, .report = goes_on, .context = &stopper, .checkpoint_beside = "table"};
    assert_int_equal(solve_table("table", kind, &options),
                     stop_at == UINT64_MAX ? SOLVER_FINISHED : SOLVER_STOPPED);
    return stopper.first;
}

/* The work that is done some way into the last slice. */
static uint64_t work_at(const TablebaseKind *kind, double share) {
    Values values;
    assert_true(values_open(&values, &kind->rules, kind->pieces, false));
    uint64_t before = solver_work(&values, values.slice_count - 1);
    uint64_t slice = solver_work(&values, values.slice_count) - before;
    values_close(&values);
    return before + (uint64_t)(share * (double)slice);
}

static void assert_as_if_never_stopped(const TablebaseKind *kind) {
    SolverOptions options = usual_options();
    assert_int_equal(solve_table("straight", kind, &options), SOLVER_FINISHED);
    assert_same_bytes("table", "straight");
    assert_int_equal(slice_checkpoint_size("table"), 0);
}

static Settled settle(const TablebaseKind *kind, bool head_start) {
    Tablebase file;
    Problem problem;
    assert_true(tablebase_claim(&file, "table", kind, &problem));
    SolverOptions options = usual_options();
    options.checkpoint_beside = "table";
    options.checkpoint_seconds = 1000;
    Position opening = values_opening(&file.values, head_start);
    Settled settled;
    assert_int_equal(solver_settle(&file, &options, &opening, &settled, &problem), SOLVER_FINISHED);
    assert_int_equal(file.header.solved, file.values.slice_count - 1);
    tablebase_close(&file);
    return settled;
}

TEST(settling_gives_the_value_and_leaves_one_sweep_to_do) {
    TablebaseKind kind = kind_of("", 2);
    Settled settled = settle(&kind, false);
    assert_true(fabs(settled.chance - 0.5084053) < 1e-6);
    assert_true(settled.last_change > 0 && settled.last_change <= 1e-6);
    assert_true(solve_until(&kind, UINT64_MAX) > work_at(&kind, 0.5));
    assert_as_if_never_stopped(&kind);
}

TEST(settling_gives_the_value_of_a_head_start) {
    TablebaseKind kind = kind_of("tries=one enter=forced clear=forced home=jump", 2);
    assert_true(fabs(settle(&kind, true).chance - 0.509187) < 1e-6);
}

TEST(it_goes_on_from_the_last_sweep) {
    TablebaseKind kind = kind_of("", 2);
    solve_until(&kind, work_at(&kind, 0) / 2);
    assert_true(solve_until(&kind, work_at(&kind, 0.4)) > 0);

    Tablebase file;
    Problem problem;
    assert_false(tablebase_open(&file, "table", &kind, &problem));
    assert_reason(&problem, "not finished");

    assert_true(solve_until(&kind, UINT64_MAX) > work_at(&kind, 0.25));
    assert_as_if_never_stopped(&kind);
}

TEST(a_damaged_checkpoint_is_ignored) {
    TablebaseKind kind = kind_of("", 1);
    const uint64_t offsets[] = {0, 8, 16, 20, 24, 40}; /* Each field of its head, and a value. */
    for (size_t i = 0; i < sizeof offsets / sizeof offsets[0]; i++) {
        unlink("table");
        solve_until(&kind, work_at(&kind, 0.3));
        flip_bits("table.checkpoint", offsets[i], 2);
        assert_true(solve_until(&kind, UINT64_MAX) < work_at(&kind, 0.05));
        assert_as_if_never_stopped(&kind);
    }
}

TEST(a_checkpoint_of_other_rules_is_ignored) {
    TablebaseKind other = kind_of("start=safe", 1);
    TablebaseKind kind = kind_of("", 1);
    solve_until(&other, work_at(&other, 0.3));
    unlink("table");
    assert_true(solve_until(&kind, UINT64_MAX) < work_at(&kind, 0.05));
    assert_as_if_never_stopped(&kind);
}

TEST(a_full_disk_loses_no_checkpoint) {
    TablebaseKind kind = kind_of("", 1);
    solve_until(&kind, work_at(&kind, 0.3));
    Tablebase file;
    Problem problem;
    SolverOptions options = usual_options();
    options.checkpoint_beside = "table";
    assert_true(tablebase_claim(&file, "table", &kind, &problem));
    disk_fails_with(ENOSPC);
    assert_int_equal(solver_run(&file, &options, &problem), SOLVER_FAILED);
    disk_fails_with(0);
    assert_reason(&problem, "the disk is full");
    tablebase_close(&file);
    assert_true(solve_until(&kind, UINT64_MAX) > work_at(&kind, 0.15));
    assert_as_if_never_stopped(&kind);
}

TEST(a_kill_just_after_the_first_header_does_no_harm) {
    TablebaseKind kind = kind_of("", 1);
    solve_until(&kind, 0);
    assert_int_equal(truncate("table", sizeof(TablebaseHeader)), 0);
    solve_until(&kind, UINT64_MAX);
    assert_as_if_never_stopped(&kind);
}

TEST(damage_to_an_unfinished_table_is_found) {
    TablebaseKind kind = kind_of("", 2);
    solve_until(&kind, work_at(&kind, 0));
    Tablebase file;
    Problem problem;
    SolverOptions options = usual_options();
    assert_true(tablebase_claim(&file, "table", &kind, &problem));
    assert_int_equal(solver_verify(&file, &options, &problem), SOLVER_FINISHED);
    flip_bits("table", TABLEBASE_HEADER_SIZE + 100, 1);
    assert_int_equal(solver_verify(&file, &options, &problem), SOLVER_FAILED);
    assert_reason(&problem, "damaged");
    tablebase_close(&file);
}

TEST(a_table_has_one_solver_at_a_time) {
    TablebaseKind kind = kind_of("", 1);
    Tablebase file;
    Tablebase second;
    Problem problem;
    assert_true(tablebase_claim(&file, "table", &kind, &problem));
    assert_false(tablebase_claim(&second, "table", &kind, &problem));
    assert_reason(&problem, "another copy");
    assert_false(solver_discard("table", &problem));
    assert_reason(&problem, "another copy");
    assert_false(tablebase_is_at_fault(&problem));
    tablebase_close(&file);
    assert_true(solver_discard("table", &problem));
    assert_int_not_equal(access("table", F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(settling_gives_the_value_and_leaves_one_sweep_to_do),
        SCRATCH_TEST(settling_gives_the_value_of_a_head_start),
        SCRATCH_TEST(it_goes_on_from_the_last_sweep),
        SCRATCH_TEST(a_damaged_checkpoint_is_ignored),
        SCRATCH_TEST(a_checkpoint_of_other_rules_is_ignored),
        SCRATCH_TEST(a_full_disk_loses_no_checkpoint),
        SCRATCH_TEST(a_kill_just_after_the_first_header_does_no_harm),
        SCRATCH_TEST(damage_to_an_unfinished_table_is_found),
        SCRATCH_TEST(a_table_has_one_solver_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
