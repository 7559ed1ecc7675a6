/* A record on the workers: it is read, and then reviewed in short slices that give way to all other
 * work. */
#pragma once

#include "server/routes/call.h"

typedef enum {
    STUDY_REPLAY,
    STUDY_REVIEW,
} StudyKind;

/* Copies the record's bytes, and ends the call, now or later. */
void study_begin(const Call *call, StudyKind kind, const char *bytes, size_t size);
