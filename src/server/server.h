/* The server of the browser game and its rooms. docs/developing/http.md describes what it answers.
 */
#pragma once

#include "base/path.h"
#include "base/problem.h"

#include <stdint.h>

enum {
    SERVER_DEFAULT_PORT = 6644,
    SERVER_DEFAULT_KEEP_DAYS = 90,
    SERVER_DEFAULT_KEEP_NAMED_DAYS = 400,
    SERVER_URL_SIZE = 320,
};

/* Each is http://HOST:PORT, with the port that was really taken; but `invite` is the public URL,
 * if there is one. */
typedef struct {
    char listening[SERVER_URL_SIZE];
    char local[SERVER_URL_SIZE];   /* For a browser on this device. */
    char invite[SERVER_URL_SIZE];  /* For other devices; `local` if they cannot reach it. */
    char metrics[SERVER_URL_SIZE]; /* Or empty. */
} ServerUrls;

typedef struct {
    const char *listen;   /* HOST:PORT, or NULL for 127.0.0.1:6644. Port 0 picks a free one. */
    bool lan;             /* Listens on every address, at the port of `listen`. */
    const char *database; /* NULL for the one in the data folder. */
    bool no_rate_limit;
    const char *public_url;   /* Or NULL. */
    const char *proxies;      /* Those to trust, as proxies_read takes them; or NULL. */
    const char *metrics;      /* HOST:PORT, or NULL for none. */
    const char *push_origins; /* As pusher_open takes them. */
    bool log;                 /* A line for each request, on standard output. */
    unsigned keep_days;       /* After a room's last change; 0 for good. */
    unsigned keep_named_days; /* The same for a room with a name, if that is longer. */
    const char *version;
    /* Called once, when requests can be answered. */
    void (*ready)(void *context, const ServerUrls *urls);
    void *context;
} ServerOptions;

/* Serves until SIGTERM or SIGINT. False if it could not start. */
bool server_run(const ServerOptions *options, Problem *problem);

/* `named`, or if that is NULL the file in the data folder, whose path is then kept in `usual`.
 * NULL if there is no such folder. */
const char *server_database(const char *named, Path *usual, Problem *problem);
