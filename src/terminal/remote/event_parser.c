#include "terminal/remote/event_parser.h"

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

/* The server's data is always one line. */
size_t event_parse(const char *text, json_t **event) {
    Span name = {"", 0};
    Span data = {"", 0};
    *event = NULL;
    const char *start = text;
    for (const char *end = strchr(start, '\n'); end != NULL; end = strchr(start, '\n')) {
        Span line = {start, (size_t)(end - start)};
        line.size -= line.size > 0 && end[-1] == '\r';
        start = end + 1;
        if (line.size == 0) {
            json_t *parsed = json_loadb(data.start, data.size, 0, NULL);
            *event = parsed != NULL ? json_pack("[s%o]", name.start, name.size, parsed) : NULL;
            return (size_t)(start - text);
        }
        read_field(line, "event:", &name);
        read_field(line, "data:", &data);
    }
    return 0;
}
