/* Small tablebases for the tests, solved in the current folder. */
#pragma once

#include "ai/tablebase/solver/solver.h"
#include "scratch.h"

TablebaseKind kind_of(const char *rules, int pieces);

/* One thread, no checkpoints within a slice, and never stopped. */
SolverOptions usual_options(void);

/* Claims the tablebase, solves what it lacks, and closes it. */
SolverOutcome solve_table(const char *path, const TablebaseKind *kind,
                          const SolverOptions *options);

/* Solves the tablebase, and leaves it open. */
void open_solved(Tablebase *file, const char *path, const TablebaseKind *kind);

void assert_same_bytes(const char *path, const char *other_path);
void flip_bits(const char *path, uint64_t offset, uint8_t bits);
