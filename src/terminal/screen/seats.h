/* A room's own pages: changing seats, and the league. Each returns when it is done. */
#pragma once

#include "terminal/screen/screen.h"

/* Offers what can be done with the seat of `only`, or with COLOUR_NONE with any. */
void seats_page(Screen *screen, Client *client, Colour only);

bool seats_have_choices(const RemoteRoom *remote, Colour only);

/* Asks for a name or a yes, where the change needs one, and then makes it. */
void seats_change(Screen *screen, Client *client, SeatChange change, Colour colour);

/* The link and the league. */
void seats_league_page(Screen *screen, Client *client);

/* True for the row `yes`, which is in English. */
bool seats_confirm(Screen *screen, const char *question, const char *yes);

typedef struct {
    const char *yes; /* What Y and N do, in English; or NULL. */
    const char *no;
} Answers;

Answers seats_answers(const RemoteRoom *remote);

/* room_alert, with a line for each key that answers it. */
Text seats_alert(const Screen *screen, const RemoteRoom *remote);

/* Acts on `command` if it is such a key. */
bool seats_answer(Screen *screen, Client *client, int command);
