/* What the solve command says. */
#pragma once

#include "ai/tablebase/solver/needs.h"
#include "ai/tablebase/solver/residual.h"
#include "ai/tablebase/solver/solver.h"
#include "terminal/common/player.h"

typedef struct {
    TablebaseKind kind;
    bool head_start;
    int threads;
    uint64_t memory; /* The user's limit, or 0. */
    bool check_all;
    bool anew;
    bool value_only;
    bool json;
    bool plain;
    Path path;
} SolveJob;

typedef struct {
    Position opening;
    bool value_only; /* The last slice was neither written nor checked. */
    Settled settled;
    Residual residual;
} SolveResult;

/* These three write to standard error. */
void solve_print_needs(const Player *player, Resources needed, double seconds);
void solve_print_shortage(const Player *player, const SolveJob *job, Resources needed,
                          Resources available);
void solve_print_problem(const Player *player, const SolveJob *job, const Problem *problem);

/* These return the exit status. */
int solve_print_stopped(const Player *player, const SolveJob *job, const Tablebase *file);
int solve_print_result(const Player *player, const SolveJob *job, const SolveResult *result);
