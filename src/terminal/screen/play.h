/* A game on the full screen. */
#pragma once

#include "terminal/common/roll_for_me.h"
#include "terminal/screen/stage.h"

/* Plays the game and its rematches, until the player quits or goes back, or a room to its lobby.
 * `way_back` is the English label for going back; NULL if there is nowhere to go. */
void play_run(Screen *screen, const Session *session, const char *way_back);

/* The rest is shared by the game's own files. */

typedef struct {
    Stage stage; /* First, so that its draw_keys can find the game. */
    const Session *session;
    GameStatus status;
    RollForMe roll_for_me;
    int opening_shown;
    const char *way_back;
    bool leaving;
    bool paused;      /* Bots that play alone. */
    bool asking;      /* A key would roll or move now. */
    bool wants_hint;  /* It is shown once the choices are. */
    bool end_figures; /* In place of the praise, where there is no room for both. */
    bool celebrated;
    int end_row;      /* Selected on the end screen. */
    unsigned reloads; /* Of a room's table, that have been followed. */
} Play;

/* Starts showing the session's game afresh, as after an undo or a rematch. */
void play_reset(Play *play);

/* Shows the next thing that has happened and has not been shown. False if there is none. */
bool play_catch_up(Play *play);

/* Acts on a key that is good at any time, such as for the rules. False if it is none of those. */
bool play_command(Play *play, Input input);

void play_undo(Play *play, UndoKind kind);
void play_redo(Play *play); /* Only at this device. */

void play_draw_keys(const Stage *stage);

/* The end screen, until something is chosen there. */
void play_show_end(Play *play);

/* These are only for a room. */

enum {
    MAX_ROOM_KEYS = 2
};

/* Puts presence, and the keys that answer the warning, on the stage. */
void play_room_look(Play *play);

/* Starts afresh if the table was replaced, and shows the notices. */
void play_room_follow(Play *play);

bool play_room_command(Play *play, int command);
int play_room_keys(const Play *play, KeyHint hints[MAX_ROOM_KEYS]);
