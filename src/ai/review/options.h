/* Every move that a reviewed choice had, so that whoever tries it again can be told at once. */
#pragma once

#include "ai/review/results.h"

typedef struct {
    Move move;
    float lost;
    Grade grade;
    Reason reason; /* For the best move, against this one. */
} ReviewOption;

/* In the order of moves_legal. */
typedef struct {
    ReviewOption moves[MAX_PIECES];
    int count;
} ReviewOptions;

/* The roll at `index` must have had a choice. */
ReviewOptions review_options(const Review *review, size_t index);
