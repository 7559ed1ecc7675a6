#include "cli/commands/simulate/exec/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    READ_END,
    WRITE_END,
};

enum {
    EXIT_POLL_MILLIS = 2
};

static int open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return errno;
    }
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return 0;
}

static int spawn_in_own_group(char *const words[], const posix_spawn_file_actions_t *actions,
                              pid_t *pid) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error != 0) {
        return error;
    }
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    error = posix_spawnp(pid, words[0], actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static int spawn(char *const words[], int input, int output, pid_t *pid) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    error = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (error == 0) {
        error = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    }
    if (error == 0) {
        error = spawn_in_own_group(words, &actions, pid);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int child_start(Child *child, char *const words[]) {
    int input[2];
    int error = open_pipe(input);
    if (error != 0) {
        return error;
    }
    int output[2];
    pid_t pid = 0;
    error = open_pipe(output);
    if (error == 0) {
        error = spawn(words, input[READ_END], output[WRITE_END], &pid);
        close(output[WRITE_END]);
        if (error != 0) {
            close(output[READ_END]);
        }
    }
    close(input[READ_END]);
    if (error != 0) {
        close(input[WRITE_END]);
        return error;
    }
    fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
    *child = (Child){.pid = pid, .input = input[WRITE_END], .output = output[READ_END]};
    return 0;
}

/* The texts are shorter than PIPE_BUF, so they are written whole or not at all. */
int child_send(Child *child, const char *text) {
    return write(child->input, text, strlen(text)) < 0 ? errno : 0;
}

static bool take_line(Child *child, Line *line) {
    while (child->taken < child->received_size) {
        if (line_add(line, child->received[child->taken++]) || line->too_long) {
            return true;
        }
    }
    return false;
}

/* It is left unreaped, so that no other process can be given its group's number. */
static bool has_exited(const Child *child, siginfo_t *how) {
    *how = (siginfo_t){0};
    return waitid(P_PID, (id_t)child->pid, how, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           how->si_pid != 0;
}

ChildReply child_receive(Child *child, Millis wait, Line *line) {
    if (take_line(child, line)) {
        return CHILD_ANSWERED;
    }
    struct pollfd output = {.fd = child->output, .events = POLLIN};
    if (poll(&output, 1, (int)wait) <= 0) {
        /* Something that it started may be keeping the pipe open. */
        siginfo_t how;
        return has_exited(child, &how) && poll(&output, 1, 0) == 0 ? CHILD_GONE : CHILD_BUSY;
    }
    ssize_t size = read(child->output, child->received, sizeof child->received);
    if (size <= 0) {
        return CHILD_GONE;
    }
    child->received_size = (size_t)size;
    child->taken = 0;
    return take_line(child, line) ? CHILD_ANSWERED : CHILD_BUSY;
}

bool child_said_more(const Child *child) {
    return child->taken < child->received_size;
}

bool child_exits(const Child *child, Millis deadline, siginfo_t *how) {
    while (!has_exited(child, how)) {
        if (clock_now() >= deadline) {
            return false;
        }
        poll(NULL, 0, EXIT_POLL_MILLIS);
    }
    return true;
}

void child_close_input(Child *child) {
    if (child->pid != 0) {
        close(child->input);
    }
}

void child_end(Child *child, Millis deadline) {
    if (child->pid == 0) {
        return;
    }
    siginfo_t how;
    child_exits(child, deadline, &how);
    kill(-child->pid, SIGKILL);
    kill(child->pid, SIGKILL); /* In case it has left its group. */
    waitpid(child->pid, NULL, 0);
    close(child->output);
    child->pid = 0;
}
