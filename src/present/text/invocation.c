#include "present/text/invocation.h"

#include "base/utf8.h"

static const char *program = "covece";

void invocation_set(const char *name) {
    if (name[0] != '\0') {
        program = name;
    }
}

Text invocation_line(const char *arguments) {
    char name[TEXT_SIZE / 2];
    utf8_copy_printable(name, sizeof name, program);
    return text_format("%s %s", name, arguments);
}
