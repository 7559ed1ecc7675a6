/* The tuned solver under the default rules, on one thread and on two, beside plain value iteration
 * in the same run. Run it from a Release build. It fails if the two disagree on any position. */
#include "ai/tablebase/solver/solver.h"
#include "solve_plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* The tuned solver does one more sweep after a change this small; the plain one is spared that. */
static const double SETTLED = 1e-6;
static const double AGREEMENT = 2e-6;

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool go_on(void *context, uint64_t done) {
    (void)context;
    (void)done;
    return true;
}

/* Solves into a nameless file, and leaves that open. Writing it counts towards the time. */
static bool solve_tuned(Tablebase *file, int pieces, int threads, double *processor,
                        double *elapsed) {
    char path[] = "bench-solve-XXXXXX";
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return false;
    }
    close(descriptor);
    *processor = -seconds(CLOCK_PROCESS_CPUTIME_ID);
    *elapsed = -seconds(CLOCK_MONOTONIC);
    Problem problem;
    bool claimed = tablebase_claim(file, path, &(TablebaseKind){.pieces = pieces}, &problem);
    unlink(path);
    SolverOptions options = {.threads = threads, .report = go_on};
    if (!claimed || solver_run(file, &options, &problem) != SOLVER_FINISHED) {
        return false;
    }
    *processor += seconds(CLOCK_PROCESS_CPUTIME_ID);
    *elapsed += seconds(CLOCK_MONOTONIC);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("tuned, %d thread%s %7.2f s of processor, %.2f s elapsed, peak %ld MiB\n", threads,
           threads == 1 ? ": " : "s:", *processor, *elapsed, usage.ru_maxrss / 1024);
    fflush(stdout);
    return true;
}

static int fail(const char *why) {
    fprintf(stderr, "bench_solve: %s\n", why);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    bool one_sweep = argc == 3 && strcmp(argv[2], "--one-sweep") == 0;
    if (argc != 2 + one_sweep || strlen(argv[1]) != 1 || strchr("123", argv[1][0]) == NULL) {
        return fail("usage: bench_solve 1|2|3 [--one-sweep]");
    }
    Tablebase file = {.descriptor = -1};
    double processor[2];
    double elapsed[2];
    uint64_t checksums[2];
    for (int run = 0; run < 2; run++) {
        tablebase_close(&file);
        if (!solve_tuned(&file, argv[1][0] - '0', run + 1, &processor[run], &elapsed[run])) {
            return fail("the table could not be made in this folder");
        }
        checksums[run] = file.header.checksum;
    }
    printf("two threads are %.2f times as fast as one\n", elapsed[0] / elapsed[1]);
    if (checksums[0] != checksums[1]) {
        return fail("one thread and two gave different tables");
    }
    PlainResult plain;
    if (!solve_plain(&file.values, SETTLED, one_sweep, &plain)) {
        return fail("there is not enough memory for the plain solver");
    }
    printf("plain: %d sweeps of %.2f s of processor\n", plain.sweeps, plain.sweep_seconds);
    if (one_sweep) {
        printf("the tuned solver takes as long as %.2f of them\n",
               processor[0] / plain.sweep_seconds);
    } else {
        printf("%.2f s in all, %.1f times the tuned solver's\n", plain.seconds,
               plain.seconds / processor[0]);
    }
    printf("largest difference in any position: %.1e\n", plain.difference);
    tablebase_close(&file);
    return plain.difference <= AGREEMENT ? EXIT_SUCCESS : fail("the two solvers disagree");
}
