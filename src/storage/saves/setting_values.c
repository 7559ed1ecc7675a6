#include "storage/saves/setting_values.h"

#include "base/languages.h"
#include "core/rules/notation.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLLOW_LOCALE "auto"

static const char *const PACE_WORDS[PACE_COUNT] = {"slow", "normal", "fast", "instant"};
static const char *const THEME_WORDS[THEME_COUNT] = {"auto", "light", "dark"};

/* The index of a typed word, or `count`. */
static int find_word(const char *typed, const char *const *words, int count) {
    Plain plain = typed_plain(typed, "");
    int index = 0;
    while (index < count && strcmp(plain.text, words[index]) != 0) {
        index++;
    }
    return index;
}

const char *pace_word(Pace pace) {
    return PACE_WORDS[pace];
}

bool pace_from_word(const char *word, Pace *pace) {
    int index = find_word(word, PACE_WORDS, PACE_COUNT);
    if (index < PACE_COUNT) {
        *pace = (Pace)index;
    }
    return index < PACE_COUNT;
}

const char *setting_key(Setting setting) {
    static const char *const KEYS[SETTING_FIRST_SEAT] = {
        "language", "pace",    "theme",      "play-forced", "reduce-motion",
        "sound",    "chances", "real-die",   "roll-for-me", "tips-seen",
        "rules",    "pieces",  "head-start",
    };
    return setting < SETTING_FIRST_SEAT ? KEYS[setting]
                                        : colour_word((Colour)(setting - SETTING_FIRST_SEAT));
}

Setting setting_find(const char *key) {
    Plain plain = typed_plain(key, "");
    Setting setting = 0;
    while (setting < SETTING_COUNT && strcmp(plain.text, setting_key(setting)) != 0) {
        setting++;
    }
    return setting;
}

static bool refuse(const char *value, const char *expected, Problem *problem) {
    return problem_expected(problem, N_("'{found}' is not known; the values are {expected}"), value,
                            expected);
}

#define AFTER_A_COMMA(id, code, ...) ", " code

static bool read_language(const char *value, Settings *settings, Problem *problem) {
    /* Whether there is such a language is the caller's question, as with bots. */
    size_t length = strspn(value, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
    if (value[length] != '\0' || length >= sizeof settings->language) {
        return refuse(value, FOLLOW_LOCALE LANGUAGES(AFTER_A_COMMA), problem);
    }
    bool follows = strcmp(typed_plain(value, "").text, FOLLOW_LOCALE) == 0;
    snprintf(settings->language, sizeof settings->language, "%s", follows ? "" : value);
    return true;
}

static bool read_theme(const char *value, Theme *theme, Problem *problem) {
    int index = find_word(value, THEME_WORDS, THEME_COUNT);
    if (index == THEME_COUNT) {
        return refuse(value, "auto, light, dark", problem);
    }
    *theme = (Theme)index;
    return true;
}

static bool read_switch(const char *value, bool *on, Problem *problem) {
    static const char *const PAIRS[] = {"no",   "yes", "off", "on", "false",
                                        "true", "0",   "1",   "ne", "da"};
    const int count = sizeof PAIRS / sizeof PAIRS[0];
    int index = find_word(value, PAIRS, count);
    if (index == count) {
        return refuse(value, "yes, no", problem);
    }
    *on = index % 2 == 1;
    return true;
}

static bool read_tips(const char *value, unsigned *tips, Problem *problem) {
    errno = 0;
    unsigned long number = strtoul(value, NULL, 10);
    if (!typed_is_number(value) || errno != 0 || number > UINT_MAX) {
        return refuse(value, "0, 1, 2, ...", problem);
    }
    *tips = (unsigned)number;
    return true;
}

static bool read_pieces(const char *value, int *pieces, Problem *problem) {
    static const char *const COUNTS[MAX_PIECES] = {"1", "2", "3", "4"};
    int index = find_word(value, COUNTS, MAX_PIECES);
    if (index == MAX_PIECES) {
        return refuse(value, "1, 2, 3, 4", problem);
    }
    *pieces = index + 1;
    return true;
}

static bool read_colours(const char *value, ColourSet *colours, Problem *problem) {
    Plain plain = typed_plain(value, "");
    ColourSet found = 0;
    char *rest = NULL;
    for (char *word = strtok_r(plain.text, ", ", &rest); word != NULL;
         word = strtok_r(NULL, ", ", &rest)) {
        Colour colour = 0;
        while (colour < COLOUR_COUNT && strcmp(word, colour_word(colour)) != 0) {
            colour++;
        }
        if (colour == COLOUR_COUNT) {
            return refuse(value, "red, blue, green, yellow, purple, black", problem);
        }
        found |= colour_bit(colour);
    }
    *colours = found;
    return true;
}

static bool read_seat(const char *value, Seat *seat, Problem *problem) {
    if (value[0] == '\0') {
        *seat = (Seat){0};
        return true;
    }
    return seat_read(value, seat, problem);
}

bool setting_read(Setting setting, const char *value, Settings *settings, Problem *problem) {
    Setup *setup = &settings->setup;
    switch (setting) {
    case SETTING_LANGUAGE:
        return read_language(value, settings, problem);
    case SETTING_PACE:
        return pace_from_word(value, &settings->pace) ||
               refuse(value, "slow, normal, fast, instant", problem);
    case SETTING_THEME:
        return read_theme(value, &settings->theme, problem);
    case SETTING_PLAY_FORCED:
        return read_switch(value, &settings->play_forced, problem);
    case SETTING_REDUCE_MOTION:
        return read_switch(value, &settings->reduce_motion, problem);
    case SETTING_SOUND:
        return read_switch(value, &settings->sound, problem);
    case SETTING_CHANCES:
        return read_switch(value, &settings->chances, problem);
    case SETTING_REAL_DIE:
        return read_switch(value, &settings->real_die, problem);
    case SETTING_ROLL_FOR_ME:
        return read_colours(value, &settings->roll_for_me, problem);
    case SETTING_TIPS_SEEN:
        return read_tips(value, &settings->tips_seen, problem);
    case SETTING_RULES:
        return notation_read_rules(typed_plain(value, ";").text, &setup->rules, problem);
    case SETTING_PIECES:
        return read_pieces(value, &setup->pieces, problem);
    case SETTING_HEAD_START:
        return read_switch(value, &setup->head_start, problem);
    default:
        return read_seat(value, &setup->seats[setting - SETTING_FIRST_SEAT], problem);
    }
}

static Plain of_text(const char *text) {
    Plain value = {0};
    snprintf(value.text, sizeof value.text, "%s", text);
    return value;
}

static Plain of_switch(bool on) {
    return of_text(on ? "yes" : "no");
}

static Plain of_number(unsigned number) {
    Plain value = {0};
    snprintf(value.text, sizeof value.text, "%u", number);
    return value;
}

static Plain of_colours(ColourSet colours) {
    Plain value = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        size_t used = strlen(value.text);
        if (colour_in(colours, colour)) {
            snprintf(value.text + used, sizeof value.text - used, "%s%s", used > 0 ? ", " : "",
                     colour_word(colour));
        }
    }
    return value;
}

static Plain of_seat(const Seat *seat) {
    return seat->kind == SEAT_EMPTY ? of_text("") : of_text(seat_text(seat).text);
}

Plain setting_value(Setting setting, const Settings *settings) {
    const Setup *setup = &settings->setup;
    switch (setting) {
    case SETTING_LANGUAGE:
        return of_text(settings->language[0] != '\0' ? settings->language : FOLLOW_LOCALE);
    case SETTING_PACE:
        return of_text(pace_word(settings->pace));
    case SETTING_THEME:
        return of_text(THEME_WORDS[settings->theme]);
    case SETTING_PLAY_FORCED:
        return of_switch(settings->play_forced);
    case SETTING_REDUCE_MOTION:
        return of_switch(settings->reduce_motion);
    case SETTING_SOUND:
        return of_switch(settings->sound);
    case SETTING_CHANCES:
        return of_switch(settings->chances);
    case SETTING_REAL_DIE:
        return of_switch(settings->real_die);
    case SETTING_ROLL_FOR_ME:
        return of_colours(settings->roll_for_me);
    case SETTING_TIPS_SEEN:
        return of_number(settings->tips_seen);
    case SETTING_RULES:
        return of_text(notation_rules(&setup->rules).text);
    case SETTING_PIECES:
        return of_number((unsigned)setup->pieces);
    case SETTING_HEAD_START:
        return of_switch(setup->head_start);
    default:
        return of_seat(&setup->seats[setting - SETTING_FIRST_SEAT]);
    }
}
