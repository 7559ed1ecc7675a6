/* What is wrong with a command line, before it is put into the player's language. */
#pragma once

#include "present/text/text.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,    /* A bad value or file, or something that could not be done. */
    STATUS_BAD_USAGE = 2, /* The words do not make a command. */
};

/* Start it as all zeros. */
typedef struct {
    const char *flag; /* The flag whose value is at fault, or NULL. */
    Problem problem;
    Text suggestion; /* What was probably meant, or empty. */
} Mistake;
