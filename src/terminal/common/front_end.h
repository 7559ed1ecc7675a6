/* The two ways to play in a terminal. Each function returns the exit status. */
#pragma once

#include "play/match/match.h"
#include "terminal/common/player.h"
#include "terminal/remote/client.h"

enum {
    MENU_TO_BROWSER = -1 /* From a menu, in place of a status: the caller is to open the page. */
};

typedef struct {
    int (*menu)(Player *player, const MatchOptions *options);
    /* Plays the match and its rematches. The caller closes it. */
    int (*play)(Player *player, Match *match);
    int (*replay)(Player *player, const Table *table);
    int (*review)(Player *player, const Table *table);
    int (*join)(Player *player, Client *client);
    int (*history)(Player *player);
} FrontEnd;

/* Lines, for a screen reader or a pipe. */
extern const FrontEnd PLAIN_FRONT_END;

extern const FrontEnd SCREEN_FRONT_END;

/* Whether input and output are a terminal that can show the full screen. */
bool screen_is_possible(void);

bool screen_is_open(void);
