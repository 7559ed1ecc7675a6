#include "terminal/common/length_words.h"

#include "core/table/seating.h"

Text length_words(const Player *player, const Setup *setup, Length length) {
    static const char *const NAMES[] = {N_("Short"), N_("Usual"), N_("Long"), N_("Your own")};
    Text words = text_of(tr(player->language, NAMES[length]));
    Setup trial = length == LENGTH_OTHER ? *setup : length_apply(setup, length);
    Problem problem;
    if (setup_check(&trial, &problem)) {
        Text minutes = text_number((size_t)player_minutes(player, &trial));
        text_append(&words, ", ", SAY(player->language, "{count} min", "count", minutes.text).text);
    }
    return words;
}

const char *length_meaning(Language language, const Setup *setup, Length length) {
    static const char *const PIECES[MAX_PIECES + 1] = {[2] = N_("Two pieces each."),
                                                       [3] = N_("Three pieces each."),
                                                       [4] = N_("Four pieces each.")};
    if (length == LENGTH_OTHER) {
        return pieces_advice(language, setup);
    }
    Setup trial = length_apply(setup, length);
    bool for_places = length == LENGTH_LONG && trial.rules.value[RULE_FINISH] == FINISH_PLACES;
    return tr(language, for_places ? N_("Four pieces each, until everyone has a place.")
                                   : PIECES[trial.pieces]);
}

const char *pieces_advice(Language language, const Setup *setup) {
    bool crowded = seating_pieces(colour_count(setup_seats(setup))) < MAX_PIECES;
    return tr(language, crowded ? N_("With so many players, two or three pieces are enough.")
                                : N_("Fewer pieces make a shorter game."));
}
