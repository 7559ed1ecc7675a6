#include "ai/tablebase/values.h"

#include <string.h>

static void add_slice(Values *values, int row_home, int column_home) {
    uint64_t planes = row_home == column_home ? 1 : 2;
    uint64_t size = planes * (uint64_t)sides_in_home(&values->sides, row_home) *
                    (uint64_t)sides_in_home(&values->sides, column_home);
    values->slice_of[row_home][column_home] = values->slice_count;
    values->slices[values->slice_count++] = (Slice){row_home, column_home, values->size, size};
    values->size += size;
}

bool values_open(Values *values, const Rules *rules, int pieces, bool endgames) {
    *values = (Values){.endgames = endgames};
    memset(values->slice_of, -1, sizeof values->slice_of);
    if (!sides_open(&values->sides, rules, pieces)) {
        return false;
    }
    /* A move into or within home always raises its number. */
    int full = sides_full_home(&values->sides);
    int lowest = endgames ? 1 << (pieces - 1) : 0;
    for (int row_home = full - 1; row_home >= lowest; row_home--) {
        for (int column_home = full - 1; column_home >= row_home; column_home--) {
            add_slice(values, row_home, column_home);
        }
    }
    return true;
}

void values_close(Values *values) {
    sides_close(&values->sides);
}

static int slice_between(const Values *values, int home, int other_home) {
    return home <= other_home ? values->slice_of[home][other_home]
                              : values->slice_of[other_home][home];
}

Plane values_plane(const Values *values, const Slice *slice) {
    return (Plane){sides_in_home(&values->sides, slice->row_home),
                   sides_in_home(&values->sides, slice->column_home)};
}

Run values_run(const Values *values, int index, int home, bool to_roll) {
    const Sides *sides = &values->sides;
    int own_home = side_home(&sides->all[index]);
    const Slice *slice = &values->slices[slice_between(values, own_home, home)];
    const Value *cells = values->cells + slice->offset;
    bool is_row = own_home == home ? to_roll : own_home < home;
    if (is_row != to_roll) {
        cells += slice->size / 2;
    }
    return (Run){cells, values_plane(values, slice), index - sides->first[own_home], !is_row};
}

static Colour opposite(Colour colour) {
    return (Colour)((colour + USUAL_COLOURS / 2) % USUAL_COLOURS);
}

int values_slice(const Values *values, const Position *position) {
    const Sides *sides = &values->sides;
    Colour turn = position->turn;
    if (position_is_over(position) || position->pieces != sides->pieces ||
        position->seats != (colour_bit(turn) | colour_bit(opposite(turn)))) {
        return -1;
    }
    return slice_between(values, side_home(&sides->all[sides_index(sides, position, turn)]),
                         side_home(&sides->all[sides_index(sides, position, opposite(turn))]));
}

static double stored_chance(const Values *values, const Position *position, Colour colour,
                            bool to_roll) {
    const Sides *sides = &values->sides;
    int other = sides_index(sides, position, opposite(colour));
    int home = side_home(&sides->all[other]);
    Run run = values_run(values, sides_index(sides, position, colour), home, to_roll);
    return (double)run_at(run, other - sides->first[home]) / CERTAIN;
}

static double chance_of_none(int rolls) {
    return rolls == 0 ? 1 : chance_of_none(rolls - 1) * (DIE_FACES - 1) / DIE_FACES;
}

double values_chance(const Values *values, const Position *position, Colour colour) {
    if (position_is_over(position)) {
        return position_winner(position) == colour;
    }
    double chance = stored_chance(values, position, colour, colour == position->turn);
    if (position->missed == 0) {
        return chance;
    }
    /* The tablebase has the turn's start, which lies between entering and missing every try. */
    double after_missing = stored_chance(values, position, colour, colour != position->turn);
    double share =
        (1 - chance_of_none(MAX_TRIES - position->missed)) / (1 - chance_of_none(MAX_TRIES));
    return after_missing + share * (chance - after_missing);
}

Position values_opening(const Values *values, bool head_start) {
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    Position position = position_opening(seats, values->sides.pieces, head_start, COLOUR_RED);
    if (values->endgames) {
        position_shift(&position, COLOUR_RED, STEP_BASE, position_last_step(&position));
        position_shift(&position, COLOUR_GREEN, STEP_BASE, position_last_step(&position));
    }
    return position;
}
