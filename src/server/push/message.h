/* What a push says, as the JSON that the service worker shows. */
#pragma once

#include "play/room/room.h"
#include "server/push/delivery.h"

/* Fills in `text`, in the language of `to`. False when memory runs out. */
bool push_write_message(Push *push, const Room *room, Colour seat, PushKind kind);
