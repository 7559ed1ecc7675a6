/* Which seat is to get which push. A push is claimed by a stored change before it is sent, so only
 * one server sends it, and none sends it again. These changes are all incidental. */
#pragma once

#include "play/room/room.h"

/* The seats that the room waits for: to play, to answer a proposal, or to be ready. */
ColourSet room_awaited(const Room *room);

/* Leaves `reshaped` false if the seat has it already. False when memory runs out. */
bool room_subscribe(Room *draft, Colour seat, Subscription subscription);
void room_unsubscribe(Room *draft, size_t index);

/* Those whose key has no seat any more. */
void room_drop_void_subscriptions(Room *draft);

bool room_pushes_to(const Room *room, Colour seat, const Subscription *subscription);

/* PUSH_NONE if nothing is due. For a seat that is `here` it is what that has seen for itself, which
 * is to be claimed and not sent. Its turn stays due until it leaves. */
PushKind room_push_due(const Room *room, Colour seat, ColourSet here, ColourSet nudged);

void room_claim_push(Room *draft, Colour seat, PushKind kind);

/* After an undo a turn comes again, and is news again. */
void room_forget_turn_pushes(Room *draft);

/* The latest that waits for an answer, or NULL. */
const SeatRequest *room_latest_request(const Room *room);
