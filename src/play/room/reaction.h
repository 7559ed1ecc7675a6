/* The few things that a player can say to a room. */
#pragma once

#include <string.h>

typedef enum {
    REACTION_CALM,
    REACTION_BRAVO,
    REACTION_OOPS,
    REACTION_LUCKY,
    REACTION_THANKS,
    REACTION_NUDGE,
    REACTION_COUNT,
} Reaction;

static inline const char *reaction_word(Reaction reaction) {
    static const char *const WORDS[REACTION_COUNT] = {"calm",  "bravo",  "oops",
                                                      "lucky", "thanks", "nudge"};
    return WORDS[reaction];
}

/* REACTION_COUNT if `word` names none, or is NULL. */
static inline Reaction reaction_from_word(const char *word) {
    for (Reaction reaction = 0; word != NULL && reaction < REACTION_COUNT; reaction++) {
        if (strcmp(word, reaction_word(reaction)) == 0) {
            return reaction;
        }
    }
    return REACTION_COUNT;
}
