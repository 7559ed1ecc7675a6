#include "ai/tablebase/solver/residual.h"

#include <math.h>

enum {
    PATCH = 16, /* Sides each way. Neighbours share pages of the tablebase. */
};

typedef struct {
    const Tablebase *file;
    const ResidualOptions *options;
    Residual *residual;
    uint64_t random;
} Pass;

static double chance_by_moves(const Values *values, const Position *position) {
    const Rules *rules = &values->sides.rules;
    double sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList list = moves_legal(rules, position, die);
        if (list.count == 0) {
            list = (MoveList){.count = 1}; /* The pass. */
        }
        double best = 0;
        for (int i = 0; i < list.count; i++) {
            Position after = moves_apply(rules, position, die, list.moves[i]);
            best = fmax(best, values_chance(values, &after, position->turn));
        }
        sum += best;
    }
    return sum / DIE_FACES;
}

static void check_pair(const Values *values, int mover, int other, Residual *residual) {
    const Rules *rules = &values->sides.rules;
    Position position = sides_position(&values->sides, mover, other);
    Problem problem;
    if (!position_check(rules, &position, &problem)) {
        return; /* The sides share a square. */
    }
    for (int tries = position_tries(rules, &position, position.turn); position.missed < tries;
         position.missed++) {
        double error =
            chance_by_moves(values, &position) - values_chance(values, &position, position.turn);
        residual->largest = fmax(residual->largest, fabs(error));
        residual->positions++;
        residual->after_missing += position.missed > 0;
        residual->returned += position.returned != 0;
    }
}

static void check_patch(const Pass *pass, const Slice *slice, int first_row, int first_column) {
    const Values *values = &pass->file->values;
    int rows_end = values->sides.first[slice->row_home + 1];
    int columns_end = values->sides.first[slice->column_home + 1];
    for (int row = first_row; row < first_row + PATCH && row < rows_end; row++) {
        for (int column = first_column; column < first_column + PATCH && column < columns_end;
             column++) {
            check_pair(values, row, column, pass->residual);
            if (slice->row_home != slice->column_home) {
                check_pair(values, column, row, pass->residual);
            }
        }
    }
}

static bool goes_on(const Pass *pass, const Slice *slice, double share) {
    tablebase_release(pass->file);
    uint64_t done = slice->offset + (uint64_t)(share * (double)slice->size);
    return pass->options->report == NULL || pass->options->report(pass->options->context, done);
}

static bool check_all(const Pass *pass, const Slice *slice) {
    const int *first = pass->file->values.sides.first;
    int rows = sides_in_home(&pass->file->values.sides, slice->row_home);
    for (int row = 0; row < rows; row += PATCH) {
        for (int column = first[slice->column_home]; column < first[slice->column_home + 1];
             column += PATCH) {
            check_patch(pass, slice, first[slice->row_home] + row, column);
        }
        if (!goes_on(pass, slice, (double)row / rows)) {
            return false;
        }
    }
    return true;
}

/* Where patch number `patch` begins among the sides of `home`. The first takes in the base, where
 * the tries are; the others are drawn by Knuth's linear congruential generator. */
static int draw_side(Pass *pass, int home, int patch) {
    const Sides *sides = &pass->file->values.sides;
    int count = sides_in_home(sides, home);
    int last = count > PATCH ? count - PATCH : 0;
    pass->random = pass->random * 6364136223846793005U + 1442695040888963407U;
    int drawn = (int)((pass->random >> 32) % (uint64_t)(last + 1));
    return sides->first[home] + (patch == 0 ? last : drawn);
}

static bool check_sample(Pass *pass, const Slice *slice) {
    for (int patch = 0; patch < pass->options->patches; patch++) {
        int row = draw_side(pass, slice->row_home, patch);
        int column = draw_side(pass, slice->column_home, patch);
        check_patch(pass, slice, row, column);
        if (!goes_on(pass, slice, (double)patch / pass->options->patches)) {
            return false;
        }
    }
    return true;
}

bool residual_measure(const Tablebase *file, const ResidualOptions *options, Residual *residual) {
    *residual = (Residual){0};
    Pass pass = {file, options, residual, .random = 1};
    for (int index = 0; index < (int)file->header.solved; index++) {
        const Slice *slice = &file->values.slices[index];
        if (!(options->patches == 0 ? check_all(&pass, slice) : check_sample(&pass, slice))) {
            return false;
        }
    }
    return true;
}
