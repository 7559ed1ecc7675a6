#include "tables.h"

#include "base/whole_file.h"
#include "core/rules/notation.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TablebaseKind kind_of(const char *rules, int pieces) {
    TablebaseKind kind = {.pieces = pieces};
    Problem problem;
    assert_true(notation_read_rules(rules, &kind.rules, &problem));
    return kind;
}

static bool always(void *context, uint64_t done) {
    (void)context;
    (void)done;
    return true;
}

SolverOptions usual_options(void) {
    return (SolverOptions){.threads = 1, .report = always};
}

SolverOutcome solve_table(const char *path, const TablebaseKind *kind,
                          const SolverOptions *options) {
    Tablebase file;
    Problem problem;
    assert_true(tablebase_claim(&file, path, kind, &problem));
    SolverOutcome outcome = solver_run(&file, options, &problem);
    tablebase_close(&file);
    return outcome;
}

void open_solved(Tablebase *file, const char *path, const TablebaseKind *kind) {
    SolverOptions options = usual_options();
    Problem problem;
    assert_int_equal(solve_table(path, kind, &options), SOLVER_FINISHED);
    assert_true(tablebase_open(file, path, kind, &problem));
}

void assert_same_bytes(const char *path, const char *other_path) {
    Problem problem;
    size_t size = 0;
    size_t other_size = 0;
    void *bytes = whole_file_read(path, &size, &problem);
    void *other = whole_file_read(other_path, &other_size, &problem);
    assert_true(bytes != NULL && other != NULL && size == other_size &&
                memcmp(bytes, other, size) == 0);
    free(bytes);
    free(other);
}

void flip_bits(const char *path, uint64_t offset, uint8_t bits) {
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    uint8_t byte = 0;
    assert_int_equal(pread(descriptor, &byte, 1, (off_t)offset), 1);
    byte ^= bits;
    assert_int_equal(pwrite(descriptor, &byte, 1, (off_t)offset), 1);
    close(descriptor);
}
