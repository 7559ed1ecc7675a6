/* A finished review in words that a child understands. */
#pragma once

#include "ai/review/review.h"
#include "present/text/text.h"

/* "+12%" or "-3%": a change in the chance to win. */
Text story_change(double change);

/* The same, for one that is in whole points. */
Text story_points(int points);

/* "87/100", or "-" for a seat that had no choice. */
Text story_accuracy(const SeatReview *seat);

/* The game in one sentence. */
Text story_sentence(Language language, const Review *review);

/* A seat's luck, what its choices cost, and its accuracy. */
Text story_seat(Language language, const SeatReview *seat);

/* "10 good choices out of 11." */
Text story_choices(Language language, const SeatReview *seat);

/* How a seat's figures add up to its result. The rounded ones do too. */
Text story_sum(Language language, const Review *review, Colour colour);

/* What the figures mean. */
Text story_legend(Language language, const Review *review);

/* "Roll 57: Ana is lucky". */
Text story_moment_title(Language language, const Review *review, const Moment *moment);

/* "Ana rolls 6 and captures a blue piece." */
Text story_moment_roll(Language language, const Review *review, const Moment *moment);

/* What it did to the chances. */
Text story_moment_effect(Language language, const Review *review, const Moment *moment);

/* Why the better move is better. The moment must have one. */
Text story_moment_reason(Language language, const Moment *moment);

/* Where "Try it again" would start. */
const char *story_retry(Language language, const Review *review, const Moment *moment);
