/* Reading server-sent events. */
#pragma once

#include <jansson.h>

/* Reads the first whole event of `text`, and returns its length: 0 if it is not all there yet.
 * `*event` is [name, data] for the caller to release, or NULL if it has no JSON data. */
size_t event_parse(const char *text, json_t **event);
