/* Taking in what has arrived: views in order and once each, presence, and reactions. */
#include "core/rules/notation.h"
#include "terminal/remote/state.h"
#include "terminal/remote/table_sync.h"

#include <string.h>

enum {
    MOST_SPECTATORS = 1000000
};

static Presence presence_of(const json_t *object, const char *key) {
    for (Presence each = PRESENCE_HERE; each <= PRESENCE_GONE; each++) {
        if (strcmp(snapshot_text(object, key), presence_word(each)) == 0) {
            return each;
        }
    }
    return PRESENCE_UNKNOWN;
}

static void take_presence(RemoteRoom *remote, const json_t *data) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        remote->presence[colour] = presence_of(json_object_get(data, "seats"), colour_word(colour));
    }
    remote->replaceable = snapshot_colours(data, "replaceable");
    remote->host = presence_of(data, "host");
    remote->spectators = (size_t)snapshot_count(data, "spectators", MOST_SPECTATORS);
}

static void take_reaction(Client *client, const json_t *data) {
    Colour colour = snapshot_colour(data, "colour");
    Reaction reaction = reaction_from_word(snapshot_text(data, "reaction"));
    if (colour != COLOUR_NONE && reaction != REACTION_COUNT) {
        client_notify(client,
                      &(Notice){.kind = NOTICE_REACTION, .colour = colour, .reaction = reaction});
    }
}

static void take_view(Client *client, const json_t *view) {
    RemoteRoom *remote = &client->remote;
    const Snapshot *now = &remote->now;
    Snapshot next;
    if (!snapshot_read(view, &next)) {
        client_notify_problem(client, N_("{found} does not answer as a server of this game does"),
                              remote->link.server);
        return;
    }
    if (now->game != 0 && next.rev <= now->rev) {
        return;
    }
    bool follows = client->sync == SYNC_FOLLOWING && !client->lost_event && !now->lobby &&
                   next.game == now->game && !json_is_true(json_object_get(view, "reset"));
    if (!next.lobby &&
        !(follows && table_sync_follow(&remote->table, &next, json_object_get(view, "log")))) {
        client->unconfirmed = next;
        client->sync = SYNC_NEEDS_RECORD;
        return;
    }
    if (now->proposed != PROPOSED_NOTHING && next.proposed == PROPOSED_NOTHING && !next.lobby &&
        next.over == now->over) {
        client_notify(client, &(Notice){.kind = NOTICE_DROPPED});
    }
    remote->now = next;
    client->sync = finished_game_check(client);
}

bool event_queue_take_record(Client *client, const char *bytes, size_t size) {
    RemoteRoom *remote = &client->remote;
    const Snapshot *next = &client->unconfirmed;
    Table table;
    if (!table_sync_open(&table, next, bytes, size)) {
        /* An undo came between the two. */
        client->sync = SYNC_NEEDS_VIEW;
        client->wants_view = true;
        return false;
    }
    bool same_game = next->game == remote->now.game && !remote->now.lobby;
    remote->seen_start = remote->now.game != 0 && !same_game;
    remote->undone = same_game && record_undos(&table.record) > record_undos(&remote->table.record);
    remote->reloads++;
    table_free(&remote->table);
    remote->table = table;
    remote->now = *next;
    client->was_over = false;
    client->sync = finished_game_check(client);
    client->lost_event = false;
    return true;
}

void event_queue_read(Client *client) {
    while (client->sync != SYNC_NEEDS_RECORD && client->sync != SYNC_NEEDS_SECRET &&
           json_array_size(client->events) > 0) {
        const json_t *event = json_array_get(client->events, 0);
        const char *name = json_string_value(json_array_get(event, 0));
        const json_t *data = json_array_get(event, 1);
        if (strcmp(name, "presence") == 0) {
            take_presence(&client->remote, data);
        } else if (strcmp(name, "reaction") == 0) {
            take_reaction(client, data);
        } else if (name[0] == '\0' || json_object_get(data, "rev") != NULL) {
            take_view(client, data);
        }
        json_array_remove(client->events, 0);
    }
}
