/* The last thing that was done to a room's people, so that nothing happens behind anyone's back. */
#pragma once

#include "core/rules/board.h"

typedef enum {
    NEWS_NONE,
    /* What became of a proposal: */
    NEWS_AGREED,
    NEWS_DECLINED,
    NEWS_WITHDRAWN,
    NEWS_PLAYED_ON,
    NEWS_EXPIRED,
    /* And of a seat: */
    NEWS_ADMITTED,
    NEWS_REFUSED,
    NEWS_FREED,
    NEWS_SWAPPED,
    NEWS_STOOD_IN,
    NEWS_RECLAIMED,
    NEWS_TIMED_OUT,
    NEWS_QUIT,
    NEWS_COUNT,
} NewsKind;

static inline const char *news_word(NewsKind kind) {
    static const char *const WORDS[NEWS_COUNT] = {
        "none",    "agreed", "declined", "withdrawn", "played_on", "expired",   "admitted",
        "refused", "freed",  "swapped",  "stood_in",  "reclaimed", "timed_out", "quit"};
    return WORDS[kind];
}

static inline bool news_is_of_proposal(NewsKind kind) {
    return kind >= NEWS_AGREED && kind <= NEWS_EXPIRED;
}
