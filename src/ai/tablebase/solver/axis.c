#include "ai/tablebase/solver/axis.h"

#include <stdlib.h>

enum {
    UNSET = -1
};

/* Against an opponent that is wholly in its base. What the real one changes, a capture that is
 * forced or a START that is safe, the sweep sees to. */
static Position alone(const Sides *sides, int index) {
    return sides_position(sides, index, sides->by_rank[0]);
}

/* Fills `links` with indices in Sides, to become places later. */
static void link_side(const Sides *sides, int index, Links *links) {
    Position position = alone(sides, index);
    links->three_tries = position_tries(&sides->rules, &position, COLOUR_RED) > 1;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList legal = moves_legal(&sides->rules, &position, die);
        for (int i = 0; i < MAX_PIECES; i++) {
            links->to[die - 1][i] = UNSET;
            if (i < legal.count) {
                Position after = moves_apply(&sides->rules, &position, die, legal.moves[i]);
                links->to[die - 1][i] = sides_index(sides, &after, COLOUR_RED);
            }
        }
    }
    for (int piece = 0; piece < sides->pieces; piece++) {
        Position after = position;
        position_shift(&after, COLOUR_RED, position.steps[COLOUR_RED][piece], STEP_BASE);
        after.returned |= colour_bit(COLOUR_RED);
        links->captured[piece] = sides_index(sides, &after, COLOUR_RED);
    }
}

/* Numbers the exits, in the order of Sides, and turns every link into a place. */
static void number_places(Axis *axis, const Sides *sides, int32_t *places) {
    enum {
        LINKS = DIE_FACES * MAX_PIECES
    };
    int first = sides->first[axis->home];
    for (int place = 0; place < axis->count; place++) {
        places[first + place] = true;
        for (int i = 0; i < LINKS; i++) {
            int32_t to = axis->links[place].to[i / MAX_PIECES][i % MAX_PIECES];
            places[to != UNSET ? to : first] = true;
        }
    }
    for (int index = first; index < sides->count; index++) {
        if (places[index]) {
            axis->sides[axis->nowhere] = index;
            axis->levels[axis->nowhere] = side_level(&sides->all[index], sides->pieces);
            places[index] = axis->nowhere++;
        }
    }
    for (Links *links = axis->links; links < axis->links + axis->count; links++) {
        for (int i = 0; i < LINKS; i++) {
            int32_t *to = &links->to[i / MAX_PIECES][i % MAX_PIECES];
            *to = *to != UNSET ? places[*to] : axis->nowhere;
        }
        for (int piece = 0; piece < sides->pieces; piece++) {
            links->captured[piece] -= first;
        }
    }
}

static void list_exposures(Axis *axis, const Sides *sides) {
    int count = 0;
    for (Step step = STEP_START; step <= USUAL_LAST_TRACK; step++) {
        for (int place = 0; place < axis->count; place++) {
            for (int piece = 0; piece < sides->pieces; piece++) {
                if (sides->all[axis->sides[place]].steps[piece] == step) {
                    axis->exposures[count++] =
                        (Exposure){place, axis->links[place].captured[piece]};
                }
            }
        }
        axis->exposures_from[step + 1] = count;
    }
}

bool axis_open(Axis *axis, const Sides *sides, int home) {
    size_t count = (size_t)sides_in_home(sides, home);
    *axis = (Axis){
        .home = home,
        .count = (int)count,
        .sides = calloc((size_t)sides->count, sizeof(int32_t)),
        .levels = calloc((size_t)sides->count, sizeof(int32_t)),
        .links = calloc(count, sizeof(Links)),
        .exposures = calloc(count * MAX_PIECES, sizeof(Exposure)),
    };
    int32_t *places = calloc((size_t)sides->count, sizeof(int32_t));
    bool opened = axis->sides != NULL && axis->levels != NULL && axis->links != NULL &&
                  axis->exposures != NULL && places != NULL;
    if (opened) {
        for (int place = 0; place < axis->count; place++) {
            link_side(sides, sides->first[home] + place, &axis->links[place]);
        }
        number_places(axis, sides, places);
        list_exposures(axis, sides);
    } else {
        axis_close(axis);
    }
    free(places);
    return opened;
}

void axis_close(Axis *axis) {
    free(axis->sides);
    free(axis->levels);
    free(axis->links);
    free(axis->exposures);
    *axis = (Axis){0};
}

int axis_first_at(const Axis *axis, int level) {
    int low = 0;
    for (int high = axis->count; low < high;) {
        int middle = (low + high) / 2;
        if (axis->levels[middle] > level) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Exposure *axis_exposures_from(const Axis *axis, Step step, int place) {
    int low = axis->exposures_from[step];
    for (int high = axis->exposures_from[step + 1]; low < high;) {
        int middle = (low + high) / 2;
        if (axis->exposures[middle].place < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &axis->exposures[low];
}
