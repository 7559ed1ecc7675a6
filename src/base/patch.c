#include "base/patch.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    ANCHOR_BYTES = sizeof(uint64_t), /* From a comma on. By these the texts are matched again. */
    MOST_ANCHORS = 512,
    MOST_MADE_BYTES = 1024 * 1024,
    STEP_BYTES = 2 * sizeof "-9223372036854775807", /* Without its text. */
};

/* Bytes that both texts have. */
typedef struct {
    const char *in_old;
    const char *in_new;
    size_t size;
} Overlap;

typedef struct {
    const char *old;
    const char *old_end;
    const char *copied; /* In the old text, the end of the last overlap. */
    const char *told;   /* In the new one. */
    const char *new_end;
    size_t anchor_count; /* Of the old text. */
    uint64_t anchors[MOST_ANCHORS];
    const char *commas[MOST_ANCHORS];
} Patcher;

static bool is_within_character(const char *text) {
    return (*text & 0xC0) == 0x80;
}

static size_t common_size(const char *a, const char *b, size_t most) {
    size_t size = 0;
    while (size + sizeof(uint64_t) <= most && memcmp(a + size, b + size, sizeof(uint64_t)) == 0) {
        size += sizeof(uint64_t);
    }
    while (size < most && a[size] == b[size]) {
        size++;
    }
    return size;
}

/* As far both ways as the texts agree. */
static Overlap overlap_around(const Patcher *patcher, const char *in_old, const char *in_new) {
    while (in_old > patcher->old && in_new > patcher->told && in_old[-1] == in_new[-1]) {
        in_old--;
        in_new--;
    }
    while (is_within_character(in_new)) {
        in_old++;
        in_new++;
    }
    size_t old_left = (size_t)(patcher->old_end - in_old);
    size_t new_left = (size_t)(patcher->new_end - in_new);
    size_t size = common_size(in_old, in_new, old_left < new_left ? old_left : new_left);
    while (size > 0 && is_within_character(in_new + size)) {
        size--;
    }
    return (Overlap){in_old, in_new, size};
}

static uint64_t anchor_at(const char *comma) {
    uint64_t anchor = 0;
    memcpy(&anchor, comma, sizeof anchor);
    return anchor;
}

/* The first comma from `text` on that a whole anchor follows, or NULL. */
static const char *next_comma(const char *text, const char *end) {
    const char *comma = strchr(text, ',');
    return comma != NULL && end - comma >= ANCHOR_BYTES ? comma : NULL;
}

static void note_anchors(Patcher *patcher) {
    const char *comma = next_comma(patcher->old, patcher->old_end);
    for (; comma != NULL && patcher->anchor_count < MOST_ANCHORS; patcher->anchor_count++) {
        patcher->anchors[patcher->anchor_count] = anchor_at(comma);
        patcher->commas[patcher->anchor_count] = comma;
        comma = next_comma(comma + 1, patcher->old_end);
    }
}

/* Fields keep their order, so the likeliest place is the first after the last overlap. */
static const char *find_anchor(const Patcher *patcher, uint64_t anchor) {
    const char *found = NULL;
    for (size_t i = 0; i < patcher->anchor_count; i++) {
        if (patcher->anchors[i] == anchor) {
            found = patcher->commas[i];
            if (found >= patcher->copied) {
                break;
            }
        }
    }
    return found;
}

/* At the end it is empty. */
static Overlap next_overlap(const Patcher *patcher) {
    const char *comma = next_comma(patcher->told, patcher->new_end);
    for (; comma != NULL; comma = next_comma(comma + 1, patcher->new_end)) {
        const char *found = find_anchor(patcher, anchor_at(comma));
        if (found != NULL) {
            return overlap_around(patcher, found, comma);
        }
    }
    return (Overlap){.in_new = patcher->new_end};
}

/* With a space after it. Gives its end. */
static char *put_number(char *out, ptrdiff_t number) {
    if (number < 0) {
        *out++ = '-';
        number = -number;
    }
    ptrdiff_t unit = 1;
    while (unit * 10 <= number) {
        unit *= 10;
    }
    for (; unit > 0; unit /= 10) {
        *out++ = (char)('0' + number / unit % 10);
    }
    *out++ = ' ';
    return out;
}

size_t patch_write(char *patch, size_t room, const char *before, const char *after) {
    Patcher patcher = {.old = before,
                       .old_end = before + strlen(before),
                       .copied = before,
                       .told = after,
                       .new_end = after + strlen(after)};
    note_anchors(&patcher);
    char *out = patch;
    Overlap overlap = overlap_around(&patcher, before, after);
    do {
        ptrdiff_t skip = overlap.in_old - patcher.copied;
        size_t keep = overlap.size;
        patcher.copied = overlap.in_old + keep;
        patcher.told = overlap.in_new + keep;
        overlap = next_overlap(&patcher);
        size_t added = (size_t)(overlap.in_new - patcher.told);
        if ((size_t)(out - patch) + STEP_BYTES + added > room) {
            return 0;
        }
        out = put_number(put_number(out, skip), (ptrdiff_t)keep);
        memcpy(out, patcher.told, added);
        out += added > 0 ? (ptrdiff_t)added : -1;
        *out++ = '\t';
    } while (overlap.size > 0);
    *--out = '\0';
    return (size_t)(out - patch);
}

/* False if there is none, or it is out of its range. */
static bool read_number(const char **text, long least, long most, long *number) {
    char *end = NULL;
    *number = strtol(*text, &end, 10);
    bool is_whole = end != *text && (*end == ' ' || *end == '\t' || *end == '\0');
    *text = end + (*end == ' ');
    return is_whole && least <= *number && *number <= most;
}

/* Gives the new text's size, or 0 if the patch is wrong. It only measures if `out` is NULL. */
static size_t follow_steps(const char *before, const char *patch, char *out) {
    long end = (long)strlen(before);
    long at = 0;
    size_t size = 0;
    while (*patch != '\0') {
        long skip = 0;
        long keep = 0;
        if (!read_number(&patch, -at, end - at, &skip) ||
            !read_number(&patch, 0, end - at - skip, &keep) || size > MOST_MADE_BYTES) {
            return 0;
        }
        size_t added = strcspn(patch, "\t");
        if (out != NULL) {
            memcpy(out + size, before + at + skip, (size_t)keep);
            memcpy(out + size + keep, patch, added);
        }
        at += skip + keep;
        size += (size_t)keep + added;
        patch += added + (patch[added] == '\t');
    }
    return size;
}

char *patch_apply(const char *before, const char *patch) {
    size_t size = follow_steps(before, patch, NULL);
    char *after = size > 0 ? calloc(size + 1, 1) : NULL;
    if (after != NULL) {
        follow_steps(before, patch, after);
    }
    return after;
}
