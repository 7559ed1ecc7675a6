/* The checksum of tablebases and checkpoints. That of a whole is the sum of those of its parts, so
 * threads may work them out in any order. */
#pragma once

#include "ai/tablebase/values.h"

/* The checksum of values that lie from `offset` on. */
uint64_t tablebase_checksum(uint64_t offset, const Value *values, uint64_t count);

/* Adds the same to `sum`, for a file whose values begin at byte `start`. False if it cannot read
 * them. */
bool tablebase_checksum_stored(int descriptor, uint64_t start, uint64_t offset, uint64_t count,
                               uint64_t *sum);
