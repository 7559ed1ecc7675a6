/* What the files of this folder share. Private to it. */
#pragma once

#include "play/room/room.h"

/* An action whose form has been checked. */
typedef struct {
    Caller caller;
    const Surroundings *surroundings;
    Setup setup; /* configure */
    int die;     /* roll; 0 if none was sent */
    Move move;   /* move */
    Colour seat; /* stand-in; COLOUR_NONE for the seat to play */
    UndoKind undo;
} Action;

typedef Verdict ActionHandler(Room *room, const Action *action);

/* Begins the next game's lobby. False when memory runs out. */
bool lobby_open(Room *room, const Secret *secret);

ActionHandler lobby_start;
ActionHandler lobby_configure;
ActionHandler lobby_leave;
ActionHandler lobby_rematch;

/* Refuses in the lobby, and after the end. */
Verdict turn_check_running(const Room *room);

ActionHandler turn_roll;
ActionHandler turn_move;
ActionHandler turn_stand_in;
ActionHandler turn_reclaim;

extern const char *const PROPOSAL_WORDS[PROPOSAL_COUNT];

/* The seats whose consent the proposal still needs. */
ColourSet consent_waiting(const Room *room);

bool consent_can_undo(const Room *room, Colour seat);

/* Carries the proposal out if it waits for nobody. */
Verdict consent_settle(Room *room);

void consent_drop(Room *room);

ActionHandler consent_undo;
ActionHandler consent_end;
ActionHandler consent_decline;
