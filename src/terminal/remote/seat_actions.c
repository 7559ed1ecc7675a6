/* Getting, changing and giving up seats, and what happens between games. */
#include "core/rules/notation.h"
#include "terminal/remote/state.h"

#include <string.h>

static void join(Client *client, Sitting sitting) {
    if (client->sitting.colour != COLOUR_NONE) {
        return;
    }
    /* One key for all our seats makes them one person, who is asked for consent once. */
    if (client->ring.count == 0) {
        char fresh[KEY_TEXT_SIZE];
        keyring_random_hex(fresh);
        keyring_add(&client->ring, fresh);
        client->ring.keys[0].is_new = true;
    }
    /* Stored first, so that a lost answer cannot lock us out of the seat. */
    client_store_keys(client);
    client->sitting = sitting;
    client->remote.signed_out = false;
    client->remote.busy = true;
}

void client_sit(Client *client, Colour colour, const Seat *person) {
    join(client, (Sitting){.colour = colour, .person = *person});
}

static void act_on_seat(Client *client, const char *action, Colour colour) {
    client_act(client, COLOUR_NONE, action, json_pack("{ss}", "seat", colour_word(colour)));
}

void client_change_seat(Client *client, SeatChange change, Colour colour, const Seat *person) {
    switch (change) {
    case CHANGE_SIT:
        client_sit(client, colour, person);
        break;
    case CHANGE_CLAIM:
        join(client, (Sitting){.colour = colour, .ask = true});
        break;
    case CHANGE_ASK:
        join(client, (Sitting){.colour = colour, .person = *person, .ask = true});
        break;
    case CHANGE_RENAME:
        client_act(client, colour, "rename", json_pack("{ss}", "name", person->name));
        break;
    case CHANGE_SWAP:
        act_on_seat(client, "swap", colour);
        break;
    case CHANGE_FREE:
        act_on_seat(client, "free", colour);
        break;
    case CHANGE_STEP_AWAY:
        act_on_seat(client, "stand-in", colour);
        break;
    case CHANGE_LEAVE:
        client_act(client, colour, client->remote.now.lobby ? "leave" : "quit", NULL);
        break;
    case CHANGE_COUNT:
        break;
    }
}

/* The set-up's seats, without the free ones. */
static json_t *taken_seats(const Snapshot *now) {
    json_t *seats = json_object();
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &now->setup.seats[colour];
        if (seat->kind != SEAT_EMPTY && !colour_in(now->free_seats, colour)) {
            SeatText text = seat_text(seat);
            json_object_set_new(seats, colour_word(colour),
                                json_string(seat->kind == SEAT_BOT ? text.text : "human"));
        }
    }
    return seats;
}

void client_start(Client *client) {
    const Snapshot *now = &client->remote.now;
    if (now->free_seats == 0 || !remote_leads(&client->remote) ||
        !remote_can_start(&client->remote)) {
        client_act(client, COLOUR_NONE, "start", NULL);
    } else if (client->action == NULL) {
        client_act(client, COLOUR_NONE, "configure", json_pack("{so}", "seats", taken_seats(now)));
        client->next_step = NEXT_START;
    }
}

void client_set_ready(Client *client, bool ready) {
    client_act(client, COLOUR_NONE, "ready", json_pack("{sb}", "on", ready));
}

void client_rematch(Client *client, bool ready) {
    RemoteRoom *remote = &client->remote;
    remote->at_ending = false;
    client->news++;
    if (remote->now.over || remote->now.lobby) {
        client->next_step = ready ? NEXT_READY : NEXT_LOBBY;
        client->next_step_game = remote->now.game + remote->now.over;
        client_take_next_step(client);
    }
}

/* A salt is due before any of these, so it is in by the time that `ready` can start the game. */
void client_take_next_step(Client *client) {
    const RemoteRoom *remote = &client->remote;
    const Snapshot *now = &remote->now;
    NextStep step = client->next_step;
    if (step == NEXT_NOTHING || requests_are_due(client) || client_is_out_of_sync(client)) {
        return;
    }
    if (step != NEXT_START && now->over && now->game < client->next_step_game &&
        remote->ours != 0) {
        client_act(client, COLOUR_NONE, "rematch", NULL);
        return;
    }
    client->next_step = NEXT_NOTHING;
    if (now->lobby && step == NEXT_START) {
        client_act(client, COLOUR_NONE, "start", NULL);
    } else if (now->lobby && step == NEXT_READY && remote->ours != 0) {
        client_set_ready(client, true);
    }
}
