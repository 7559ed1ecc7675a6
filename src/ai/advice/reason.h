/* Why one move is better than another: a fact about the board that holds for it, and not for the
 * other. The network gives no reasons, so this is the plainest such fact, and may not be all. */
#pragma once

#include "ai/neural/lookahead.h"

/* The first that holds is given. "In reach" is as advice/reach.h counts it. */
typedef enum {
    REASON_ONLY,             /* There is no other move. */
    REASON_EQUAL,            /* The chances differ by less than REASON_EQUAL_WITHIN. */
    REASON_CAPTURES,         /* A piece of `victim`. */
    REASON_CAPTURES_FURTHER, /* Both capture, but this piece of `victim` has come further. */
    REASON_HOME,
    REASON_ESCAPES, /* The other leaves this piece in reach of `faces`; this, of none. */
    REASON_ENTERS,
    REASON_AVOIDS,      /* The other lands in reach of `faces`; this, of none. */
    REASON_FREES_START, /* For a piece in the base. */
    REASON_MAKES_ROOM,  /* It goes deeper into home. */
    REASON_THREATENS,   /* It could then capture with `faces`: more than before, or the other. */
    REASON_KEEPS_WATCH, /* The other gives up `faces` to capture with; this keeps some. */
    REASON_LEADS,       /* It moves the piece on the track that is nearest home. */
    REASON_JUDGEMENT,   /* None of these: only the chances speak for it. */
    REASON_COUNT,
} ReasonKind;

#define REASON_EQUAL_WITHIN 0.001F

typedef struct {
    ReasonKind kind;
    int faces;     /* Or 0. */
    Colour victim; /* Or COLOUR_NONE. */
} Reason;

/* Both are moves of one roll in `position`. `other` is NULL if there is just the one. */
Reason reason_between(const Rules *rules, const Position *position, const RatedMove *better,
                      const RatedMove *other);
