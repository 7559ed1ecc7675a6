/* The protocol is always English, so the reasons here are not marked for translation. */
#include "cli/commands/engine/engine.h"

#include "ai/bots/bots.h"
#include "ai/neural/search.h"
#include "core/rules/notation.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t\r"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MAX_WORDS = 2,
    REST_OF_LINE = -1,
    EXPERT_EVAL_DEPTH = 3,
};

/* One line being answered. `engine` is a copy, which is kept only if all goes well. */
typedef struct {
    Engine engine;
    const char *words[MAX_WORDS]; /* After the verb; NULL where left out. */
    bool quit;
    Answer *answer;
    Problem problem;
} EngineRequest;

typedef enum {
    NEEDS_NOTHING,
    NEEDS_POSITION,
    NEEDS_TURN, /* A position whose game is not over. */
} Need;

typedef struct {
    const char *name;
    const char *usage;
    int fewest_words;
    int most_words; /* Or REST_OF_LINE, which arrives as one word. */
    Need need;
    bool (*run)(EngineRequest *request);
} Verb;

static bool reply(EngineRequest *request, const char *text) {
    snprintf(request->answer->text, sizeof request->answer->text, "%s", text);
    return true;
}

static bool run_rules(EngineRequest *request) {
    Engine *engine = &request->engine;
    engine->has_position = false;
    engine->position = (Position){0};
    return notation_read_rules(request->words[0], &engine->rules, &request->problem) &&
           reply(request, "ok");
}

static bool run_position(EngineRequest *request) {
    Engine *engine = &request->engine;
    engine->has_position = true;
    return notation_read_position(request->words[0], &engine->rules, &engine->position,
                                  &request->problem) &&
           reply(request, "ok");
}

static bool run_show(EngineRequest *request) {
    return reply(request, notation_position(&request->engine.position).text);
}

static bool run_moves(EngineRequest *request) {
    int die = 0;
    if (!notation_read_die(request->words[0], &die, &request->problem)) {
        return false;
    }
    MoveList list = moves_legal(&request->engine.rules, &request->engine.position, die);
    return reply(request, notation_moves(&list).text);
}

static bool run_play(EngineRequest *request) {
    Engine *engine = &request->engine;
    int die = 0;
    Move move = {0};
    if (!notation_read_die(request->words[0], &die, &request->problem) ||
        !notation_read_move(request->words[1], &move, &request->problem) ||
        !moves_check(&engine->rules, &engine->position, die, &move, &request->problem)) {
        return false;
    }
    engine->position = moves_apply(&engine->rules, &engine->position, die, move);
    return run_show(request);
}

static bool run_perft(EngineRequest *request) {
    const Engine *engine = &request->engine;
    const char *word = request->words[0];
    unsigned long depth = strtoul(word, NULL, 10);
    Notation number;
    if (word[strspn(word, "0123456789")] != '\0' || depth > (unsigned long)engine->max_depth) {
        snprintf(number.text, sizeof number.text, "%d", engine->max_depth);
        return problem_expected(&request->problem, "the depth is 0 to {expected}, not '{found}'",
                                word, number.text);
    }
    snprintf(number.text, sizeof number.text, "%" PRIu64,
             moves_perft(&engine->rules, &engine->position, (int)depth));
    return reply(request, number.text);
}

/* With other weights it is they that are on trial, so the expert has to do without tables. */
static const Oracle *oracle_for(const Engine *engine, Bot bot) {
    bool asks = bot == BOT_EXACT || (bot == BOT_EXPERT && engine->network == network_built_in());
    return asks ? engine->oracle : NULL;
}

static bool find_bot(EngineRequest *request, const char *name, Bot *bot) {
    const Engine *engine = &request->engine;
    return name == NULL || (bot_find(name, bot, &request->problem) &&
                            bot_get_ready(engine->oracle, *bot, &engine->rules, &engine->position,
                                          &request->problem));
}

static bool run_best(EngineRequest *request) {
    Engine *engine = &request->engine;
    const char *name = request->words[1];
    Bot bot = (Bot)(BOT_LEVEL_COUNT - 1);
    int die = 0;
    if (!notation_read_die(request->words[0], &die, &request->problem) ||
        !find_bot(request, name, &bot)) {
        return false;
    }
    Move move = bot_choose_with(oracle_for(engine, bot), engine->network, bot, &engine->rules,
                                &engine->position, die, engine->bot_answers++);
    return reply(request, notation_move(move).text);
}

static Chances winning_chances(const Engine *engine, Bot bot) {
    const Position *position = &engine->position;
    Chances chances = {0};
    if (position_winners(position) != 0) {
        chances = chances_certain(position_winners(position));
    } else if (!oracle_chances(oracle_for(engine, bot), &engine->rules, position, &chances)) {
        chances = search_chances(engine->network, &engine->rules, position,
                                 bot == BOT_HARD ? 0 : EXPERT_EVAL_DEPTH);
    }
    return chances;
}

static bool run_eval(EngineRequest *request) {
    const char *name = request->words[0];
    Bot bot = BOT_EXPERT;
    if (!find_bot(request, name, &bot)) {
        return false;
    }
    if (!bot_uses_network(bot)) {
        return problem_found(&request->problem,
                             "{found} does not estimate winning chances; hard, expert and exact do",
                             name);
    }
    Chances chances = winning_chances(&request->engine, bot);
    char *text = request->answer->text;
    size_t used = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(request->engine.position.seats, colour)) {
            used += (size_t)snprintf(text + used, sizeof request->answer->text - used, "%s%s=%.6f",
                                     used > 0 ? " " : "", colour_word(colour),
                                     (double)chances.of[colour]);
        }
    }
    return true;
}

static bool run_quit(EngineRequest *request) {
    request->quit = true;
    return reply(request, "");
}

static const Verb VERBS[] = {
    {"rules", "rules [RULES]", 0, REST_OF_LINE, NEEDS_NOTHING, run_rules},
    {"position", "position POSITION", 1, REST_OF_LINE, NEEDS_NOTHING, run_position},
    {"show", "show", 0, 0, NEEDS_POSITION, run_show},
    {"moves", "moves DIE", 1, 1, NEEDS_TURN, run_moves},
    {"play", "play DIE MOVE", 2, 2, NEEDS_TURN, run_play},
    {"perft", "perft DEPTH", 1, 1, NEEDS_POSITION, run_perft},
    {"best", "best DIE [BOT]", 1, 2, NEEDS_TURN, run_best},
    {"eval", "eval [BOT]", 0, 1, NEEDS_POSITION, run_eval},
    {"quit", "quit", 0, 0, NEEDS_NOTHING, run_quit},
};

static const Verb *find_verb(const char *name, Problem *problem) {
    char known[PROBLEM_DETAIL_SIZE] = "";
    for (size_t i = 0; i < sizeof VERBS / sizeof VERBS[0]; i++) {
        if (strcasecmp(name, VERBS[i].name) == 0) {
            return &VERBS[i];
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i > 0 ? ", " : "", VERBS[i].name);
    }
    const char *reason = "there is no command '{found}'; the commands are {expected}";
    if (name[0] == '\0') {
        reason = "the line is empty; the commands are {expected}";
    }
    problem_expected(problem, reason, name, known);
    return NULL;
}

/* Cuts the next word off `*rest`, which then begins at the word after it. */
static const char *take_word(char **rest) {
    char *word = *rest + strspn(*rest, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

static bool take_words(EngineRequest *request, const Verb *verb, char *rest) {
    if (verb->most_words == REST_OF_LINE) {
        request->words[0] = rest;
        return verb->fewest_words == 0 || rest[0] != '\0';
    }
    int count = 0;
    while (count < verb->most_words && rest[0] != '\0') {
        request->words[count++] = take_word(&rest);
    }
    return count >= verb->fewest_words && rest[0] == '\0';
}

static bool check_need(const Engine *engine, Need need, Problem *problem) {
    if (need != NEEDS_NOTHING && !engine->has_position) {
        return problem_set(problem, "there is no position; send 'position POSITION' first");
    }
    if (need == NEEDS_TURN && position_is_over(&engine->position)) {
        return problem_set(problem, "the game is already over");
    }
    return true;
}

static bool check_line(const Line *line, Problem *problem) {
    if (line->too_long) {
        Notation limit;
        snprintf(limit.text, sizeof limit.text, "%d", LINE_MAX_BYTES);
        return problem_found(problem, "the line is longer than {found} bytes", limit.text);
    }
    if (strlen(line->text) != line->length) {
        return problem_set(problem, "the line holds a NUL byte; send UTF-8 text");
    }
    return true;
}

static bool run_line(EngineRequest *request, char *rest) {
    if (strncmp(rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        rest += strlen(BYTE_ORDER_MARK);
    }
    const Verb *verb = find_verb(take_word(&rest), &request->problem);
    if (verb == NULL) {
        return false;
    }
    if (!take_words(request, verb, rest)) {
        return problem_found(&request->problem, "expected '{found}'", verb->usage);
    }
    return check_need(&request->engine, verb->need, &request->problem) && verb->run(request);
}

Engine engine_begin(void) {
    return (Engine){
        .network = network_built_in(), .oracle = oracle_at_hand(), .max_depth = ENGINE_MAX_DEPTH};
}

bool engine_answer(Engine *engine, const Line *line, Answer *answer) {
    EngineRequest request = {.engine = *engine, .answer = answer};
    Line scratch = *line;
    if (check_line(line, &request.problem) && run_line(&request, scratch.text)) {
        *engine = request.engine;
        return !request.quit;
    }
    reply(&request, "error ");
    size_t used = strlen(answer->text);
    problem_write(&request.problem, request.problem.reason, answer->text + used,
                  sizeof answer->text - used);
    return true;
}
