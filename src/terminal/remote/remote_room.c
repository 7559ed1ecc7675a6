/* What a room's state means for this device. */
#include "core/record/name_key.h"
#include "terminal/remote/client.h"

#include <string.h>

static Colour to_play(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    return now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
}

Wait remote_wait(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    if (now->lobby) {
        return remote->at_ending ? WAIT_OVER : WAIT_LOBBY;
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
    bool host_is_missed = remote->host == PRESENCE_GONE && !remote->now.setup.days;
    return remote->hosting || (remote->ours != 0 && host_is_missed);
}

bool remote_can_start(const RemoteRoom *remote) {
    ColourSet taken = setup_seats(&remote->now.setup) & (ColourSet)~remote->now.free_seats;
    bool has_waited = remote->overdue && (remote->now.ready & remote->ours) != 0;
    return (remote_leads(remote) || has_waited) && colour_count(taken) >= 2;
}

bool remote_can_change(const RemoteRoom *remote, SeatChange change, Colour colour) {
    const Snapshot *now = &remote->now;
    SeatKind kind = now->setup.seats[colour].kind;
    bool running = !now->lobby && !now->over;
    bool ours = colour_in(remote->ours, colour);
    bool held = now->people[colour] != 0;
    bool seeks = remote->ours == 0 && !remote->only_watches;
    switch (change) {
    case CHANGE_SIT:
        return !remote->only_watches && colour_in(now->free_seats, colour);
    case CHANGE_CLAIM:
        return seeks && held;
    case CHANGE_ASK:
        return seeks && (kind == SEAT_BOT || (kind == SEAT_EMPTY && !running));
    case CHANGE_RENAME:
    case CHANGE_LEAVE:
        return ours;
    case CHANGE_SWAP:
        return now->lobby && remote->ours != 0 && !ours;
    case CHANGE_FREE:
        return now->lobby && remote_leads(remote) && held && !ours;
    case CHANGE_STEP_AWAY:
        return running && ours && !colour_in(now->stood_in, colour);
    case CHANGE_COUNT:
        break;
    }
    return false;
}

Colour remote_namesake(const RemoteRoom *remote, const char *name, Colour own) {
    NameKey key = name_key(name);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour != own && remote->now.people[colour] != 0 &&
            strcmp(name_key(remote->now.setup.seats[colour].name).text, key.text) == 0) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

/* The first of those being waited for who is not there to answer. */
static Colour absentee(const RemoteRoom *remote) {
    return colour_first(remote->now.waiting_for & remote->replaceable & (ColourSet)~remote->ours);
}

/* While a seat's person is here, a claim to it is theirs alone to answer. */
static const SeatWish *wish_to_answer(const RemoteRoom *remote) {
    for (int i = 0; i < remote->now.wish_count; i++) {
        const SeatWish *wish = &remote->now.wishes[i];
        if (!wish->claims || wish->colour == COLOUR_NONE || colour_in(remote->ours, wish->colour) ||
            remote->presence[wish->colour] != PRESENCE_HERE) {
            return wish;
        }
    }
    return NULL;
}

static Colour swapper(const RemoteRoom *remote) {
    for (Colour colour = 0; remote->now.lobby && colour < COLOUR_COUNT; colour++) {
        Colour wanted = remote->now.wants[colour];
        if (wanted != COLOUR_NONE && colour_in(remote->ours, wanted)) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

static Alert alert_of(AlertKind kind, Colour colour) {
    return (Alert){.kind = kind, .colour = colour};
}

/* Then the players may all have lost their keys, so the host answers requests for them. */
static bool is_host_alone(const RemoteRoom *remote) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (remote->now.people[colour] != 0 && remote->presence[colour] != PRESENCE_GONE) {
            return false;
        }
    }
    return remote->hosting;
}

static Alert spectator_alert(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    if (now->wish_count > 0 && is_host_alone(remote)) {
        return (Alert){ALERT_WISH, now->wishes[0].colour, &now->wishes[0]};
    }
    if (now->proposed != PROPOSED_NOTHING) {
        return alert_of(ALERT_PROPOSED, now->proposer);
    }
    if (remote->asking || remote->signed_out) {
        return alert_of(remote->asking ? ALERT_WISHING : ALERT_SIGNED_OUT, COLOUR_NONE);
    }
    bool has_choice = remote->only_watches || (now->lobby && now->free_seats != 0);
    return alert_of(has_choice ? ALERT_NONE : ALERT_WATCHING, COLOUR_NONE);
}

Alert remote_alert(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    bool running = !now->lobby && !now->over;
    if (remote->vanished || remote->connection != CONNECTION_GOOD) {
        return alert_of(remote->vanished ? ALERT_VANISHED : ALERT_CONNECTION, COLOUR_NONE);
    }
    if (remote->ours == 0) {
        return spectator_alert(remote);
    }
    if ((now->awaited & remote->ours) != 0) {
        return alert_of(ALERT_ASKED, now->proposer);
    }
    if (running && (now->stood_in & remote->ours) != 0) {
        return alert_of(ALERT_STOOD_IN, colour_first(now->stood_in & remote->ours));
    }
    const SeatWish *wish = wish_to_answer(remote);
    if (wish != NULL) {
        return (Alert){ALERT_WISH, wish->colour, wish};
    }
    if (remote->at_ending) {
        return alert_of(now->ready != 0 ? ALERT_READY : ALERT_NONE, COLOUR_NONE);
    }
    if (swapper(remote) != COLOUR_NONE) {
        return alert_of(ALERT_SWAP, swapper(remote));
    }
    if (now->lobby && now->wants[colour_first(remote->ours)] != COLOUR_NONE) {
        return alert_of(ALERT_SWAPPING, now->wants[colour_first(remote->ours)]);
    }
    if (running && absentee(remote) != COLOUR_NONE) {
        return alert_of(ALERT_ABSENT, absentee(remote));
    }
    return alert_of(now->proposed != PROPOSED_NOTHING ? ALERT_ASKING : ALERT_NONE, now->proposer);
}
