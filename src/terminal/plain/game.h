/* A game being played in lines. */
#pragma once

#include "terminal/common/session.h"
#include "terminal/plain/console.h"

/* How much of the match has been announced, so that each thing is said once. */
typedef struct {
    int opening_rolls;
    int opening_round;
    bool first;   /* Who starts. */
    size_t rolls; /* Played ones. */
    bool die;     /* Of the roll after those. */
    bool choices;
    Colour turn; /* Whose turn was announced, until another seat rolls. */
    bool result;
    bool unsaved;
} Told;

typedef struct {
    Console *console;
    Session session;
    Standing standing;
    const Match *match; /* For its save; NULL in a room. */
    Told told;
    bool play_forced; /* The setting, except that given rolls begin the same on every machine. */
    bool just_undone; /* A forced move then waits, or it could never be taken back further. */
    bool leaving;
    /* The rest is for a room. */
    unsigned reloads; /* Of its table, that have been followed. */
    Text told_alert;
    bool told_offline;
    Text asked; /* The question that is still open, since `asked_rev`. */
    int64_t asked_rev;
} Game;

/* Plays the match and its rematches. True if the players have declined a rematch, and so may want
 * a menu; false if it is time to exit. */
bool game_play(Console *console, Match *match);

/* Plays in the console's room. True if that goes back to its lobby; false if it is time to exit. */
bool game_play_room(Console *console);

/* Says that a move was taken back, and goes on from there. */
void game_announce_undone(Game *game);

/* Opens a new or a resumed game. */
void game_announce_start(Game *game);

/* Says everything that has happened since the last call. */
void game_announce(Game *game);

/* Says whose turn it is, unless that has been said. */
void game_announce_turn(Game *game);

/* Asks a person for the owed move, once. */
void game_ask_move(Game *game);

/* Asks once, and is true if the answer is the caller's to act on. Otherwise it was a command, which
 * is now done, or the input has ended, or a room has news. */
bool game_ask(Game *game, const char *question, Text *answer);

/* Does `line` if it is a command. */
bool game_command(Game *game, const char *line);

/* Says that `answer` means nothing here. */
void game_reject(const Game *game, const char *answer);

/* Ranks the owed moves, or says why it cannot. */
void game_hint(const Game *game);

/* Says each seat's winning chance, if the setting and the room's host allow it. */
void game_announce_chances(const Game *game);

/* Turns the setting on or off by `argument`, or else over. */
void game_switch_chances(const Game *game, const char *argument);

/* These are only for a room. */

/* Starts afresh if the table was replaced. */
void game_room_follow(Game *game);

/* Says the notices, and what needs attention. */
void game_room_announce(Game *game);

bool game_room_command(Game *game, const char *line);
Heard game_room_listen(Game *game, const char *question, Text *answer);

/* Waits for someone else, and takes commands meanwhile. */
void game_room_wait(Game *game);
