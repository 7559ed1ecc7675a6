/* Talking to an engine in tests. */
#pragma once

#include "cli/commands/engine/engine.h"

/* Sends `size` bytes, which hold no newline, as one line. */
Answer talk_bytes(Engine *engine, const char *bytes, size_t size);

__attribute__((format(printf, 2, 3))) Answer talk(Engine *engine, const char *format, ...);

/* An engine that has accepted these. */
Engine talk_begin(const char *rules, const char *position);
