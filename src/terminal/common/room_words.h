/* A room in sentences, for both front ends. */
#pragma once

#include "present/text/text.h"
#include "terminal/remote/client.h"

enum {
    DAY_IN_SECONDS = 24 * 60 * 60
};

const char *room_reaction(Language language, Reaction reaction);

/* "away", "not here" or "stand-in"; empty for someone who is there, and for a bot. */
const char *room_presence(Language language, const RemoteRoom *remote, Colour colour);

/* Who has a seat, and whether they are there: "Ana (you)", "Boris (away)", "free seat". */
Text room_sitter(Language language, const RemoteRoom *remote, Colour colour);

/* Its name, the code to read aloud, and how many watch. */
Text room_summary(Language language, const RemoteRoom *remote);

/* The pieces, the rules, the clock, and whether hints are allowed. */
Text room_terms(Language language, const RemoteRoom *remote);

/* The link to send to others. */
Text room_invitation(const RemoteRoom *remote);

/* What to ask the host before starting; usually empty. */
Text room_start_question(Language language, const RemoteRoom *remote);

/* What the lobby waits for; empty if every seat is taken and this device can start. */
const char *room_lobby_wait(Language language, const RemoteRoom *remote);

/* Says remote_alert; empty if there is none. */
Text room_alert(Language language, const RemoteRoom *remote);

Text room_notice(Language language, const RemoteRoom *remote, const Notice *notice);

/* How to come back, in lines that must not be wrapped; empty without a seat. */
Text room_parting(Language language, const RemoteRoom *remote);
