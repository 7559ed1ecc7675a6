#include "terminal/plain/words.h"

#include "present/text/display.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_DIGITS = 9,
};

/* Each catalogue has its own language's words for these. */
static const char *const SPELLINGS[TYPED_COUNT] = {
    [TYPED_ROLL] = N_("type: roll r"),
    [TYPED_MOVES] = N_("type: moves m"),
    [TYPED_HINT] = N_("type: hint hints"),
    [TYPED_CHANCES] = N_("type: chances"),
    [TYPED_POSITION] = N_("type: position p"),
    [TYPED_BOARD] = N_("type: board b"),
    [TYPED_UNDO] = N_("type: undo u"),
    [TYPED_REDO] = N_("type: redo"),
    [TYPED_WRONG] = N_("type: wrong w"),
    [TYPED_RULES] = N_("type: rules"),
    [TYPED_DICE] = N_("type: dice"),
    [TYPED_CHECK] = N_("type: check verify"),
    [TYPED_LOG] = N_("type: log l"),
    [TYPED_REVIEW] = N_("type: review"),
    [TYPED_PACE] = N_("type: pace"),
    [TYPED_AUTO] = N_("type: auto"),
    [TYPED_ROLL_FOR_ME] = N_("type: autoroll a"),
    [TYPED_LANGUAGE] = N_("type: language"),
    [TYPED_END] = N_("type: end"),
    [TYPED_HELP] = N_("type: help h ?"),
    [TYPED_QUIT] = N_("type: quit q exit"),
    [TYPED_YES] = N_("type: yes y on"),
    [TYPED_NO] = N_("type: no n off"),
    [TYPED_ALL] = N_("type: all"),
    [TYPED_BACK] = N_("type: back"),
    [TYPED_START] = N_("type: start"),
    [TYPED_LEAVE] = N_("type: leave"),
    [TYPED_WHO] = N_("type: who"),
    [TYPED_SAY] = N_("type: say"),
    [TYPED_ASK] = N_("type: ask"),
    [TYPED_ADMIT] = N_("type: admit"),
    [TYPED_REFUSE] = N_("type: refuse"),
    [TYPED_NAME] = N_("type: name"),
    [TYPED_SWAP] = N_("type: swap"),
    [TYPED_FREE] = N_("type: free"),
    [TYPED_AWAY] = N_("type: away"),
    [TYPED_READY] = N_("type: ready"),
    [TYPED_LEAGUE] = N_("type: league"),
    [TYPED_LOBBY] = N_("type: lobby"),
    [TYPED_SLOW] = N_("type: slow"),
    [TYPED_NORMAL] = N_("type: normal"),
    [TYPED_FAST] = N_("type: fast"),
    [TYPED_INSTANT] = N_("type: instant"),
};

static bool is_spelt(const char *folded, Typed word, Language language) {
    Text spellings = display_ascii(tr(language, SPELLINGS[word]));
    char *label_end = strchr(spellings.text, ':');
    char *rest = label_end != NULL ? label_end + 1 : spellings.text;
    for (char *one = strtok_r(rest, " ", &rest); one != NULL; one = strtok_r(NULL, " ", &rest)) {
        if (strcasecmp(folded, one) == 0) {
            return true;
        }
    }
    return false;
}

Typed typed_word(const char *text) {
    Text folded = display_ascii(text);
    /* A character with no ASCII form folds to "?", and is no call for help. */
    if (strcmp(folded.text, "?") == 0 && strcmp(text, "?") != 0) {
        return TYPED_OTHER;
    }
    if (folded.text[0] == '\0') {
        return TYPED_NOTHING;
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (Typed word = 0; word < TYPED_COUNT; word++) {
            if (SPELLINGS[word] != NULL && is_spelt(folded.text, word, language)) {
                return word;
            }
        }
    }
    return TYPED_OTHER;
}

Typed typed_command(const char *line, const char **rest) {
    size_t length = strcspn(line, " ");
    *rest = line + length + strspn(line + length, " ");
    return typed_word(text_format("%.*s", (int)length, line).text);
}

bool typed_number(const char *text, size_t *number) {
    size_t digits = strspn(text, "0123456789");
    bool alone = text[digits] == '\0' || strcmp(text + digits, ".") == 0;
    if (digits == 0 || digits > MAX_DIGITS || !alone) {
        return false;
    }
    *number = strtoul(text, NULL, 10);
    return true;
}
