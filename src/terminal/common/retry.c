#include "terminal/common/retry.h"

bool retry_start(Match *match, const Player *player, const Review *review, const Moment *moment,
                 Problem *problem) {
    Setup setup = setup_from_record(&review->table->record);
    setup.hints = true;
    setup.has_position = true;
    setup.position = moment->retry;
    MatchOptions options = {.dice = player->settings.real_die ? DICE_REAL : DICE_SECRET};
    return saved_match_start(match, &setup, &options, problem);
}
