#include "terminal/screen/name_field.h"

#include "base/utf8.h"
#include "present/text/display.h"

#include <string.h>

bool name_field_types(Input input) {
    return input.key >= ' ' && input.key < INPUT_NONE;
}

static void erase_last(Text *typed) {
    size_t last = 0;
    uint32_t code_point = 0;
    for (size_t at = 0; typed->text[at] != '\0';
         at += display_next_character(typed->text + at, &code_point)) {
        last = at;
    }
    typed->text[last] = '\0';
}

/* The seat's own reader decides what a name may be, at each key. */
static bool read_name(NameField *field, Language language, const Text *name, Seat *seat) {
    Problem problem;
    if (!seat_read(name->text, seat, &problem)) {
        field->complaint = text_problem(language, NULL, &problem);
        return false;
    }
    if (seat->kind != SEAT_PERSON) {
        field->complaint = text_of(tr(language, "To seat a bot, use the arrows."));
    }
    return seat->kind == SEAT_PERSON;
}

static void type(NameField *field, Language language, int key) {
    size_t length = strlen(field->typed.text);
    if (key == ' ' && (length == 0 || field->typed.text[length - 1] == ' ')) {
        return;
    }
    char character[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode((uint32_t)key, character);
    Text longer = text_format("%s%s", field->typed.text, character);
    Seat seat;
    if (read_name(field, language, &longer, &seat)) {
        field->typed = longer;
    }
}

void name_field_take(NameField *field, Language language, Input input, Seat *seat) {
    if (input.key == INPUT_REDRAW || (input.key == INPUT_ENTER && input.repeated)) {
        return;
    }
    field->complaint = text_of("");
    Seat named;
    if (input.key == INPUT_CLEAR || (field->suggested && name_field_types(input))) {
        field->typed = text_of("");
    }
    field->suggested = false;
    if (input.key == INPUT_CLEAR) {
        return;
    }
    if (name_field_types(input)) {
        type(field, language, input.key);
    } else if (input.key == INPUT_BACKSPACE) {
        erase_last(&field->typed);
    } else if (input.key == INPUT_ESCAPE || field->typed.text[0] == '\0') {
        field->open = false;
    } else if (read_name(field, language, &field->typed, &named)) {
        *seat = named;
        field->open = false;
    }
}
