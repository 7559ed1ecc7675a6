/* The rules in words, for players. */
#pragma once

#include "core/rules/handicap.h"
#include "core/rules/position.h"
#include "present/text/text.h"

/* For set-up: "Three tries", "only at the start", and a sentence that explains that value. */
const char *rulebook_rule_name(Language language, Rule rule);
const char *rulebook_value_name(Language language, Rule rule, int value);
const char *rulebook_value_meaning(Language language, Rule rule, int value);

/* "Three tries: only at the start". */
Text rulebook_choice(Language language, Rule rule, int value);

/* The house rules that differ from the traditional game in one line, or "traditional rules". */
Text rulebook_summary(Language language, const Rules *rules);

typedef enum {
    PARAGRAPH_HEADING,
    PARAGRAPH_TEXT,
    PARAGRAPH_ITEM, /* Hangs from its label: a rule's number, or "-". */
} ParagraphKind;

typedef struct {
    ParagraphKind kind;
    char label[8];
    Text body; /* Not wrapped. */
} Paragraph;

typedef void ParagraphVisitor(void *context, const Paragraph *paragraph);

/* Visits the whole rules page in order. Given a game's `rules` and `start`, it opens with what is
 * in force there and marks the rules that this changes; both may be NULL. */
void rulebook_page(Language language, const Rules *rules, const Position *start,
                   ParagraphVisitor *visit, void *context);

/* Visits only that opening part of the page. */
void rulebook_in_force(Language language, const Rules *rules, const Position *start,
                       ParagraphVisitor *visit, void *context);

const char *rulebook_handicap(Language language, Handicap handicap);

/* A sentence for each. */
Text rulebook_handicaps(Language language, const Handicaps *handicaps);
