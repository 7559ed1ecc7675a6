#include "cli/commands/simulate/exec/programs.h"

#include "base/disk.h"
#include "cli/commands/simulate/exec/command_line.h"
#include "cli/commands/simulate/exec/program.h"
#include "cli/interrupt.h"
#include "cli/output/output.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    Programs *all;
    Program of[COLOUR_COUNT];
} ThreadPrograms;

struct Programs {
    const SimulateOptions *options;
    int thread_count;
    Chooser choosers[SIMULATE_MAX_THREADS];
    atomic_bool failed;
    const Program *at_fault; /* These two are set by the thread that set `failed`. */
    Colour colour_at_fault;
    void (*pipe_handler)(int); /* To put back. */
    ThreadPrograms threads[];
};

static bool note_failure(ThreadPrograms *thread, Colour colour) {
    Programs *all = thread->all;
    const Program *program = &thread->of[colour];
    if (program->problem.reason != NULL && !atomic_exchange(&all->failed, true)) {
        all->at_fault = program;
        all->colour_at_fault = colour;
    }
    return false;
}

static bool begin_game(void *context, const Rules *rules) {
    ThreadPrograms *thread = context;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (thread->all->options->programs[colour] != NULL &&
            !program_begin_game(&thread->of[colour], rules)) {
            return note_failure(thread, colour);
        }
    }
    return true;
}

static bool choose(void *context, const Position *position, int die, Move *move) {
    ThreadPrograms *thread = context;
    return program_choose(&thread->of[position->turn], position, die, move) ||
           note_failure(thread, position->turn);
}

static bool start_program(Program *program, const char *command) {
    CommandLine line;
    if (!command_line_read(command, &line, &program->problem)) {
        return false;
    }
    int error = child_start(&program->child, line.words);
    if (error == ENOEXEC) {
        return problem_set(&program->problem, N_("a script needs a first line with #!"));
    }
    return disk_check(error, &program->problem);
}

static bool start_thread(Programs *programs, int number) {
    const SimulateOptions *options = programs->options;
    ThreadPrograms *thread = &programs->threads[number];
    thread->all = programs;
    programs->choosers[number] =
        (Chooser){options_program_seats(options), begin_game, choose, thread};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Program *program = &thread->of[colour];
        program->timeout = options->timeout;
        program->stopped = &programs->failed;
        if (options->programs[colour] != NULL &&
            !start_program(program, options->programs[colour])) {
            return note_failure(thread, colour);
        }
    }
    return true;
}

/* So that a bot can ask `$COVECE engine` for the rules, though covece is not installed. */
static void export_own_path(void) {
    char *path = realpath("/proc/self/exe", NULL);
    if (path != NULL) {
        setenv("COVECE", path, 1);
    }
    free(path);
}

Programs *programs_start(const SimulateOptions *options) {
    int threads = options_program_seats(options) != 0 ? options->threads : 0;
    Programs *programs = calloc(1, sizeof *programs + (size_t)threads * sizeof(ThreadPrograms));
    if (programs == NULL || threads == 0) {
        return programs;
    }
    programs->options = options;
    programs->thread_count = threads;
    programs->pipe_handler = signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* If it came ignored, their exits could not be seen. */
    interrupt_watch_all();
    export_own_path();
    int started = 0;
    while (started < threads && start_thread(programs, started)) {
        started++;
    }
    return programs;
}

const Chooser *programs_choosers(const Programs *programs) {
    return programs->thread_count > 0 ? programs->choosers : NULL;
}

bool programs_failed(const Programs *programs) {
    return programs->failed;
}

static Child *child_at(Programs *programs, int index) {
    return &programs->threads[index / COLOUR_COUNT].of[index % COLOUR_COUNT].child;
}

void programs_end(Programs *programs) {
    int count = programs->thread_count * COLOUR_COUNT;
    for (int index = 0; index < count; index++) {
        child_close_input(child_at(programs, index));
    }
    Millis deadline = clock_now() + EXIT_WAIT;
    for (int index = 0; index < count; index++) {
        child_end(child_at(programs, index), deadline);
    }
    if (count > 0) {
        signal(SIGPIPE, programs->pipe_handler);
    }
}

static void print_last_exchange(const Program *program, const Player *player) {
    output_line(player, stderr, tr(player->language, "Its last exchange:"));
    for (int i = 0; i < program->last_count; i++) {
        const BotExchange *exchange = &program->last[i];
        output_line(player, stderr, text_format("  > %s", exchange->question).text);
        if (exchange->answered) {
            output_line(player, stderr, text_format("  < %s", exchange->answer).text);
        }
    }
}

void programs_print_failure(const Programs *programs, const Player *player) {
    const Program *program = programs->at_fault;
    Colour colour = programs->colour_at_fault;
    Text flag = text_format("%s %s", FLAGS[FLAG_RED + colour].name,
                            options_seat_text(programs->options, colour).text);
    Text reason = text_problem(player->language, NULL, &program->problem);
    bool was_asked = program->last_count > 0;
    const char *pattern =
        was_asked ? N_("{program} failed: {reason}") : N_("{program} cannot start: {reason}");
    output_error(player,
                 SAY(player->language, pattern, "program", flag.text, "reason", reason.text).text);
    if (was_asked) {
        print_last_exchange(program, player);
    }
}

void programs_free(Programs *programs) {
    free(programs);
}
