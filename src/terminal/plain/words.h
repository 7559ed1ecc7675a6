/* The words that a player can type. All of them work in every language and script. */
#pragma once

#include "present/text/text.h"

typedef enum {
    TYPED_OTHER,
    TYPED_NOTHING, /* An empty line. */
    TYPED_ROLL,
    TYPED_MOVES,
    TYPED_HINT,
    TYPED_CHANCES,
    TYPED_POSITION,
    TYPED_BOARD,
    TYPED_UNDO,
    TYPED_REDO,
    TYPED_WRONG,
    TYPED_RULES,
    TYPED_DICE,
    TYPED_CHECK,
    TYPED_LOG,
    TYPED_REVIEW,
    TYPED_PACE,
    TYPED_AUTO,
    TYPED_ROLL_FOR_ME,
    TYPED_LANGUAGE,
    TYPED_END,
    TYPED_HELP,
    TYPED_QUIT,
    TYPED_YES,
    TYPED_NO,
    TYPED_ALL,
    TYPED_BACK,
    TYPED_START,
    TYPED_LEAVE,
    TYPED_WHO,
    TYPED_SAY,
    TYPED_ASK,
    TYPED_ADMIT,
    TYPED_REFUSE,
    TYPED_NAME,
    TYPED_SWAP,
    TYPED_FREE,
    TYPED_AWAY,
    TYPED_READY,
    TYPED_LEAGUE,
    TYPED_LOBBY,
    TYPED_SLOW, /* The paces, in the order of Pace. */
    TYPED_NORMAL,
    TYPED_FAST,
    TYPED_INSTANT,
    TYPED_COUNT,
} Typed;

/* The word that is the whole of `text`. */
Typed typed_word(const char *text);

/* The first word of `line`. `*rest` is what follows it. */
Typed typed_command(const char *line, const char **rest);

/* Reads text that is a whole number and nothing else, but for a full stop after it. */
bool typed_number(const char *text, size_t *number);
