/* A process that is spoken to in lines. It leads a process group of its own, so that whatever it
 * starts is ended with it. Its standard error is ours. */
#pragma once

#include "base/clock.h"
#include "cli/commands/engine/line.h"

#include <signal.h>
#include <sys/types.h>

/* All zeros is one that is not running. */
typedef struct {
    pid_t pid;
    int input;
    int output;
    char received[LINE_MAX_BYTES];
    size_t received_size;
    size_t taken; /* Of `received`. */
} Child;

typedef enum {
    CHILD_ANSWERED,
    CHILD_BUSY,
    CHILD_GONE,
} ChildReply;

/* 0, or an errno value. Only one thread may be running, or a child could inherit others' pipes. */
int child_start(Child *child, char *const words[]);

/* Never waits: 0, EAGAIN if the child has left a whole pipe unread, or EPIPE if it has closed it.
 * The caller ignores SIGPIPE. */
int child_send(Child *child, const char *text);

/* Adds to `line` what comes within `wait`. A line that has grown too long counts as answered. */
ChildReply child_receive(Child *child, Millis wait, Line *line);

bool child_said_more(const Child *child);

/* Whether it has exited by `deadline`, and if so, how. */
bool child_exits(const Child *child, Millis deadline, siginfo_t *how);

/* Ending takes two steps, so that many children can share one deadline. The first asks it to exit.
 * The second waits for that, and then kills what is left of its group. */
void child_close_input(Child *child);
void child_end(Child *child, Millis deadline);
