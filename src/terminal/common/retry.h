/* "Try it again": a new game at this device, with new dice, from a moment of a review. */
#pragma once

#include "ai/review/review.h"
#include "terminal/common/player.h"

/* As match_start. */
bool retry_start(Match *match, const Player *player, const Review *review, const Moment *moment,
                 Problem *problem);
