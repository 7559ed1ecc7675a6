#include "terminal/plain/words.h"

#include "present/text/display.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_SPELLINGS = 5,
    MAX_DIGITS = 9,
};

/* Serbian is listed in ASCII, which is what both of its scripts fold to. */
static const char *const SPELLINGS[TYPED_COUNT][MAX_SPELLINGS] = {
    [TYPED_NOTHING] = {""},
    [TYPED_ROLL] = {"roll", "r", "baci"},
    [TYPED_MOVES] = {"moves", "m", "potezi"},
    [TYPED_HINT] = {"hint", "hints", "savet", "saveti", "s"},
    [TYPED_CHANCES] = {"chances", "sanse"},
    [TYPED_POSITION] = {"position", "p", "pozicija"},
    [TYPED_BOARD] = {"board", "b", "tabla", "t"},
    [TYPED_UNDO] = {"undo", "u", "vrati", "v"},
    [TYPED_RULES] = {"rules", "pravila"},
    [TYPED_DICE] = {"dice", "kockica"},
    [TYPED_CHECK] = {"check", "verify", "proveri", "provera"},
    [TYPED_LOG] = {"log", "l", "dnevnik"},
    [TYPED_REVIEW] = {"review", "analiza"},
    [TYPED_PACE] = {"pace", "tempo", "brzina"},
    [TYPED_AUTO] = {"auto"},
    [TYPED_LANGUAGE] = {"language", "jezik"},
    [TYPED_END] = {"end", "kraj"},
    [TYPED_HELP] = {"help", "h", "?", "pomoc"},
    [TYPED_QUIT] = {"quit", "q", "exit", "izlaz"},
    [TYPED_YES] = {"yes", "y", "on", "da", "d"},
    [TYPED_NO] = {"no", "n", "off", "ne"},
    [TYPED_ALL] = {"all", "sve", "sva"},
    [TYPED_BACK] = {"back", "nazad"},
    [TYPED_START] = {"start", "pocni"},
    [TYPED_LEAVE] = {"leave", "ustani"},
    [TYPED_WHO] = {"who", "ko"},
    [TYPED_SAY] = {"say", "reci"},
    [TYPED_SLOW] = {"slow", "sporo"},
    [TYPED_NORMAL] = {"normal", "normalno", "obicno"},
    [TYPED_FAST] = {"fast", "brzo"},
    [TYPED_INSTANT] = {"instant", "odmah"},
};

Typed typed_word(const char *text) {
    Text folded = display_ascii(text);
    /* A character with no ASCII form folds to "?", and is no call for help. */
    if (strcmp(folded.text, "?") == 0 && strcmp(text, "?") != 0) {
        return TYPED_OTHER;
    }
    for (Typed word = 0; word < TYPED_COUNT; word++) {
        for (int i = 0; i < MAX_SPELLINGS && SPELLINGS[word][i]; i++) {
            if (strcasecmp(folded.text, SPELLINGS[word][i]) == 0) {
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
