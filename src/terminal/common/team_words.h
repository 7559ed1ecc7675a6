/* Teams in words, for both front ends. */
#pragma once

#include "core/table/setup.h"
#include "present/text/text.h"

/* COLOUR_NONE without teams. */
Colour team_partner(const Rules *rules, Colour colour);

/* "Teams: Ana + Zeka; Boris + Meda." Empty without teams. */
Text team_words(Language language, const Rules *rules, const Seat seats[COLOUR_COUNT]);
