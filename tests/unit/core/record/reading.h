#pragma once

#include "core/record/record.h"
#include "unit.h"

#define SEATS "covece 1\nred: Ana\ngreen: bot:greedy\n"
#define OPENING "position: red=0,0,0,0 green=0,0,0,0 turn=red\n"
#define ZEROS_32 "00000000000000000000000000000000"

/* Fails the test if `text` is refused. */
Record must_read(const char *text);

void assert_bytes_read_as(const char *bytes, size_t size, const char *written);
void assert_reads_as(const char *text, const char *written);

/* `words` are part of the reason, with its details filled in. */
void assert_bytes_refused(const char *bytes, size_t size, size_t line, const char *words);
void assert_refused(const char *text, size_t line, const char *words);

/* `head`, `count` times `part`, and `tail`, for the caller to free. */
char *repeated(const char *head, const char *part, size_t count, const char *tail);
