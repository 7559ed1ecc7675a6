#include "reading.h"

#include <stdlib.h>
#include <string.h>

static Record must_read_bytes(const char *bytes, size_t size) {
    Record record;
    Problem problem;
    if (!record_read(bytes, size, &record, &problem)) {
        fail_msg("line %zu: %s (%s)", problem.line, problem.reason, problem.found);
    }
    return record;
}

Record must_read(const char *text) {
    return must_read_bytes(text, strlen(text));
}

void assert_bytes_read_as(const char *bytes, size_t size, const char *written) {
    Record record = must_read_bytes(bytes, size);
    size_t written_size = 0;
    char *text = record_write(&record, &written_size);
    assert_string_equal(text, written);
    assert_int_equal(written_size, strlen(written));
    free(text);
    record_free(&record);
}

void assert_reads_as(const char *text, const char *written) {
    assert_bytes_read_as(text, strlen(text), written);
}

void assert_bytes_refused(const char *bytes, size_t size, size_t line, const char *words) {
    Record record;
    Problem problem;
    if (record_read(bytes, size, &record, &problem)) {
        fail_msg("read, though '%s' was expected", words);
    }
    char reason[PROBLEM_TEXT_SIZE];
    problem_write(&problem, problem.reason, reason, sizeof reason);
    if (problem.line != line || strstr(reason, words) == NULL) {
        fail_msg("expected %zu: '%s', got %zu: '%s'", line, words, problem.line, reason);
    }
    assert_null(record.rolls);
    assert_null(record.headers);
}

void assert_refused(const char *text, size_t line, const char *words) {
    assert_bytes_refused(text, strlen(text), line, words);
}

char *repeated(const char *head, const char *part, size_t count, const char *tail) {
    char *text = malloc(strlen(head) + count * strlen(part) + strlen(tail) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, part);
    }
    stpcpy(end, tail);
    return text;
}
