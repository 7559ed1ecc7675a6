/* What a room's state means for this device. */
#include "terminal/remote/client.h"

static Colour to_play(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    return now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
}

Wait remote_wait(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    if (now->lobby) {
        return WAIT_LOBBY;
    }
    if (now->over) {
        return WAIT_OVER;
    }
    if (remote->busy || remote->vanished) {
        return WAIT_OTHERS;
    }
    Colour colour = to_play(remote);
    bool ours = colour_in(remote->ours & ~now->stood_in, colour);
    if (table_pending(&remote->table) == PENDING_MOVE) {
        return ours ? WAIT_MOVE : WAIT_OTHERS;
    }
    if (!now->real_die) {
        return ours ? WAIT_ROLL : WAIT_OTHERS;
    }
    bool for_bot = now->setup.seats[colour].kind == SEAT_BOT || colour_in(now->stood_in, colour);
    if (!ours && !(for_bot && remote->ours != 0)) {
        return WAIT_OTHERS;
    }
    return now->opening_next != COLOUR_NONE ? WAIT_OPENING_DIE : WAIT_REAL_DIE;
}

bool remote_leads(const RemoteRoom *remote) {
    return (remote->ours & remote->now.hosts) != 0 ||
           (remote->ours != 0 && remote->host == PRESENCE_GONE);
}

/* The first of those being waited for who is not there to answer. */
static Colour absentee(const RemoteRoom *remote) {
    return colour_first(remote->now.waiting_for & remote->replaceable & (ColourSet)~remote->ours);
}

Alert remote_alert(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    if (remote->vanished || remote->offline) {
        return (Alert){remote->vanished ? ALERT_VANISHED : ALERT_OFFLINE, COLOUR_NONE};
    }
    if (now->lobby || remote->ours == 0) {
        return (Alert){ALERT_NONE, COLOUR_NONE};
    }
    if ((now->awaited & remote->ours) != 0) {
        return (Alert){ALERT_ASKED, now->proposer};
    }
    if (!now->over && (now->stood_in & remote->ours) != 0) {
        return (Alert){ALERT_STOOD_IN, colour_first(now->stood_in & remote->ours)};
    }
    if (!now->over && absentee(remote) != COLOUR_NONE) {
        return (Alert){ALERT_ABSENT, absentee(remote)};
    }
    return (Alert){now->proposed != PROPOSED_NOTHING ? ALERT_ASKING : ALERT_NONE, now->proposer};
}
