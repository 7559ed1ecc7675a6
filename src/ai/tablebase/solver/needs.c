#include "ai/tablebase/solver/needs.h"

#include "ai/tablebase/solver/checkpoint.h"
#include "ai/tablebase/solver/solver.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static const double SECONDS_A_CELL = 20e-9; /* As in the full game; small ones are quicker. */

enum {
    PROGRAM_BYTES = 24 << 20,
    BYTES_A_SIDE = 512, /* For the lists of sides, and of their moves. */
    READ_AHEAD_BYTES = 512 << 10,
    BLOCK_BYTES = 512, /* The unit of st_blocks. */
    KIB = 1024,
    LINE_SIZE = 256,
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* The last has the emptiest homes. */
static const Slice *largest_slice(const Values *values) {
    return &values->slices[values->slice_count - 1];
}

/* A slice reads those where one more piece is in home. Of each plane, one band at a time has to
 * stay in memory, and the place that it has reached in each of the others. */
static uint64_t pages_read(const Values *values, const Slice *slice) {
    uint64_t bytes = 0;
    for (int square = 0; square < values->sides.pieces; square++) {
        int read = values->slice_of[slice->row_home][slice->column_home | 1 << square];
        if (read >= 0 && &values->slices[read] != slice) {
            Plane plane = values_plane(values, &values->slices[read]);
            uint64_t band = (uint64_t)plane.rows * BAND * sizeof(Value);
            uint64_t places = (uint64_t)(plane.columns / BAND) * READ_AHEAD_BYTES;
            bytes += least(values->slices[read].size * sizeof(Value), 2 * (band + places));
        }
    }
    return bytes;
}

bool needs_to_solve(const Values *values, const char *path, int threads, bool value_only,
                    Resources *room) {
    const Slice *largest = largest_slice(values);
    SliceSweep sweep;
    if (!sweep_plan(&sweep, values, largest, equations_for(true))) {
        return false;
    }
    room->memory = PROGRAM_BYTES + (uint64_t)values->sides.count * BYTES_A_SIDE +
                   sweep_memory(&sweep, threads) + pages_read(values, largest);
    /* A new checkpoint is written before the old one goes, and the last slice after them all. */
    uint64_t checkpoint = sweep_kept_size(&sweep) * sizeof(PanelCell);
    uint64_t last = largest->size * sizeof(Value);
    uint64_t disk = tablebase_size(values) - last + checkpoint +
                    (value_only || last < checkpoint ? checkpoint : last);
    sweep_close(&sweep);

    struct stat status;
    uint64_t taken = stat(path, &status) == 0 ? (uint64_t)status.st_blocks * BLOCK_BYTES : 0;
    room->disk = disk - least(disk, taken + slice_checkpoint_size(path));
    return true;
}

double needs_seconds(const Values *values, int solved, int threads) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    long working = processors > 0 && processors < threads ? processors : threads;
    uint64_t work = solver_work(values, values->slice_count) - solver_work(values, solved);
    return (double)work * SECONDS_A_CELL / (double)working;
}

/* The number on the line that begins with `label`, times `unit`; or UINT64_MAX. */
static uint64_t figure_in(const char *path, const char *label, uint64_t unit) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return UINT64_MAX;
    }
    uint64_t figure = UINT64_MAX;
    char line[LINE_SIZE];
    while (figure == UINT64_MAX && fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, label, strlen(label)) == 0) {
            const char *digits = line + strlen(label);
            digits += strspn(digits, " ");
            figure = isdigit((unsigned char)*digits) ? strtoull(digits, NULL, 10) * unit : figure;
        }
    }
    fclose(file);
    return figure;
}

static uint64_t limit_of(int resource) {
    struct rlimit limit;
    bool limited = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return limited ? (uint64_t)limit.rlim_cur : UINT64_MAX;
}

/* The whole tablebase counts against a limit on addresses, and not only the pages that are needed.
 */
static uint64_t addresses_left(const Values *values) {
    uint64_t limit = limit_of(RLIMIT_AS);
    uint64_t unread = tablebase_size(values) - pages_read(values, largest_slice(values));
    return limit == UINT64_MAX ? limit : limit - least(limit, unread);
}

static uint64_t available_memory(const Values *values) {
    long pages = sysconf(_SC_PHYS_PAGES);
    uint64_t bytes = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    bytes = least(bytes, figure_in("/proc/meminfo", "MemAvailable:", KIB));
    bytes = least(bytes, figure_in("/sys/fs/cgroup/memory.max", "", 1)); /* A container's limit. */
    return least(bytes, least(addresses_left(values), limit_of(RLIMIT_DATA)));
}

Resources needs_available(const Values *values, const char *folder) {
    struct statvfs disk;
    bool measured = statvfs(folder, &disk) == 0 && disk.f_blocks > 0;
    return (Resources){available_memory(values),
                       measured ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX};
}
