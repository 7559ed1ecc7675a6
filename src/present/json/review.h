/* A review as the page and `covece review --json` get it. docs/developing/json.md describes it. */
#pragma once

#include "ai/review/review.h"
#include "present/json/writer.h"

/* Writes seats, moves, graph, story, moments and game into an object that the caller has begun.
 * review_step must have returned true. */
void view_put_review(JsonWriter *json, const Review *review);

/* Only a seat's `accuracy`. */
void view_put_accuracy(JsonWriter *json, const SeatReview *seat);
