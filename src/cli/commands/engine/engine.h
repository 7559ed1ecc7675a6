/* The line protocol of `covece engine`: a line in, a line out. The caller does the I/O. */
#pragma once

#include "ai/neural/oracle.h"
#include "cli/commands/engine/line.h"

enum {
    ENGINE_MAX_DEPTH = 12
};

typedef struct {
    const Network *network;
    const Oracle *oracle;
    Rules rules;
    Position position;
    bool has_position;
    int max_depth;        /* Of perft. A caller that cannot wait may lower it. */
    uint64_t bot_answers; /* Seeds the next `best`: a talk is repeatable, yet `random` varies. */
} Engine;

/* One line of printable UTF-8, without its newline. */
typedef struct {
    char text[PROBLEM_TEXT_SIZE];
} Answer;

/* The built-in weights, the oracle at hand, the default rules, and no position. */
Engine engine_begin(void);

/* Answers `line`; an error leaves `engine` as it was. False, with an empty answer, for `quit`. */
bool engine_answer(Engine *engine, const Line *line, Answer *answer);
