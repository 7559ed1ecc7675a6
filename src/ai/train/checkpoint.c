#include "ai/train/checkpoint.h"

#include "base/checksum.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char MAGIC[] = "covece training";

static uint32_t training_checksum(const void *bytes) {
    return checksum32(bytes, offsetof(Checkpoint, training), sizeof(Checkpoint));
}

void checkpoint_seal(Checkpoint *checkpoint) {
    memset(checkpoint, 0, offsetof(Checkpoint, training));
    memcpy(checkpoint->magic, MAGIC, sizeof MAGIC);
    checkpoint->version = CHECKPOINT_VERSION + (uint32_t)checkpoint->training.kind;
    checkpoint->checksum = training_checksum(checkpoint);
}

/* The bytes need not be aligned. */
static uint64_t number_at(const void *bytes, size_t offset, size_t size) {
    uint64_t number = 0;
    memcpy(&number, (const char *)bytes + offset, size);
    return number;
}

#define FIELD(bytes, name)                                                                         \
    number_at(bytes, offsetof(Checkpoint, name), sizeof((Checkpoint *)NULL)->name)

bool checkpoint_resume(const void *bytes, size_t size, Training *training, Problem *problem) {
    if (size < offsetof(Checkpoint, training) || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return problem_set(problem,
                           N_("this is not a checkpoint; move it, or choose another --output"));
    }
    if (FIELD(bytes, version) >= CHECKPOINT_VERSION + NETWORK_KINDS) {
        return problem_set(problem, N_("this checkpoint is for a later version of covece"));
    }
    if (size != sizeof(Checkpoint) || FIELD(bytes, checksum) != training_checksum(bytes) ||
        FIELD(bytes, training.played) > FIELD(bytes, training.games)) {
        return problem_set(problem,
                           N_("this checkpoint is damaged or cut short; remove it to begin again"));
    }
    uint64_t games = FIELD(bytes, training.games);
    uint64_t seed = FIELD(bytes, training.seed);
    uint64_t kind = FIELD(bytes, training.kind);
    if (kind != training->kind || games != training->games || seed != training->seed) {
        char flags[PROBLEM_DETAIL_SIZE];
        snprintf(flags, sizeof flags, "%s--games %" PRIu64 " --seed %" PRIu64,
                 kind == NETWORK_USUAL ? "" : "--six-and-teams ", games, seed);
        return problem_found(
            problem,
            N_("this checkpoint is of another run; go on with {found}, or choose another --output"),
            flags);
    }
    memcpy(training, (const char *)bytes + offsetof(Checkpoint, training), sizeof *training);
    return true;
}
