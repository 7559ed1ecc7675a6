#include "ai/tablebase/file.h"

#include "ai/tablebase/checksum.h"
#include "ai/tablebase/file_bytes.h"
#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define TABLEBASE_MAGIC "covece table"

_Static_assert(offsetof(TablebaseHeader, solved) == 32, "the header is as version 1 has it");
_Static_assert(sizeof(TablebaseHeader) <= TABLEBASE_HEADER_SIZE,
               "the values begin after the header");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a table is mapped as it is stored");

static const char FOREIGN[] = N_("this is not a table of exact values");
static const char LATER[] = N_("this table is for a later version of covece");
static const char OTHER_GAME[] = N_("this table is for other rules or pieces");
static const char DAMAGED[] = N_("this table is damaged or cut short");

/* A rule that is added here needs a byte of the header. */
static const RuleSupport SUPPORTED = {{
    [RULE_TRIES] = RULE_VALUE(TRIES_OPENING) | RULE_VALUE(TRIES_STUCK) | RULE_VALUE(TRIES_ONE),
    [RULE_ENTER] = RULE_VALUE(DUTY_FORCED),
    [RULE_CLEAR] = RULE_VALUE(DUTY_FORCED),
    [RULE_CAPTURE] = RULE_VALUE(DUTY_FORCED),
    [RULE_HOME] = RULE_VALUE(HOME_JUMP),
    [RULE_START] = RULE_VALUE(START_SAFE),
    [RULE_FINISH] = RULE_VALUE(FINISH_PLACES),
}};

static const Rule STORED_RULES[TABLEBASE_RULES] = {RULE_TRIES, RULE_ENTER, RULE_CLEAR, RULE_CAPTURE,
                                                   RULE_HOME,  RULE_START, RULE_FINISH};

bool tablebase_supports(const Rules *rules, Problem *problem) {
    if (!rules_are_usual_game(rules)) {
        return problem_set(problem, N_("only the usual board without teams can be solved"));
    }
    return rules_are_supported(rules, &SUPPORTED) ||
           problem_set(problem, N_("these house rules cannot be solved"));
}

bool tablebase_is_at_fault(const Problem *problem) {
    const char *reason = problem->reason;
    return reason == FOREIGN || reason == LATER || reason == OTHER_GAME || reason == DAMAGED;
}

static uint64_t header_checksum(const TablebaseHeader *header) {
    Value words[offsetof(TablebaseHeader, checksum) / sizeof(Value)];
    memcpy(words, header, sizeof words);
    return tablebase_checksum(0, words, sizeof words / sizeof words[0]);
}

static TablebaseHeader empty_header(const Values *values) {
    TablebaseHeader header;
    memset(&header, 0, sizeof header);
    memcpy(header.magic, TABLEBASE_MAGIC, sizeof TABLEBASE_MAGIC);
    header.version = TABLEBASE_VERSION;
    for (int i = 0; i < TABLEBASE_RULES; i++) {
        header.rules[i] = values->sides.rules.value[STORED_RULES[i]];
    }
    header.pieces = (uint8_t)values->sides.pieces;
    header.endgames = values->endgames;
    return header;
}

uint64_t tablebase_size(const Values *values) {
    return TABLEBASE_HEADER_SIZE + values->size * sizeof(Value);
}

static bool failed(Problem *problem) {
    disk_check(errno, problem);
    return false;
}

static bool store_header(Tablebase *file) {
    file->header.checksum = header_checksum(&file->header);
    return file_bytes_write(file->descriptor, &file->header, sizeof file->header, 0) &&
           fsync(file->descriptor) == 0;
}

static bool read_header(Tablebase *file, off_t size, bool solving, Problem *problem) {
    TablebaseHeader expected = empty_header(&file->values);
    TablebaseHeader *header = &file->header;
    bool whole = pread(file->descriptor, header, sizeof *header, 0) == (ssize_t)sizeof *header;
    if (memcmp(header->magic, expected.magic, sizeof expected.magic) != 0) {
        return problem_set(problem, FOREIGN);
    }
    if (whole && header->version > TABLEBASE_VERSION) {
        return problem_set(problem, LATER);
    }
    whole = whole && header->checksum == header_checksum(header);
    if (whole && memcmp(header, &expected, offsetof(TablebaseHeader, solved)) != 0) {
        return problem_set(problem, OTHER_GAME);
    }
    /* A kill can come between the first header and the file's growing to its size. */
    bool just_begun = solving && header->solved == 0 && size == sizeof *header;
    if (!whole || header->solved > (uint32_t)file->values.slice_count ||
        ((uint64_t)size != tablebase_size(&file->values) && !just_begun)) {
        return problem_set(problem, DAMAGED);
    }
    return true;
}

static bool lock(int descriptor, Problem *problem) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    return errno == EWOULDBLOCK
               ? problem_set(problem, N_("another copy of covece is solving this table"))
               : failed(problem);
}

static bool attach(Tablebase *file, const char *path, bool solving, Problem *problem) {
    file->descriptor =
        open(path, (solving ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0644);
    if (file->descriptor < 0) {
        return failed(problem);
    }
    if (solving && !lock(file->descriptor, problem)) {
        return false;
    }
    struct stat status;
    if (fstat(file->descriptor, &status) != 0) {
        return failed(problem);
    }
    if (!S_ISREG(status.st_mode)) {
        return problem_set(problem, FOREIGN);
    }
    if (solving && status.st_size == 0) {
        file->header = empty_header(&file->values);
        if (!store_header(file)) {
            return failed(problem);
        }
    } else if (!read_header(file, status.st_size, solving, problem)) {
        return false;
    }
    uint64_t size = tablebase_size(&file->values);
    if (solving && ftruncate(file->descriptor, (off_t)size) != 0) {
        return failed(problem);
    }
    if (!solving && file->header.solved < (uint32_t)file->values.slice_count) {
        return problem_set(problem, N_("this table is not finished"));
    }
    void *map = mmap(NULL, size, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (map == MAP_FAILED) {
        return failed(problem);
    }
    file->map = map;
    file->values.cells = (const Value *)map + TABLEBASE_HEADER_SIZE / sizeof(Value);
    return true;
}

static bool open_for(Tablebase *file, const char *path, const TablebaseKind *kind, bool solving,
                     Problem *problem) {
    *file = (Tablebase){.descriptor = -1};
    if (!tablebase_supports(&kind->rules, problem)) {
        return false;
    }
    if (!values_open(&file->values, &kind->rules, kind->pieces, kind->endgames)) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    if (!attach(file, path, solving, problem)) {
        tablebase_close(file);
        return false;
    }
    return true;
}

bool tablebase_open(Tablebase *file, const char *path, const TablebaseKind *kind,
                    Problem *problem) {
    return open_for(file, path, kind, false, problem);
}

bool tablebase_claim(Tablebase *file, const char *path, const TablebaseKind *kind,
                     Problem *problem) {
    return open_for(file, path, kind, true, problem);
}

/* Unlinked rather than emptied, since a game may have it mapped. */
bool tablebase_remove(const char *path, Problem *problem) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    bool removed = (descriptor < 0 || lock(descriptor, problem)) &&
                   (unlink(path) == 0 || errno == ENOENT || failed(problem));
    if (descriptor >= 0) {
        close(descriptor);
    }
    return removed;
}

void tablebase_close(Tablebase *file) {
    if (file->map != NULL) {
        munmap(file->map, tablebase_size(&file->values));
    }
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    values_close(&file->values);
    *file = (Tablebase){.descriptor = -1};
}

bool tablebase_verify(const Tablebase *file, int slice) {
    const Slice *part = &file->values.slices[slice];
    uint64_t sum = 0;
    return tablebase_checksum_stored(file->descriptor, TABLEBASE_HEADER_SIZE, part->offset,
                                     part->size, &sum) &&
           sum == file->header.checksums[slice];
}

bool tablebase_damaged(Problem *problem) {
    return problem_set(problem, DAMAGED);
}

bool tablebase_write(const Tablebase *file, uint64_t offset, const Value *values, size_t count,
                     uint64_t *share) {
    *share = tablebase_checksum(offset, values, count);
    return file_bytes_write(file->descriptor, values, count * sizeof(Value),
                            TABLEBASE_HEADER_SIZE + offset * sizeof(Value));
}

bool tablebase_commit(Tablebase *file, uint64_t checksum, Value last_change, Problem *problem) {
    TablebaseHeader *header = &file->header;
    header->checksums[header->solved++] = checksum;
    header->last_change =
        (uint32_t)last_change > header->last_change ? (uint32_t)last_change : header->last_change;
    return (fsync(file->descriptor) == 0 && store_header(file)) || failed(problem);
}

void tablebase_release(const Tablebase *file) {
    madvise(file->map, tablebase_size(&file->values), MADV_DONTNEED);
}
