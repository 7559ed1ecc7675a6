/* The log of requests. A thread of its own writes it, so that play never waits for its reader:
 * lines for which there is no room are dropped, and counted. docs/hosting/server.md has the format.
 */
#pragma once

#include "server/http/http.h"

typedef struct Log Log;

typedef struct {
    char text[sizeof "5d41402a"];
} RoomTag;

/* It tells one room's lines from another's. The id itself would let a reader in. */
RoomTag log_room_tag(const char *room);

/* NULL when memory runs out. */
Log *log_open(int descriptor);

/* Writes what is left, unless the reader has stalled. Takes NULL too. */
void log_close(Log *log);

void log_request(Log *log, const Exchange *exchange);

uint64_t log_dropped_lines(Log *log);
