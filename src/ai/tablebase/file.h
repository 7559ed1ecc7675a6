/* A tablebase on disk, mapped into memory: a header, and then the slices in their
 * order, little-endian. Its slices are added one by one, so an unfinished tablebase is its own
 * checkpoint. */
#pragma once

#include "ai/tablebase/values.h"

enum {
    TABLEBASE_VERSION = 1,
    TABLEBASE_HEADER_SIZE = 4096,
    TABLEBASE_RULES = 7,
};

typedef struct {
    char magic[16];
    uint32_t version;
    uint8_t rules[TABLEBASE_RULES]; /* In the order of STORED_RULES. */
    uint8_t pieces;
    uint8_t endgames;
    uint8_t spare[3];               /* Zero: room for rules that the solver learns later. */
    uint32_t solved;                /* Slices. */
    uint32_t last_change;           /* The largest in any slice's last sweep, as a Value. */
    uint64_t checksums[MAX_SLICES]; /* Of each slice. */
    uint64_t checksum;              /* Of all the above. */
} TablebaseHeader;

typedef struct {
    Values values;
    TablebaseHeader header;
    int descriptor;
    void *map;
} Tablebase;

/* What a tablebase is for. */
typedef struct {
    Rules rules;
    int pieces;
    bool endgames;
} TablebaseKind;

/* Refuses house rules that the solver does not know. Opening a tablebase does so too. */
bool tablebase_supports(const Rules *rules, Problem *problem);

/* Opens a finished tablebase of this kind. It refuses a file that is foreign, cut short or
 * unfinished, but reads none of the values: see tablebase_verify. */
bool tablebase_open(Tablebase *file, const char *path, const TablebaseKind *kind, Problem *problem);

/* Opens a tablebase for solving, under a lock: a new one if there is none, or else one to go on
 * with.
 */
bool tablebase_claim(Tablebase *file, const char *path, const TablebaseKind *kind,
                     Problem *problem);

/* Removes whatever is at `path`, unless it is being solved. */
bool tablebase_remove(const char *path, Problem *problem);

/* Whether the file's contents were refused, so that solving anew would help. */
bool tablebase_is_at_fault(const Problem *problem);

/* Refuses a tablebase as damaged, and returns false. */
bool tablebase_damaged(Problem *problem);

void tablebase_close(Tablebase *file);

uint64_t tablebase_size(const Values *values);

/* Whether a solved slice still has its checksum. It reads the file and not the map, or the whole
 * slice would count towards a game's memory. */
bool tablebase_verify(const Tablebase *file, int slice);

/* Writes `count` values from `offset` on, and returns their share of the slice's checksum, which is
 * the sum of all shares. Any thread may call it. */
bool tablebase_write(const Tablebase *file, uint64_t offset, const Value *values, size_t count,
                     uint64_t *share);

/* Makes the next slice durable, and counts it as solved. */
bool tablebase_commit(Tablebase *file, uint64_t checksum, Value last_change, Problem *problem);

/* Hands the pages that have been read back to the system, which keeps them only while it has room.
 */
void tablebase_release(const Tablebase *file);
