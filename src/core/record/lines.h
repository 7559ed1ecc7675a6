/* The lines of a text file as editors and mail programs save it: UTF-8 or UTF-16, with or without
 * a byte-order mark, and with any line ending. */
#pragma once

#include "base/problem.h"

typedef struct {
    char *text; /* A copy in UTF-8, which lines_next cuts up. */
    char *next;
    size_t number; /* Of the line last given, from 1. */
} Lines;

/* Refuses any other encoding, and what is not text. On failure there is nothing to close. */
bool lines_open(Lines *lines, const char *bytes, size_t size, Problem *problem);

/* The next line without the space around it, or NULL at the end. The caller may change it, and it
 * lasts until lines_close. */
char *lines_next(Lines *lines);

void lines_close(Lines *lines);
