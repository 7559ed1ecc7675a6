/* Reactions, which are shown on every server's streams and never stored. */
#pragma once

#include "play/room/reaction.h"
#include "server/rooms/cluster.h"

void reactions_send_from_seat(LiveRoom *live, Colour seat, Reaction reaction);
void reactions_send_from_spectator(LiveRoom *live, PersonId person, Reaction reaction);

/* Shows one that another server has sent. */
void reactions_relay(LiveRoom *live, const ClusterNote *note);
