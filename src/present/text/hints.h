/* Hints and winning chances in words. */
#pragma once

#include "ai/advice/advice.h"
#include "present/text/text.h"

/* One sentence about the best move. */
Text hints_reason(Language language, Reason reason);

/* What the figures of a hint are, as a heading. */
const char *hints_heading(Language language, const Hint *hint);

/* "34%" and "34.2%". Only a certainty is rounded to 0 or 100. */
Text hints_percent(float chance);
Text hints_fine_percent(Language language, float chance);
