#include "base/warn.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

void warn_host(const char *what, const char *reason) {
    struct pollfd wanted = {.fd = STDERR_FILENO, .events = POLLOUT};
    if (poll(&wanted, 1, 0) <= 0) {
        return;
    }
    if (reason != NULL) {
        fprintf(stderr, "covece: %s: %s\n", what, reason);
    } else {
        fprintf(stderr, "covece: %s\n", what);
    }
}
