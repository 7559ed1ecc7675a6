/* A line of JSON, told by how it differs from an earlier one. A patch is steps with tabs between
 * them. Each is "SKIP KEEP TEXT": move SKIP bytes in the old line, which may be backwards, copy
 * KEEP bytes from there, and add TEXT.
 *
 *   old    {"rev":7,"phase":"roll","rules":"tries=one"}
 *   patch  0 7 8⇥1 10 move⇥4 22
 *   new    {"rev":8,"phase":"move","rules":"tries=one"}
 *
 * It knows no field, so it suits every view. A JSON merge patch would be nearly twice as long. */
#pragma once

#include <stddef.h>

/* Gives the size of the patch, which is terminated, or 0 if it does not fit in `room`. The texts
 * are UTF-8 without tabs, and no step ends within a character. */
size_t patch_write(char *patch, size_t room, const char *before, const char *after);

/* The new text, for the caller to free. NULL if the patch is wrong, or memory runs out. */
char *patch_apply(const char *before, const char *patch);
