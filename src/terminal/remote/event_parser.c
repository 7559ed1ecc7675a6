#include "terminal/remote/event_parser.h"

#include "base/patch.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t size;
} Span;

static void read_field(Span line, const char *prefix, Span *value) {
    size_t skipped = strlen(prefix);
    if (line.size >= skipped && memcmp(line.start, prefix, skipped) == 0) {
        skipped += line.start[skipped] == ' ';
        *value = (Span){line.start + skipped, line.size - skipped};
    }
}

static json_t *event_of(Span name, Span data) {
    json_t *parsed = json_loadb(data.start, data.size, 0, NULL);
    return parsed != NULL ? json_pack("[s%o]", name.start, name.size, parsed) : NULL;
}

static json_t *follow_patch(Span data, char **last_change) {
    char *before = *last_change;
    char *patch = strndup(data.start, data.size);
    char *after = before != NULL && patch != NULL ? patch_apply(before, patch) : NULL;
    free(patch);
    free(before);
    *last_change = after;
    return after != NULL ? event_of((Span){"", 0}, (Span){after, strlen(after)}) : NULL;
}

static json_t *read_event(Span name, Span data, char **last_change) {
    if (name.size == strlen("patch") && memcmp(name.start, "patch", name.size) == 0) {
        return follow_patch(data, last_change);
    }
    if (name.size == 0 && data.size > 0) {
        free(*last_change);
        *last_change = strndup(data.start, data.size);
    }
    return event_of(name, data);
}

/* The server's data is always one line. */
size_t event_parse(const char *text, char **last_change, json_t **event) {
    Span name = {"", 0};
    Span data = {"", 0};
    *event = NULL;
    const char *start = text;
    for (const char *end = strchr(start, '\n'); end != NULL; end = strchr(start, '\n')) {
        Span line = {start, (size_t)(end - start)};
        line.size -= line.size > 0 && end[-1] == '\r';
        start = end + 1;
        if (line.size == 0) {
            *event = read_event(name, data, last_change);
            return (size_t)(start - text);
        }
        read_field(line, "event:", &name);
        read_field(line, "data:", &data);
    }
    return 0;
}
