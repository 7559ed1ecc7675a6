#include "cli/commands/serve/open_browser.h"

#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    DESCRIPTORS_AT_START = 256 /* More than a server has open before its first request. */
};

/* NULL without a desktop, where xdg-open would start a text browser that cannot run the page. */
static const char *opener(void) {
#ifdef __APPLE__
    return "open";
#else
    bool desktop = getenv("DISPLAY") != NULL || getenv("WAYLAND_DISPLAY") != NULL;
    return desktop ? "xdg-open" : NULL;
#endif
}

/* The browser outlives the server, so it must share neither its port nor its Ctrl+C. */
static void detach(void) {
    setsid();
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int descriptor = 0; descriptor < DESCRIPTORS_AT_START; descriptor++) {
        if (descriptor <= STDERR_FILENO) {
            dup2(nowhere, descriptor);
        } else {
            close(descriptor);
        }
    }
}

void launch_browser(const char *url) {
    const char *program = opener();
    if (program == NULL) {
        return;
    }
    pid_t child = fork();
    if (child == 0) {
        /* A grandchild is nobody's to wait for. */
        if (fork() == 0) {
            detach();
            execlp(program, program, url, (char *)NULL);
        }
        _exit(EXIT_SUCCESS);
    }
    if (child > 0) {
        waitpid(child, NULL, 0);
    }
}
