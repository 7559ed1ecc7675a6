/* Files in the cache folder. Losing one costs only time, so reading and writing report no failure.
 */
#pragma once

#include "base/path.h"
#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

/* The path of `name` there, whether or not the folder exists; empty without a home. */
Path cache_path(const char *name);

/* Creates the folder, for a file that its caller writes. */
bool cache_prepare(Problem *problem);

/* The bytes, for the caller to free; or NULL, with a `size` of 0. */
void *cache_read(const char *name, size_t *size);

void cache_write(const char *name, const void *bytes, size_t size);
