#include "terminal/common/length_words.h"

Text length_words(const Player *player, const Setup *setup, int pieces) {
    static const char *const NAMES[MAX_PIECES] = {N_("Shortest"), N_("Short"), N_("Usual"),
                                                  N_("Long")};
    Text words = text_of(tr(player->language, NAMES[pieces - 1]));
    Setup trial = *setup;
    trial.pieces = pieces;
    Problem problem;
    if (setup_check(&trial, &problem)) {
        Text minutes = text_number((size_t)player_minutes(player, &trial));
        text_append(&words, ", ", SAY(player->language, "{count} min", "count", minutes.text).text);
    }
    return words;
}
