#include "play/room/marks.h"

#include <stdlib.h>
#include <string.h>

bool marks_add(Marks *marks, size_t rolls) {
    if (marks->count == MARKS_KEPT) {
        marks->count--;
        memmove(marks->rolls, marks->rolls + 1, marks->count * sizeof *marks->rolls);
    }
    uint32_t *longer = realloc(marks->rolls, (marks->count + 1) * sizeof *longer);
    if (longer == NULL) {
        return false;
    }
    marks->rolls = longer;
    marks->rolls[marks->count++] = (uint32_t)rolls;
    return true;
}

bool marks_copy(Marks *copy, const Marks *marks) {
    *copy = (Marks){.rolls = malloc((marks->count + 1) * sizeof *copy->rolls)};
    if (copy->rolls != NULL && marks->count > 0) {
        copy->count = marks->count;
        memcpy(copy->rolls, marks->rolls, marks->count * sizeof *copy->rolls);
    }
    return copy->rolls != NULL;
}

void marks_clear(Marks *marks) {
    free(marks->rolls);
    *marks = (Marks){0};
}

bool marks_find(const Marks *marks, uint64_t revs_ago, size_t *rolls) {
    if (revs_ago >= marks->count) {
        return false;
    }
    *rolls = marks->rolls[marks->count - 1 - revs_ago];
    return true;
}
