/* What a front end can ask of the room. */
#include "core/rules/notation.h"
#include "terminal/remote/state.h"

#include <stdio.h>
#include <string.h>

/* `actor` is the seat whose token goes with it, if that is ours. Takes `fields` over. */
static void act(Client *client, Colour actor, const char *name, json_t *fields) {
    RemoteRoom *remote = &client->remote;
    if (client->action == NULL && remote->ours != 0) {
        client->action = json_pack("{sI ss}", "rev", (json_int_t)remote->now.rev, "action", name);
        json_object_update(client->action, fields);
        client->actor = colour_in(remote->ours, actor) ? actor : colour_first(remote->ours);
        remote->busy = true;
    }
    json_decref(fields);
}

void client_sit(Client *client, Colour colour, const Seat *person) {
    Credential *credential = &client->credentials[colour];
    Colour held = colour_first(client->remote.ours);
    /* One key for all our seats makes them one person, who is asked for consent once. */
    Credential fresh = {0};
    if (held != COLOUR_NONE) {
        memcpy(fresh.key, client->credentials[held].key, sizeof fresh.key);
    } else {
        credentials_random_hex(fresh.key);
    }
    memcpy(fresh.name, person->name, sizeof fresh.name);
    *credential = fresh;
    /* Stored first, so that a lost answer cannot lock us out of the seat. */
    client_store_credentials(client);
    client->remote.busy = true;
}

void client_stand_up(Client *client, Colour colour) {
    act(client, colour, "leave", NULL);
}

static Colour leader(const Client *client) {
    return colour_first(client->remote.ours & client->remote.now.hosts);
}

void client_start(Client *client) {
    act(client, leader(client), "start", NULL);
}

void client_set_rules(Client *client, const Rules *rules) {
    act(client, leader(client), "configure",
        json_pack("{ss}", "rules", notation_rules(rules).text));
}

void client_set_hints(Client *client, bool allowed) {
    act(client, leader(client), "configure", json_pack("{sb}", "hints", allowed));
}

void client_roll(Client *client, int real_die) {
    const Snapshot *now = &client->remote.now;
    Colour colour = now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
    act(client, colour, "roll", real_die != 0 ? json_pack("{si}", "die", real_die) : NULL);
}

void client_move(Client *client, Step from) {
    const Table *table = &client->remote.table;
    MoveList legal = table_moves(table);
    const Move *move = moves_find(&legal, from);
    if (move != NULL) {
        act(client, table->position.turn, "move",
            json_pack("{ss}", "move", notation_move(*move).text));
    }
}

void client_undo(Client *client, const UndoPlan *plan) {
    act(client, plan->colour, "undo",
        json_pack("{sb sb}", "choice", plan->kind == UNDO_CHOICE, "wrong_number",
                  plan->kind == UNDO_NUMBER));
}

void client_end(Client *client) {
    act(client, COLOUR_NONE, "end", NULL);
}

void client_rematch(Client *client) {
    act(client, COLOUR_NONE, "rematch", NULL);
}

/* One that gets lost is not worth repeating. */
void client_react(Client *client, Reaction reaction) {
    char url[URL_SIZE];
    char body[64];
    client_url(client, "/reactions", url);
    snprintf(body, sizeof body, "{\"reaction\":\"%s\"}", reaction_word(reaction));
    transfer_end(&client->reaction);
    transfer_begin(
        &client->reaction,
        &(Outgoing){.url = url, .token = client_token(client, COLOUR_NONE), .body = body});
}

bool client_answer(Client *client, bool yes) {
    const RemoteRoom *remote = &client->remote;
    Alert alert = remote_alert(remote);
    Colour asked = colour_first(remote->ours & remote->now.awaited);
    bool ours_to_drop = alert.kind == ALERT_ASKED || alert.kind == ALERT_ASKING ||
                        (alert.kind == ALERT_ABSENT && remote->now.proposed != PROPOSED_NOTHING);
    if (!yes && ours_to_drop) {
        act(client, asked, "decline", NULL);
    } else if (yes && alert.kind == ALERT_ASKED) {
        act(client, asked, remote->now.proposed == PROPOSED_END ? "end" : "undo", NULL);
    } else if (yes && alert.kind == ALERT_STOOD_IN) {
        act(client, alert.colour, "reclaim", NULL);
    } else if (yes && alert.kind == ALERT_ABSENT) {
        act(client, COLOUR_NONE, "stand-in", json_pack("{ss}", "seat", colour_word(alert.colour)));
    } else {
        return false;
    }
    return true;
}
