/* A change to a room, from its draft through the bots and the store to those who are shown it. */
#pragma once

#include "ai/review/results.h"
#include "server/rooms/live_rooms.h"

void change_join(const Call *call);
void change_act(const Call *call);

/* Unless the room is busy, acts on its deadlines, and lets the bots play if it is their turn. */
void change_resume_bots(LiveRoom *live);

/* As league_credit_review, in a room that is not busy. */
void change_credit_review(LiveRoom *live, unsigned game_number, const SeatReview *seats);

/* A change that is no action, and in which no bot plays. */
typedef struct {
    const RoomHandler *again; /* For when another server has changed the room first. */
    /* If it leaves the draft without `reshaped`, nothing needs storing. */
    Verdict (*apply)(LiveRoom *live, const Call *call, Room *draft);
    RoomRoute *done; /* Once it is stored. It may be NULL for a call without a request. */
} RoomEdit;

/* In a room that is not busy. */
void change_edit(LiveRoom *live, const Call *call, const RoomEdit *edit);

/* Fills in a request that stores all of `room`. False when memory runs out. */
bool change_describe_whole(const Room *room, StoreRequest *request);
