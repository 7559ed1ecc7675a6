#include "core/rules/notation.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *colour_word(Colour colour) {
    static const char *const WORDS[COLOUR_COUNT] = {"red",    "blue",   "green",
                                                    "yellow", "purple", "black"};
    assert(colour < COLOUR_COUNT);
    return WORDS[colour];
}

__attribute__((format(printf, 2, 3))) static void append(Notation *out, const char *format, ...) {
    size_t used = strlen(out->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out->text + used, sizeof out->text - used, format, arguments);
    va_end(arguments);
}

static void append_word(Notation *out, const char *word) {
    append(out, "%s%s", out->text[0] == '\0' ? "" : " ", word);
}

Notation notation_move(Move move) {
    Notation out = {"-"};
    if (!move_is_pass(move)) {
        snprintf(out.text, sizeof out.text, "%d%c%d", move.from, move.captures ? 'x' : '-',
                 move.to);
    }
    return out;
}

Notation notation_moves(const MoveList *list) {
    if (list->count == 0) {
        return notation_move((Move){0});
    }
    Notation out = {""};
    for (int i = 0; i < list->count; i++) {
        append_word(&out, notation_move(list->moves[i]).text);
    }
    return out;
}

Notation notation_rules(const Rules *rules) {
    Notation out = {""};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules->value[rule] != 0) {
            append_word(&out, rule_key(rule));
            append(&out, "=%s", rule_value_word(rule, rules->value[rule]));
        }
    }
    return out;
}

Notation notation_handicaps(const Handicaps *handicaps) {
    Notation out = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (handicaps->of[colour] != HANDICAP_NONE) {
            append_word(&out, colour_word(colour));
            append(&out, "=%s", handicap_word(handicaps->of[colour]));
        }
    }
    return out;
}

/* By hand, since a server writes them for every action, and printf took a tenth of that work. */
static void append_steps(Notation *out, const Step *steps, int count) {
    char *end = out->text + strlen(out->text);
    assert(end + (size_t)count * strlen(",99") < out->text + sizeof out->text);
    for (int piece = 0; piece < count; piece++) {
        *end++ = piece == 0 ? '=' : ',';
        if (steps[piece] >= 10) {
            *end++ = (char)('0' + steps[piece] / 10);
        }
        *end++ = (char)('0' + steps[piece] % 10);
    }
    *end = '\0';
}

Notation notation_position(const Position *position) {
    Notation out = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(position->seats, colour)) {
            continue;
        }
        append_word(&out, colour_word(colour));
        append_steps(&out, position->steps[colour], position->pieces);
    }
    if (!position_is_over(position)) {
        append(&out, " turn=%s", colour_word(position->turn));
    }
    if (position->missed > 0) {
        append(&out, " missed=%d", position->missed);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->returned, colour)) {
            bool first = colour == colour_first(position->returned);
            append(&out, "%s%s", first ? " returned=" : ",", colour_word(colour));
        }
    }
    for (int place = 0; place < position->done_count; place++) {
        append(&out, "%s%s", place == 0 ? " done=" : ",", colour_word(position->done[place]));
    }
    return out;
}
