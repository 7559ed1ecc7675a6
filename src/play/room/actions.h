/* What the files of this folder share. Private to it. */
#pragma once

#include "play/room/room.h"

/* An action whose form has been checked. */
typedef struct {
    Caller caller;
    const Surroundings *surroundings;
    Plan plan;   /* configure */
    int die;     /* roll; 0 if none was sent */
    Move move;   /* move */
    Colour seat; /* stand-in; COLOUR_NONE for the seat to play */
    bool choice; /* undo */
} Action;

typedef Verdict Deed(Room *room, const Action *action);

/* Begins the next game's lobby. False when memory runs out. */
bool lobby_open(Room *room, const Secret *secret);

Deed lobby_start;
Deed lobby_configure;
Deed lobby_leave;
Deed lobby_rematch;

/* Refuses in the lobby, and after the end. */
Verdict play_check_running(const Room *room);

/* Rolls for who starts, or with a real die asks for those rolls. False when memory runs out. */
bool play_begin_opening(Room *room);

Deed play_roll;
Deed play_move;
Deed play_stand_in;
Deed play_reclaim;

extern const char *const PROPOSAL_WORDS[PROPOSAL_COUNT];

/* The seats whose consent the proposal still needs. */
ColourSet consent_waiting(const Room *room);

bool consent_can_undo(const Room *room, Colour seat, bool choices_only);

/* Carries the proposal out if it waits for nobody. */
Verdict consent_settle(Room *room);

void consent_drop(Room *room);

Deed consent_undo;
Deed consent_end;
Deed consent_decline;
