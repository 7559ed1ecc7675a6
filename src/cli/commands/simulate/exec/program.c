#include "cli/commands/simulate/exec/program.h"

#include "base/utf8.h"
#include "cli/interrupt.h"
#include "present/text/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r"

enum {
    STOP_POLL_MILLIS = 50
};

static bool blame_flood(Program *program) {
    return problem_set(&program->problem, N_("it wrote more than one short line for each that it "
                                             "was sent; print anything else to standard error"));
}

static bool blame_exit(Program *program) {
    siginfo_t how;
    if (!child_exits(&program->child, clock_now() + EXIT_WAIT, &how)) {
        return problem_set(&program->problem, N_("it closed its input or output"));
    }
    const char *reason = how.si_code == CLD_EXITED ? N_("it exited with status {found}")
                                                   : N_("it was ended by signal {found}");
    return problem_found(&program->problem, reason, text_number((size_t)how.si_status).text);
}

static bool blame_silence(Program *program) {
    return problem_found(&program->problem,
                         N_("it did not answer in {found} s; flush each line, or raise --timeout"),
                         text_number((size_t)program->timeout).text);
}

static void note_answer(Line *line, BotExchange *exchange) {
    for (size_t at = 0; at < line->length; at++) {
        line->text[at] = line->text[at] == '\0' ? '?' : line->text[at];
    }
    while (line->length > 0 && strchr(BLANKS, line->text[line->length - 1]) != NULL) {
        line->text[--line->length] = '\0';
    }
    utf8_copy_printable(exchange->answer, sizeof exchange->answer,
                        line->text + strspn(line->text, BLANKS));
    exchange->answered = true;
}

static bool await_answer(Program *program, BotExchange *exchange) {
    Millis deadline = clock_now() + (Millis)program->timeout * SECOND;
    Line line;
    line_clear(&line);
    ChildReply reply;
    do {
        if (*program->stopped || interrupt_came()) {
            return false;
        }
        reply = child_receive(&program->child, STOP_POLL_MILLIS, &line);
    } while (reply == CHILD_BUSY && clock_now() < deadline);

    if (reply == CHILD_ANSWERED || line.length > 0) {
        note_answer(&line, exchange);
    }
    if (reply == CHILD_ANSWERED) {
        return !line.too_long || blame_flood(program);
    }
    return reply == CHILD_GONE ? blame_exit(program) : blame_silence(program);
}

static bool await_ok(Program *program, BotExchange *exchange) {
    return await_answer(program, exchange) &&
           (strcmp(exchange->answer, "ok") == 0 ||
            problem_found(&program->problem, N_("it answered '{found}' where ok was due"),
                          exchange->answer));
}

static bool check_silent(Program *program) {
    return !child_said_more(&program->child) || blame_flood(program);
}

static void add_question(Program *program, const char *verb, const char *rest) {
    BotExchange *exchange = &program->last[program->last_count++];
    snprintf(exchange->question, sizeof exchange->question, "%s%s%s", verb,
             rest[0] != '\0' ? " " : "", rest);
    exchange->answered = false;
}

/* All in one write, which halves the switches between the two processes. */
static bool send_questions(Program *program) {
    char text[MAX_QUESTIONS * sizeof program->last[0].question + 1] = "";
    for (int i = 0; i < program->last_count; i++) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s\n", program->last[i].question);
    }
    int error = child_send(&program->child, text);
    return error == 0 || (error == EAGAIN ? blame_flood(program) : blame_exit(program));
}

bool program_begin_game(Program *program, const Rules *rules) {
    program->rules = *rules;
    program->last_count = 0;
    add_question(program, "rules", notation_rules(rules).text);
    return send_questions(program) && await_ok(program, &program->last[0]) && check_silent(program);
}

static bool read_move(Program *program, const char *answer, const Position *position, int die,
                      Move *move) {
    Problem *problem = &program->problem;
    if (notation_read_move(answer, move, problem)) {
        return moves_check(&program->rules, position, die, move, problem);
    }
    MoveList legal = moves_legal(&program->rules, position, die);
    return problem_expected(problem, N_("it answered '{found}' for a move (legal: {expected})"),
                            answer, notation_moves(&legal).text);
}

bool program_choose(Program *program, const Position *position, int die, Move *move) {
    program->last_count = 0;
    add_question(program, "position", notation_position(position).text);
    add_question(program, "best", (char[]){(char)('0' + die), '\0'});
    BotExchange *best = &program->last[1];
    return send_questions(program) && await_ok(program, &program->last[0]) &&
           await_answer(program, best) && read_move(program, best->answer, position, die, move) &&
           check_silent(program);
}
