/* What the fuzz targets share. */
#pragma once

#include "base/problem.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* libFuzzer chooses this name. */
int LLVMFuzzerTestOneInput(const uint8_t *data,
                           size_t size); // NOLINT(readability-identifier-naming)

/* Like assert, but in every kind of build. */
#define REQUIRE(condition) require(condition, __FILE__, __LINE__, #condition)

static inline void require(bool holds, const char *file, int line, const char *condition) {
    if (!holds) {
        fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
        abort();
    }
}

/* One line of UTF-8 that cannot steer a terminal. */
static inline void require_printable(const char *text) {
    REQUIRE(text[0] != '\0');
    for (size_t left = strlen(text); left > 0;) {
        uint32_t code_point = 0;
        size_t length = utf8_decode(text, left, &code_point);
        REQUIRE(length > 0 && !utf8_is_control(code_point));
        text += length;
        left -= length;
    }
}

static inline void require_explained(const Problem *problem) {
    REQUIRE(problem->reason != NULL);
    char text[PROBLEM_TEXT_SIZE];
    problem_write(problem, problem->reason, text, sizeof text);
    require_printable(text);
}
