/* A change to a room, from its draft through the bots and the store to those who are shown it. */
#pragma once

#include "ai/review/results.h"
#include "server/rooms/live_rooms.h"

/* A change that is no action, and in which no bot plays. */
typedef struct {
    const RoomHandler *again; /* For when another server has changed the room first. */
    /* If it leaves the draft without `reshaped`, nothing needs storing. */
    Verdict (*apply)(LiveRoom *live, const Call *call, Room *draft);
    RoomRoute *done; /* Once it is stored. It may be NULL for a call without a request. */
} RoomEdit;

typedef struct Change Change;

struct Change {
    LiveRoom *live;
    Room *draft;
    Call call;                /* Its request is NULL when the bots play by themselves. */
    const RoomHandler *again; /* Judges the call again after a conflict. Or NULL. */
    /* Once it is stored. If it is NULL, the call gets the view. */
    void (*answer)(const Change *change);
    const RoomEdit *edit; /* Or NULL. */
    Colour seat;          /* These two are a join's. */
    Joined joined;
    bool must_store; /* Time, a review or an edit made it, and no call or bot. */
    bool attended;
    int bot_steps;
    Millis bots_until;
    Job job;
    StoreRequest storing;
};

/* In a room that is not busy. NULL, with `call` refused, if memory runs out. `call` may be NULL. */
Change *change_begin(LiveRoom *live, const Call *call);

/* Lets the bots play in the draft, stores it and shows it. This and the next end the change. */
void change_carry_out(Change *change);
void change_discard(Change *change);

Surroundings change_surroundings(const LiveRoom *live);

/* Unless the room is busy, acts on its deadlines, and lets the bots play if it is their turn. */
void change_resume_bots(LiveRoom *live);

/* As league_credit_review, in a room that is not busy. */
void change_credit_review(LiveRoom *live, unsigned game_number, const SeatReview *seats);

/* In a room that is not busy. */
void change_edit(LiveRoom *live, const Call *call, const RoomEdit *edit);

/* Fills in a request that stores all of `room`. False when memory runs out. */
bool change_describe_whole(const Room *room, StoreRequest *request);
