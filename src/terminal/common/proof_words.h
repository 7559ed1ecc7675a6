/* A check of the dice in sentences, for both front ends and the command. */
#pragma once

#include "core/dice/proof.h"
#include "core/table/table.h"
#include "present/text/rulebook.h"

/* What was found, in a sentence or two. */
Text proof_verdict(Language language, const Proof *proof);

/* Visits the verdict, what it rests on, and each seat's dice. */
void proof_page(Language language, const Table *table, const Proof *proof, ParagraphVisitor *visit,
                void *context);
