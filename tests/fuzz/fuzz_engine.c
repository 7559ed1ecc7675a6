/* Every line gets one printable line back, an error changes nothing, and the engine never holds an
 * impossible position. */
#include "fuzz.h"

#include "cli/commands/engine/engine.h"

enum {
    QUICK_DEPTH = 2
};

static bool same_state(const Engine *a, const Engine *b) {
    return memcmp(a->rules.value, b->rules.value, sizeof a->rules.value) == 0 &&
           position_equal(&a->position, &b->position) && a->has_position == b->has_position &&
           a->bot_answers == b->bot_answers;
}

static void ask(Engine *engine, const Line *line) {
    Engine before = *engine;
    Answer answer;
    if (!engine_answer(engine, line, &answer)) {
        REQUIRE(answer.text[0] == '\0');
        return;
    }
    require_printable(answer.text);
    if (strncmp(answer.text, "error ", strlen("error ")) == 0) {
        REQUIRE(same_state(engine, &before));
    }
    Problem problem;
    REQUIRE(!engine->has_position || position_check(&engine->rules, &engine->position, &problem));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Engine engine = engine_begin();
    engine.max_depth = QUICK_DEPTH;
    Line line = {0};
    for (size_t i = 0; i < size; i++) {
        if (line_add(&line, (char)data[i])) {
            ask(&engine, &line);
            line_clear(&line);
        }
    }
    ask(&engine, &line);
    return 0;
}
