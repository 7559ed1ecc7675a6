/* Changing seats, and what is said about it, for both front ends. */
#pragma once

#include "present/text/text.h"
#include "terminal/remote/client.h"

/* As a choice: "That is me: Ana", "Change to blue". */
Text seat_change_label(Language language, const RemoteRoom *remote, SeatChange change,
                       Colour colour);

/* What to ask before a change that cannot be taken back; otherwise empty. */
Text seat_change_question(Language language, const RemoteRoom *remote, SeatChange change);

/* What to say before taking a name that is there already; otherwise empty. */
Text seat_name_doubt(Language language, const RemoteRoom *remote, const char *name, Colour own);

Text seat_wish(Language language, const RemoteRoom *remote, const SeatWish *wish);

/* For a NOTICE_NEWS. */
Text seat_news(Language language, const RemoteRoom *remote, const Notice *notice);
