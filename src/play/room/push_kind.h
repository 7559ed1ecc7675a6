/* What a push is about. */
#pragma once

typedef enum {
    PUSH_TURN,
    PUSH_NUDGE,
    PUSH_REQUEST,
    PUSH_REMATCH,
    PUSH_PROPOSAL, /* This and the next only in a game over days. */
    PUSH_OVER,
    PUSH_KIND_COUNT,
    PUSH_NONE = PUSH_KIND_COUNT,
} PushKind;

static inline const char *push_kind_word(PushKind kind) {
    static const char *const WORDS[PUSH_KIND_COUNT] = {"turn",    "nudge",    "request",
                                                       "rematch", "proposal", "over"};
    return WORDS[kind];
}
