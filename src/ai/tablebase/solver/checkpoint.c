#include "ai/tablebase/solver/checkpoint.h"

#include "ai/tablebase/checksum.h"
#include "ai/tablebase/file_bytes.h"
#include "base/disk.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define KEPT ".checkpoint"
#define UNFINISHED ".checkpoint.new"

/* The kept rows follow it. */
typedef struct {
    uint64_t
        table; /* The checksum of the tablebase's header, which tells the game and the slice. */
    uint64_t values;
    SliceStage stage;
    uint64_t checksum; /* Of the stage and the rows. */
} Head;

static Path beside(const char *table, const char *ending) {
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s", table, ending) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    return path;
}

static uint64_t kept_values(const SliceSweep *sweep) {
    return sweep_kept_size(sweep) * (sizeof(PanelCell) / sizeof(Value));
}

static uint64_t stage_checksum(const Head *head) {
    const Value words[] = {head->stage.sweeps, head->stage.change};
    return tablebase_checksum(head->values, words, sizeof words / sizeof words[0]);
}

bool slice_checkpoint_write(const char *table, const Tablebase *file, const SliceSweep *sweep,
                            SliceStage stage, Problem *problem) {
    Head head = {file->header.checksum, kept_values(sweep), stage, 0};
    head.checksum =
        stage_checksum(&head) + tablebase_checksum(0, (const Value *)sweep->kept, head.values);
    Path fresh = beside(table, UNFINISHED);
    int descriptor = open(fresh.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0644);
    if (descriptor < 0) {
        return disk_check(errno, problem);
    }
    bool written =
        file_bytes_write(descriptor, &head, sizeof head, 0) &&
        file_bytes_write(descriptor, sweep->kept, head.values * sizeof(Value), sizeof head) &&
        fsync(descriptor) == 0 && rename(fresh.text, beside(table, KEPT).text) == 0;
    int error = written ? 0 : errno;
    close(descriptor);
    unlink(fresh.text);
    return disk_check(error, problem);
}

bool slice_checkpoint_read(const char *table, const Tablebase *file, const SliceSweep *sweep,
                           SliceStage *stage, Problem *problem) {
    int descriptor = open(beside(table, KEPT).text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return true;
    }
    Head head;
    uint64_t sum = 0;
    bool usable = file_bytes_read(descriptor, &head, sizeof head, 0) &&
                  head.table == file->header.checksum && head.values == kept_values(sweep) &&
                  tablebase_checksum_stored(descriptor, sizeof head, 0, head.values, &sum) &&
                  sum + stage_checksum(&head) == head.checksum;
    bool spoilt = usable && !file_bytes_read(descriptor, sweep->kept, head.values * sizeof(Value),
                                             sizeof head);
    close(descriptor);
    if (usable) {
        *stage = head.stage;
    }
    return disk_check(spoilt ? EIO : 0, problem);
}

void slice_checkpoint_remove(const char *table) {
    unlink(beside(table, KEPT).text);
    unlink(beside(table, UNFINISHED).text);
}

static uint64_t size_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

uint64_t slice_checkpoint_size(const char *table) {
    return size_of(beside(table, KEPT).text) + size_of(beside(table, UNFINISHED).text);
}
