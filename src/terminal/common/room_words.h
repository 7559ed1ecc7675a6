/* A room in sentences, for both faces. */
#pragma once

#include "present/text/text.h"
#include "terminal/remote/client.h"

const char *room_cheer(Language language, Cheer cheer);

/* "away", "not here" or "stand-in"; empty for someone who is there, and for a bot. */
const char *room_presence(Language language, const Visit *visit, Colour colour);

/* Who has a seat, and whether they are there: "Ana (you)", "Boris (away)", "free seat". */
Text room_sitter(Language language, const Visit *visit, Colour colour);

/* The code to read aloud, and how many watch. */
Text room_summary(Language language, const Visit *visit);

/* The pieces, the rules, and whether hints are allowed. */
Text room_terms(Language language, const Visit *visit);

/* What the lobby waits for; empty if this device can start. */
const char *room_lobby_wait(Language language, const Visit *visit);

/* Says visit_matter; empty if there is none. */
Text room_matter(Language language, const Visit *visit);

Text room_notice(Language language, const Visit *visit, const Notice *notice);

/* How to come back, in lines that must not be wrapped; empty without a seat. */
Text room_parting(Language language, const Visit *visit);
