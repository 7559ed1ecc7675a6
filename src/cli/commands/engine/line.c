#include "cli/commands/engine/line.h"

bool line_add(Line *line, char byte) {
    if (byte == '\n') {
        return true;
    }
    if (line->length == LINE_MAX_BYTES) {
        line->too_long = true;
    } else {
        line->text[line->length++] = byte;
        line->text[line->length] = '\0';
    }
    return false;
}

void line_clear(Line *line) {
    line->text[0] = '\0';
    line->length = 0;
    line->too_long = false;
}
