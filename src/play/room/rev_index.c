#include "play/room/rev_index.h"

#include <stdlib.h>
#include <string.h>

bool rev_index_add(RevIndex *revs, size_t rolls) {
    if (revs->count == REVS_KEPT) {
        revs->count--;
        memmove(revs->rolls, revs->rolls + 1, revs->count * sizeof *revs->rolls);
    }
    uint32_t *longer = realloc(revs->rolls, (revs->count + 1) * sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    revs->rolls = longer;
    revs->rolls[revs->count++] = (uint32_t)rolls;
    return true;
}

bool rev_index_copy(RevIndex *copy, const RevIndex *revs) {
    *copy = (RevIndex){.rolls = malloc((revs->count + 1) * sizeof *copy->rolls)};
    if (copy->rolls != NULL && revs->count > 0) {
        copy->count = revs->count;
        memcpy(copy->rolls, revs->rolls, revs->count * sizeof *copy->rolls);
    }
    return copy->rolls != NULL;
}

void rev_index_clear(RevIndex *revs) {
    free(revs->rolls);
    *revs = (RevIndex){0};
}

bool rev_index_find(const RevIndex *revs, uint64_t revs_ago, size_t *rolls) {
    if (revs_ago >= revs->count) {
        return false;
    }
    *rolls = revs->rolls[revs->count - 1 - revs_ago];
    return true;
}
