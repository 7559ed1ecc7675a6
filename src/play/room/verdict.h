/* What came of a request. */
#pragma once

#include "base/problem.h"

typedef enum {
    STATUS_OK,
    STATUS_TOO_LARGE,
    STATUS_TOO_FAST,
    STATUS_NOT_FOUND,
    STATUS_WRONG_METHOD,
    STATUS_NO_TOKEN,
    STATUS_MALFORMED,
    STATUS_STALE,
    STATUS_TAKEN,
    STATUS_NOT_YOURS,
    STATUS_AGAINST_RULES,
    STATUS_NOT_STORED,
} Status;

enum {
    VERDICT_MESSAGE_SIZE = 252
};

/* The message is always English: a client words a refusal by its status. */
typedef struct {
    Status status;
    char message[VERDICT_MESSAGE_SIZE];
} Verdict;

#define VERDICT_OK ((Verdict){.status = STATUS_OK})

Verdict verdict_of(Status status, const char *message);
Verdict verdict_from_problem(Status status, const Problem *problem);

/* VERDICT_OK if `allocated`. */
Verdict verdict_of_memory(bool allocated);
