#include "core/record/seat.h"

#include "base/utf8.h"
#include "core/record/typed.h"

#include <stdio.h>
#include <string.h>

#define BOT_PREFIX "bot:"

static bool read_bot(const char *text, const char *bot, Seat *seat, Problem *problem) {
    size_t length = strlen(bot);
    if (length == 0 || length > NAME_MAX_CHARACTERS ||
        strspn(bot, "abcdefghijklmnopqrstuvwxyz0123456789-_") != length) {
        return problem_found(problem, N_("'{found}' does not name a bot, as bot:easy does"), text);
    }
    *seat = (Seat){.kind = SEAT_BOT};
    memcpy(seat->name, bot, length);
    return true;
}

static bool check_name(const char *name, size_t length, Problem *problem) {
    size_t characters = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        size_t taken = utf8_decode(name + at, length - at, &character);
        if (taken == 0) {
            return problem_set(problem, N_("a name must be in the UTF-8 encoding"));
        }
        if (utf8_is_control(character)) {
            return problem_set(problem, N_("a name cannot hold control characters"));
        }
        if (character == '#') {
            return problem_set(problem, N_("a name cannot hold #"));
        }
        characters += !typed_is_accent(character);
        at += taken;
    }
    if (characters == 0 || characters > NAME_MAX_CHARACTERS || length >= SEAT_NAME_SIZE) {
        return problem_set(problem, N_("a name has 1 to 24 characters"));
    }
    return true;
}

bool seat_read(const char *text, Seat *seat, Problem *problem) {
    Plain plain = typed_plain(text, "");
    if (strncmp(plain.text, BOT_PREFIX, strlen(BOT_PREFIX)) == 0) {
        return read_bot(text, typed_trim(plain.text + strlen(BOT_PREFIX)), seat, problem);
    }
    size_t length = 0;
    const char *name = typed_span(text, &length);
    if (!check_name(name, length, problem)) {
        return false;
    }
    Seat read = {.kind = SEAT_PERSON};
    memcpy(read.name, name, length);
    *seat = read;
    return true;
}

SeatText seat_text(const Seat *seat) {
    SeatText out;
    snprintf(out.text, sizeof out.text, "%s%s", seat->kind == SEAT_BOT ? BOT_PREFIX : "",
             seat->name);
    return out;
}
