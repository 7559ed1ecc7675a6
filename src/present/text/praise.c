#include "present/text/praise.h"

Text narrate_praise(Language language, Praise praise) {
    static const char *const UNCOUNTED[PRAISE_KIND_COUNT] = {
        [PRAISE_FIRST_HOME] = N_("First to bring a piece home"),
        [PRAISE_NEVER_CAPTURED] = N_("Never once captured"),
        [PRAISE_COMPANY] = N_("Good company"),
        [PRAISE_CAME] = N_("Came to play"),
        [PRAISE_RIVAL] = N_("A worthy rival"),
        [PRAISE_WELCOME] = N_("Always welcome"),
        [PRAISE_FUN] = N_("Part of the fun"),
        [PRAISE_AHEAD] = N_("The best is still to come"),
    };
    size_t count = praise.count;
    switch (praise.kind) {
    case PRAISE_SIX_RUN:
        return tr_count(language, "{count} six in a row", "{count} sixes in a row", count);
    case PRAISE_CAPTURES:
        return tr_count(language, "Captured {count} piece", "Captured {count} pieces", count);
    case PRAISE_COMEBACKS:
        return tr_count(language, "Made {count} comeback", "Made {count} comebacks", count);
    case PRAISE_SIXES:
        return tr_count(language, "Rolled {count} six", "Rolled {count} sixes", count);
    case PRAISE_PATIENCE:
        return tr_count(language, "Patient for {count} roll", "Patient for {count} rolls", count);
    case PRAISE_HOME:
        return tr_count(language, "Brought {count} piece home", "Brought {count} pieces home",
                        count);
    case PRAISE_SQUARES:
        return tr_count(language, "Walked {count} square", "Walked {count} squares", count);
    default:
        return text_of(tr(language, UNCOUNTED[praise.kind]));
    }
}
