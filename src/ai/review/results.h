/* What a review finds, for whoever shows it. review.h works it out. */
#pragma once

#include "ai/advice/reason.h"
#include "ai/neural/oracle.h"
#include "core/table/table.h"

/* Differences in winning chance. Below the first, the evaluation itself may be what is wrong. */
#define REVIEW_TOLERANCE 0.005F
#define REVIEW_MISTAKE 0.02F

typedef enum {
    GRADE_FORCED, /* There was no choice. */
    GRADE_BEST,
    GRADE_FINE, /* Within REVIEW_TOLERANCE of the best. */
    GRADE_SLIP,
    GRADE_MISTAKE,
    GRADE_COUNT,
} Grade;

/* `luck` and `lost` are in the chance of whoever rolled. */
typedef struct {
    Chances chances; /* To win, after the roll and its move. */
    float luck;
    float lost;
    float costs[MAX_PIECES]; /* What each move would have lost, in the order of moves_legal. */
    Move best;
    Reason reason; /* For `best`, against a slip or a mistake. */
    Grade grade;
    bool exact;     /* The choice was judged by a tablebase. */
    bool for_place; /* Someone had won: `lost` is in the chance to finish next, and in no sum. */
} RollReview;

/* start + luck + others_luck - lost + others_choices + remainder = result. */
typedef struct {
    double start;
    double luck; /* Of its own rolls. */
    double others_luck;
    double lost;
    double others_choices;
    double remainder; /* Where the evaluation changed its mind between one roll and the next. */
    double result;    /* 1 or 0; without a winner, the last chance. */
    double at_stake;  /* What the worst move of every choice would have lost. */
    double blamed;    /* The part of `lost` that came from slips and mistakes. */
    size_t choices;
    size_t slips;
    size_t mistakes;
} SeatReview;

typedef enum {
    MOMENT_LUCKY, /* For whoever rolled. */
    MOMENT_UNLUCKY,
    MOMENT_MISTAKE, /* Or a slip. */
    MOMENT_TURN,    /* Where the game turned for the subject. */
    MOMENT_BEST,    /* The subject's best move. */
    MOMENT_KIND_COUNT,
} MomentKind;

typedef struct {
    MomentKind kind;
    size_t index;   /* Of its roll, from 0. */
    Colour subject; /* Whose chance it tells of. */
    /* That chance before and after. In a mistake, `from` is with the better move, and in a best
     * move with the next best, so the graph never stood there. */
    float from;
    float to;
    Reason reason;   /* For the better move, or the best one. */
    bool has_better; /* The roll's `best` is clearly better than what was played. */
    Position retry;  /* To play on from: after the better move, or else before the roll. */
} Moment;

typedef enum {
    STORY_EMPTY,   /* No roll to judge. */
    STORY_OPEN,    /* Nobody has won; the hero leads. */
    STORY_AHEAD,   /* The winner was far ahead from the start. */
    STORY_LUCK,    /* The choices came out about even. */
    STORY_DESPITE, /* The dice made up for the winner's choices. */
    STORY_BOTH,
    STORY_HELPED, /* The choices gave the winner more than the dice, */
    STORY_SKILL,  /* and the winner chose well, with nobody better. */
    STORY_KIND_COUNT,
} StoryKind;

typedef struct {
    StoryKind kind;
    Colour hero;    /* The winner or the leader; COLOUR_NONE in STORY_EMPTY. */
    Colour partner; /* The hero's, or COLOUR_NONE. */
    float dice;     /* What everyone's rolls did to the hero's chance, */
    float choices;  /* and everyone's choices. */
    float chance;   /* The hero's last. */
    float lowest;
    bool comeback; /* The winner had once looked beaten. */
} Story;

enum {
    MAX_MOMENTS = 3
};

/* Read the fields freely. `moments` and `story` are there once review_step has returned true. */
typedef struct {
    const Oracle *oracle;
    const Network *network;
    const Table *table;
    bool exact;   /* All the figures are a tablebase's, so there is no remainder. */
    size_t done;  /* Rolls reviewed, */
    size_t total; /* of so many. A last roll whose move is pending is left out. */
    Chances start;
    RollReview *rolls;
    SeatReview seats[COLOUR_COUNT];
    Moment moments[MAX_MOMENTS]; /* In the order of play. */
    int moment_count;
    Story story;
    RankedMoves ahead[DIE_FACES + 1]; /* The coming roll's moves, by die. */
} Review;

/* The chances after `rolls` rolls, which may be 0. */
Chances review_chances_at(const Review *review, size_t rolls);

/* The `nth` of `count` chances, at least two, taken evenly from the start to the last roll. */
Chances review_chances_sampled(const Review *review, int nth, int count);

/* 0..100: how much of what was at stake in its choices a seat kept. -1 if it had no choice. */
int review_accuracy(const SeatReview *seat);

Grade grade_of(float lost);

static inline bool grade_is_fault(Grade grade) {
    return grade >= GRADE_SLIP;
}
