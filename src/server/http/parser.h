/* The library that reads HTTP: llhttp, or where a system lacks it, http-parser, its forerunner.
 * Their callbacks are the same, and this evens out the rest. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#ifdef COVECE_LLHTTP

#include <llhttp.h>

typedef llhttp_t Parser;
typedef llhttp_settings_t ParserSettings;

static inline void parser_init(Parser *parser, const ParserSettings *settings) {
    llhttp_init(parser, HTTP_REQUEST, settings);
}

/* Gives how many bytes it took, and whether they are wrong. It takes all, unless it is paused. */
static inline size_t parser_run(Parser *parser, const ParserSettings *settings, const char *bytes,
                                size_t size, bool *failed) {
    (void)settings;
    llhttp_errno_t error = llhttp_execute(parser, bytes, size);
    *failed = error != HPE_OK && error != HPE_PAUSED;
    return error == HPE_PAUSED ? (size_t)(llhttp_get_error_pos(parser) - bytes) : size;
}

/* For a callback to return. */
static inline int parser_pause(Parser *parser) {
    (void)parser;
    return HPE_PAUSED;
}

static inline bool parser_keeps_alive(const Parser *parser) {
    return llhttp_should_keep_alive(parser) != 0;
}

#else

#include <http_parser.h>

typedef http_parser Parser;
typedef http_parser_settings ParserSettings;

static inline void parser_init(Parser *parser, const ParserSettings *settings) {
    (void)settings;
    http_parser_init(parser, HTTP_REQUEST);
}

static inline size_t parser_run(Parser *parser, const ParserSettings *settings, const char *bytes,
                                size_t size, bool *failed) {
    size_t taken = http_parser_execute(parser, settings, bytes, size);
    *failed = HTTP_PARSER_ERRNO(parser) != HPE_OK && HTTP_PARSER_ERRNO(parser) != HPE_PAUSED;
    return taken;
}

static inline int parser_pause(Parser *parser) {
    http_parser_pause(parser, 1);
    return 0;
}

static inline bool parser_keeps_alive(const Parser *parser) {
    return http_should_keep_alive(parser) != 0;
}

#endif
