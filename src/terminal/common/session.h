/* Where a game is really played. A front end looks at it and asks things of it. */
#pragma once

#include "ai/advice/advice.h"
#include "play/match/match.h"
#include "terminal/common/player.h"
#include "terminal/remote/client.h"

typedef struct {
    const Table *table;
    Wait wait;
    ColourSet ours; /* The seats that people play at this device. */
    const OpeningRoll *opening_rolls;
    int opening_roll_count;
    Colour opening_next; /* For WAIT_OPENING_DIE. */
    Score score;
    bool real_die;
    bool hints_off; /* By a room's host, or by the record; winning chances too. */
    bool scripted;  /* The rolls are given: nobody is asked to roll, or for a rematch. */
    bool can_undo;
    bool can_redo;
    bool held; /* An only move must wait for its player. */
    Text warning;
} GameStatus;

typedef struct {
    void *context;
    GameStatus (*look)(void *context, Language language);
    void (*roll)(void *context, int real_die); /* 0 unless the die is a real one. */
    void (*move)(void *context, Step from);
    void (*advance)(void *context, size_t steps); /* For WAIT_BOT. */
    void (*undo)(void *context, const UndoPlan *plan);
    bool (*redo)(void *context); /* False if there is nothing to put back. NULL in a room. */
    void (*end)(void *context);
    bool (*rematch)(void *context, Problem *problem);
    /* NULL at this device. In a room, what is asked for shows only in a later look. */
    Client *room;
} Session;

/* Why there is no hint just now, in English; NULL if there is one. */
const char *status_refuse_hint(const GameStatus *status);

/* `play_forced` is the player's setting. */
bool status_move_plays_itself(const GameStatus *status, bool play_forced);

/* For the move that is pending. */
Hint status_hint(const GameStatus *status);

typedef enum {
    UNDO_DONE, /* In a room: asked for. */
    UNDO_DECLINED,
    UNDO_IMPOSSIBLE,
} UndoResult;

/* Asks the player whether all of `what_goes` should. */
typedef bool UndoQuestion(void *context, const char *what_goes);

/* What goes, in sentences. */
Text session_undo_words(Language language, const Seat seats[COLOUR_COUNT], const UndoPlan *plan);

/* Undoes for the people at this device, after `ask` if it goes far. `plan` gets what goes. */
UndoResult session_undo(const Session *session, Language language, UndoKind kind, UndoQuestion *ask,
                        void *context, UndoPlan *plan);

/* Checks the dice; in a room, also against what this device saw and sent. */
Proof session_proof(const Session *session, const Table *table);

/* A game at this device. */
Session session_of_match(Match *match);

Session session_of_room(Client *client);
