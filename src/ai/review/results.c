#include "ai/review/results.h"

Chances review_chances_at(const Review *review, size_t rolls) {
    return rolls == 0 ? review->start : review->rolls[rolls - 1].chances;
}

Chances review_chances_sampled(const Review *review, int nth, int count) {
    return review_chances_at(review, review->total * (size_t)nth / (size_t)(count - 1));
}

int review_accuracy(const SeatReview *seat) {
    if (seat->choices == 0) {
        return -1;
    }
    /* Rounded down, so that 100 means no slip at all. */
    return seat->blamed > 0 ? (int)(100 * (1 - seat->blamed / seat->at_stake)) : 100;
}

Grade grade_of(float lost) {
    if (lost >= REVIEW_MISTAKE) {
        return GRADE_MISTAKE;
    }
    if (lost >= REVIEW_TOLERANCE) {
        return GRADE_SLIP;
    }
    return lost > 0 ? GRADE_FINE : GRADE_BEST;
}
