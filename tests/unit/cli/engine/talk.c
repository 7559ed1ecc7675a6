#include "talk.h"

#include "unit.h"

#include <stdio.h>
#include <string.h>

Answer talk_bytes(Engine *engine, const char *bytes, size_t size) {
    Line line = {0};
    for (size_t i = 0; i < size; i++) {
        assert_false(line_add(&line, bytes[i]));
    }
    assert_true(line_add(&line, '\n'));
    Answer answer;
    bool goes_on = engine_answer(engine, &line, &answer);
    assert_int_equal(goes_on, answer.text[0] != '\0');
    return answer;
}

Answer talk(Engine *engine, const char *format, ...) {
    char text[2 * LINE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return talk_bytes(engine, text, strlen(text));
}

Engine talk_begin(const char *rules, const char *position) {
    Engine engine = engine_begin();
    assert_string_equal(talk(&engine, "rules %s", rules).text, "ok");
    assert_string_equal(talk(&engine, "position %s", position).text, "ok");
    return engine;
}
