#include "ai/review/balance.h"

int balance_points(double change) {
    return (int)(change * 100 + (change < 0 ? -0.5 : 0.5));
}

/* As beside the graph, only a certainty is 0 or 100. */
static int points_of_chance(double chance) {
    int points = balance_points(chance);
    if (points == 0 && chance > 0) {
        return 1;
    }
    return points == 100 && chance < 1 ? 99 : points;
}

Balance balance_of(const Review *review, Colour colour) {
    const SeatReview *seat = &review->seats[colour];
    int choices = balance_points(seat->others_choices - seat->lost);
    Balance balance = {
        .start = points_of_chance(seat->start),
        .dice = balance_points(seat->luck + seat->others_luck),
        .own_choices = balance_points(-seat->lost),
        .end = points_of_chance(seat->result),
    };
    balance.others_choices = choices - balance.own_choices;
    int rest = balance.end - balance.start - balance.dice - choices;
    if (review->exact) { /* The rest is only rounding. */
        balance.dice += rest;
    } else {
        balance.unexplained = rest;
    }
    return balance;
}
