/* Reading server-sent events. */
#pragma once

#include <jansson.h>

/* Reads the first whole event of `text`, and returns its length: 0 if it is not all there yet.
 * `*event` is [name, data] for the caller to release, or NULL if it has no JSON data.
 * `*last_change` is kept as the text of the latest view, so that a patch gives the next one. It is
 * NULL at first, and the caller's to free. */
size_t event_parse(const char *text, char **last_change, json_t **event);
