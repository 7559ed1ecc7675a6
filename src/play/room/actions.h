/* What the files of this folder share. Private to it. */
#pragma once

#include "play/room/room.h"

/* An action whose form has been checked. */
typedef struct {
    Caller caller;
    const Surroundings *surroundings;
    Setup setup;      /* configure */
    int die;          /* roll; 0 if none was sent */
    Move move;        /* move */
    Colour seat;      /* stand-in, free, swap; COLOUR_NONE if none was sent */
    uint32_t request; /* admit, refuse */
    Seat named;       /* name, rename */
    const char *face; /* face */
    bool on;          /* ready, auto */
    UndoKind undo;
} Action;

typedef Verdict ActionHandler(Room *room, const Action *action);

PersonSet room_seated(const Room *room);
PersonSet room_hosting(const Room *room);

/* Makes this the news of the draft's rev. */
void room_tell(Room *room, NewsKind kind, Colour by, Colour seat, const char *name);

void room_put_news(JsonWriter *json, const News *news);

/* Begins the next game's lobby. This and the next are false when memory runs out. */
bool lobby_open(Room *room, const Secret *secret);

/* Makes the game follow the set-up and the seats. In a game that has begun, only names change. */
bool lobby_follow_seats(Room *room);

/* The sender is ready, and the start is overdue. */
bool lobby_has_waited(const Room *room, const Action *action);

ActionHandler lobby_start;
ActionHandler lobby_configure;
ActionHandler lobby_ready;
ActionHandler lobby_rematch;
ActionHandler lobby_name;

/* Who would sit down with this key: one of its people who has no seat, or else a new one, who needs
 * a `name`. That may be empty. NOBODY when memory runs out. */
PersonId seats_find_person(Room *room, const Digest *key, const char *name);

/* Those who must not give way to a newcomer. */
PersonSet seats_people_in_use(const Room *room);

/* Gives a seat to a person, whoever or whatever had it. False when memory runs out. */
bool seats_give(Room *room, Colour colour, PersonId person, const Digest *token);

/* Leaves the seat in the set-up, with nobody in it. */
void seats_vacate(Room *room, Colour colour);

ActionHandler seats_leave;
ActionHandler seats_quit;
ActionHandler seats_free;
ActionHandler seats_swap;
ActionHandler seats_rename;
ActionHandler seats_face;

/* Takes `request`, of which the id is yet to be chosen, or finds it among those that stand. */
Verdict seat_requests_add(Room *room, SeatRequest request, uint32_t *id);

/* The colour that it is for, by now; COLOUR_NONE for a person who has no seat. */
Colour seat_request_colour(const Room *room, const SeatRequest *request);

/* Drops those that can no longer be granted. */
void seat_requests_drop_void(Room *room);

ActionHandler seat_requests_admit;
ActionHandler seat_requests_refuse;

/* Refuses in the lobby, and after the end. */
Verdict turn_check_running(const Room *room);

/* The person whose roll or move the game waits for, as a set. */
ColourSet turn_person_to_play(const Room *room);

/* Ends a stand-in for lost time, once its one turn is played. */
void turn_end_time_out(Room *room);

ActionHandler turn_roll;
ActionHandler turn_move;
ActionHandler turn_stand_in;
ActionHandler turn_reclaim;
ActionHandler turn_auto;

extern const char *const PROPOSAL_WORDS[PROPOSAL_COUNT];

/* The seats whose consent the proposal still needs. */
ColourSet consent_waiting(const Room *room);

bool consent_can_undo(const Room *room, Colour seat);

/* Carries the proposal out if it waits for nobody. */
Verdict consent_settle(Room *room);

/* Ends the proposal, if there is one, and tells how. */
void consent_drop(Room *room, NewsKind outcome, Colour by);

ActionHandler consent_undo;
ActionHandler consent_end;
ActionHandler consent_decline;
