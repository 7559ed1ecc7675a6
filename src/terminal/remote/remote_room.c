/* What a room's state means for this device. */
#include "terminal/remote/client.h"

static Colour to_play(const Visit *visit) {
    const Snapshot *now = &visit->now;
    return now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
}

Wait visit_wait(const Visit *visit) {
    const Snapshot *now = &visit->now;
    if (now->lobby) {
        return WAIT_LOBBY;
    }
    if (now->over) {
        return WAIT_OVER;
    }
    if (visit->busy || visit->vanished) {
        return WAIT_OTHERS;
    }
    Colour colour = to_play(visit);
    bool ours = colour_in(visit->ours & ~now->stood_in, colour);
    if (table_owed(&visit->table) == OWED_MOVE) {
        return ours ? WAIT_MOVE : WAIT_OTHERS;
    }
    if (!now->real_die) {
        return ours ? WAIT_ROLL : WAIT_OTHERS;
    }
    bool for_bot = now->setup.seats[colour].kind == SEAT_BOT || colour_in(now->stood_in, colour);
    if (!ours && !(for_bot && visit->ours != 0)) {
        return WAIT_OTHERS;
    }
    return now->opening_next != COLOUR_NONE ? WAIT_OPENING_DIE : WAIT_TYPED_DIE;
}

bool visit_leads(const Visit *visit) {
    return (visit->ours & visit->now.hosts) != 0 ||
           (visit->ours != 0 && visit->host == ATTENDANCE_GONE);
}

/* The first of those being waited for who is not there to answer. */
static Colour absentee(const Visit *visit) {
    const Snapshot *now = &visit->now;
    ColourSet wanted = now->awaited | colour_bit(to_play(visit));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(wanted & ~visit->ours & ~now->stood_in, colour) &&
            now->setup.seats[colour].kind == SEAT_PERSON &&
            visit->attendance[colour] >= ATTENDANCE_AWAY) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

Matter visit_matter(const Visit *visit) {
    const Snapshot *now = &visit->now;
    if (visit->vanished || visit->offline) {
        return (Matter){visit->vanished ? MATTER_VANISHED : MATTER_OFFLINE, COLOUR_NONE};
    }
    if (now->lobby || visit->ours == 0) {
        return (Matter){MATTER_NONE, COLOUR_NONE};
    }
    if ((now->awaited & visit->ours) != 0) {
        return (Matter){MATTER_ASKED, now->proposer};
    }
    if (!now->over && (now->stood_in & visit->ours) != 0) {
        return (Matter){MATTER_STOOD_IN, colour_first(now->stood_in & visit->ours)};
    }
    if (!now->over && absentee(visit) != COLOUR_NONE) {
        return (Matter){MATTER_ABSENT, absentee(visit)};
    }
    return (Matter){now->proposed != PROPOSED_NOTHING ? MATTER_ASKING : MATTER_NONE, now->proposer};
}
