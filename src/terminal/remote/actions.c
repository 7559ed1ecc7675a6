/* What a front end can ask of the room. */
#include "core/rules/notation.h"
#include "terminal/remote/state.h"

#include <stdio.h>

enum {
    TYPING_AGAIN_MS = 4000
};

void client_act(Client *client, Colour actor, const char *name, json_t *fields) {
    RemoteRoom *remote = &client->remote;
    if (client->action == NULL && (remote->ours != 0 || remote->hosting)) {
        client->actor = actor != COLOUR_NONE && colour_in(remote->ours, actor)
                            ? actor
                            : colour_first(remote->ours);
        client->action = json_pack(
            "{sI ss ss ss*}", "rev", (json_int_t)remote->now.rev, "stamp", remote->now.stamp,
            "action", name, "as", client->actor != COLOUR_NONE ? colour_word(client->actor) : NULL);
        json_object_update(client->action, fields);
        remote->busy = true;
    }
    json_decref(fields);
}

void client_set_rules(Client *client, const Rules *rules) {
    client_act(client, COLOUR_NONE, "configure",
               json_pack("{ss}", "rules", notation_rules(rules).text));
}

void client_set_hints(Client *client, bool allowed) {
    client_act(client, COLOUR_NONE, "configure", json_pack("{sb}", "hints", allowed));
}

void client_set_auto(Client *client, Colour colour, bool on) {
    client_act(client, colour, "auto", json_pack("{sb}", "on", on));
}

void client_roll(Client *client, int real_die) {
    const Snapshot *now = &client->remote.now;
    Colour colour = now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
    client_act(client, colour, "roll", real_die != 0 ? json_pack("{si}", "die", real_die) : NULL);
}

void client_move(Client *client, Step from) {
    const Table *table = &client->remote.table;
    MoveList legal = table_moves(table);
    const Move *move = moves_find(&legal, from);
    if (move != NULL) {
        client_act(client, table->position.turn, "move",
                   json_pack("{ss}", "move", notation_move(*move).text));
    }
}

void client_undo(Client *client, const UndoPlan *plan) {
    /* To the server it would be a yes to what the other has asked for. */
    if ((client->remote.now.awaited & client->remote.ours) != 0) {
        client_notify_problem(client, N_("answer the open question first"), NULL);
        client->news++;
        return;
    }
    client_act(client, plan->colour, "undo",
               json_pack("{sb sb}", "choice", plan->kind == UNDO_CHOICE, "wrong_number",
                         plan->kind == UNDO_NUMBER));
}

void client_end(Client *client) {
    client_act(client, COLOUR_NONE, "end", NULL);
}

/* One that gets lost is not worth repeating. */
static void send_signal(Client *client, const char *tail, const char *body) {
    char url[URL_SIZE];
    client_url(client, tail, url);
    transfer_end(&client->signal);
    transfer_begin(&client->signal,
                   &(Outgoing){.url = url, .token = client_key(client, COLOUR_NONE), .body = body});
}

void client_react(Client *client, Reaction reaction) {
    char body[64];
    snprintf(body, sizeof body, "{\"reaction\":\"%s\"}", reaction_word(reaction));
    send_signal(client, "/reactions", body);
}

void client_tell_typing(Client *client) {
    if (clock_now() >= client->typing_told_at + TYPING_AGAIN_MS) {
        client->typing_told_at = clock_now();
        send_signal(client, "/typing", "{}");
    }
}

bool client_answer(Client *client, bool yes) {
    const RemoteRoom *remote = &client->remote;
    Alert alert = remote_alert(remote);
    Colour asked = colour_first(remote->ours & remote->now.awaited);
    bool ours_to_drop = alert.kind == ALERT_ASKED || alert.kind == ALERT_ASKING ||
                        (alert.kind == ALERT_ABSENT && remote->now.proposed != PROPOSED_NOTHING);
    if (!yes && ours_to_drop) {
        client_act(client, asked, "decline", NULL);
    } else if (yes && alert.kind == ALERT_ASKED) {
        client_act(client, asked, remote->now.proposed == PROPOSED_END ? "end" : "undo", NULL);
    } else if (yes && alert.kind == ALERT_STOOD_IN) {
        client_act(client, alert.colour, "reclaim", NULL);
    } else if (alert.kind == ALERT_WISH) {
        client_act(client, alert.colour, yes ? "admit" : "refuse",
                   json_pack("{sI}", "request", (json_int_t)alert.wish->id));
    } else if (yes && alert.kind == ALERT_SWAP) {
        client_act(client, remote->now.wants[alert.colour], "swap",
                   json_pack("{ss}", "seat", colour_word(alert.colour)));
    } else if (yes && alert.kind == ALERT_ABSENT) {
        client_act(client, COLOUR_NONE, "stand-in",
                   json_pack("{ss}", "seat", colour_word(alert.colour)));
    } else {
        return false;
    }
    return true;
}
