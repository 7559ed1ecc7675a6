/* Whole runs of bytes at an offset of an open file. Any thread may call these. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* False if the file ends first, too. */
bool file_bytes_read(int descriptor, void *bytes, size_t size, uint64_t offset);

/* Sets errno on failure. */
bool file_bytes_write(int descriptor, const void *bytes, size_t size, uint64_t offset);
