/* The keys to seats in rooms: one small file for each room, which only the user can read. */
#pragma once

#include "base/problem.h"

/* Empty if there is no such file. */
void keys_read(const char *name, char *text, size_t size);

bool keys_write(const char *name, const char *text, Problem *problem);
