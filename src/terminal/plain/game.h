/* A game being played in lines. */
#pragma once

#include "terminal/common/roll_for_me.h"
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
    GameStatus status;
    const Match *match; /* For its save; NULL in a room. */
    Told told;
    RollForMe roll_for_me;
    bool play_forced; /* The setting, except that given rolls begin the same on every machine. */
    bool leaving;
    /* The rest is for a room. */
    unsigned reloads; /* Of its table, that have been followed. */
    Text told_alert;
    bool told_offline;
    ColourSet told_gone;
    Text asked; /* The question that is still open, since `asked_rev`. */
    int64_t asked_rev;
} PlainGame;

/* Plays the match and its rematches. True if the players have declined a rematch, and so may want
 * a menu; false if it is time to exit. */
bool plain_play_match(Console *console, Match *match);

/* Plays in the console's room. True if that goes back to its lobby; false if it is time to exit. */
bool plain_play_room(Console *console);

/* Says that a move was taken back, and goes on from there. */
void plain_announce_undone(PlainGame *game);

/* The same for any jump in the game, which `english` tells. */
void plain_announce_jump(PlainGame *game, const char *english);

/* Opens a new or a resumed game. */
void plain_announce_start(PlainGame *game);

/* Says everything that has happened since the last call. */
void plain_announce(PlainGame *game);

/* Says whose turn it is, unless that has been said. */
void plain_announce_turn(PlainGame *game);

/* Asks a person for the pending move, once. */
void plain_ask_move(PlainGame *game);

/* Asks once, and is true if the answer is the caller's to act on. Otherwise it was a command, which
 * is now done, or the input has ended, or a room has news. */
bool plain_ask(PlainGame *game, const char *question, Text *answer);

/* Does `line` if it is a command. */
bool plain_command(PlainGame *game, const char *line);

/* Says that `answer` means nothing here. */
void plain_reject(const PlainGame *game, const char *answer);

/* These ask first where they must, and say what came of it. */
void plain_undo(PlainGame *game, UndoKind kind);
void plain_redo(PlainGame *game);

/* Ranks the pending moves, or says why it cannot. */
void plain_hint(const PlainGame *game);

/* Says each seat's winning chance, if the setting and the room's host allow it. */
void plain_announce_chances(const PlainGame *game);

/* Turns the setting on or off by `argument`, or else over. */
void plain_switch_chances(const PlainGame *game, const char *argument);

/* These are only for a room. */

/* Starts afresh if the table was replaced. */
void plain_room_follow(PlainGame *game);

/* Says the notices, and what needs attention. */
void plain_room_announce(PlainGame *game);

bool plain_room_command(PlainGame *game, const char *line);
Heard plain_room_listen(PlainGame *game, const char *question, Text *answer);

/* Waits for someone else, and takes commands meanwhile. */
void plain_room_wait(PlainGame *game);
