/* Taking in what has arrived: views in order and once each, presence, and reactions. */
#include "core/rules/notation.h"
#include "terminal/remote/inside.h"
#include "terminal/remote/mirror.h"

#include <string.h>

enum {
    MOST_SPECTATORS = 1000000
};

static Attendance attendance_of(const json_t *object, const char *key) {
    static const char *const WORDS[] = {
        [ATTENDANCE_HERE] = "here", [ATTENDANCE_AWAY] = "away", [ATTENDANCE_GONE] = "gone"};
    for (Attendance each = ATTENDANCE_HERE; each <= ATTENDANCE_GONE; each++) {
        if (strcmp(snapshot_text(object, key), WORDS[each]) == 0) {
            return each;
        }
    }
    return ATTENDANCE_UNKNOWN;
}

static void take_presence(Visit *visit, const json_t *data) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        visit->attendance[colour] =
            attendance_of(json_object_get(data, "seats"), colour_word(colour));
    }
    visit->host = attendance_of(data, "host");
    visit->spectators = (size_t)snapshot_count(data, "spectators", MOST_SPECTATORS);
}

static void take_reaction(Client *client, const json_t *data) {
    Colour colour = snapshot_colour(data, "colour");
    for (Cheer cheer = 0; colour != COLOUR_NONE && cheer < CHEER_COUNT; cheer++) {
        if (strcmp(snapshot_text(data, "reaction"), CHEER_WORDS[cheer]) == 0) {
            client_notify(client,
                          &(Notice){.kind = NOTICE_CHEER, .colour = colour, .cheer = cheer});
        }
    }
}

static void take_view(Client *client, const json_t *view) {
    Visit *visit = &client->visit;
    const Snapshot *now = &visit->now;
    Snapshot next;
    if (!snapshot_read(view, &next)) {
        client_complain(client, N_("{found} does not answer as a server of this game does"),
                        visit->link.server);
        return;
    }
    if (now->game != 0 && next.rev <= now->rev) {
        return;
    }
    bool follows = !client->astray && !client->gapped && !now->lobby && next.game == now->game &&
                   !json_is_true(json_object_get(view, "reset"));
    if (!next.lobby &&
        !(follows && mirror_follow(&visit->table, &next, json_object_get(view, "log")))) {
        client->awaited = next;
        client->astray = true;
        client->wants_record = true;
        return;
    }
    if (now->proposed != PROPOSED_NOTHING && next.proposed == PROPOSED_NOTHING && !next.lobby &&
        next.over == now->over) {
        client_notify(client, &(Notice){.kind = NOTICE_DROPPED});
    }
    visit->now = next;
    ending_notice(client);
    client->astray = false;
}

void inbox_take_record(Client *client, const char *bytes, size_t size) {
    Visit *visit = &client->visit;
    const Snapshot *next = &client->awaited;
    client->wants_record = false;
    Table table;
    if (!mirror_open(&table, next, bytes, size)) {
        /* An undo came between the two. */
        client->wants_view = true;
        transfer_fail(&client->request);
        return;
    }
    bool same_game = next->game == visit->now.game && !visit->now.lobby;
    visit->seen_start = visit->now.game != 0 && !same_game;
    visit->undone = same_game && record_undos(&table.record) > record_undos(&visit->table.record);
    visit->reloads++;
    table_free(&visit->table);
    visit->table = table;
    visit->now = *next;
    client->has_ending = false;
    ending_notice(client);
    client->astray = false;
    client->gapped = false;
}

void inbox_read(Client *client) {
    while (!client->wants_record && !client->wants_secret && json_array_size(client->inbox) > 0) {
        const json_t *event = json_array_get(client->inbox, 0);
        const char *name = json_string_value(json_array_get(event, 0));
        const json_t *data = json_array_get(event, 1);
        if (strcmp(name, "presence") == 0) {
            take_presence(&client->visit, data);
        } else if (strcmp(name, "reaction") == 0) {
            take_reaction(client, data);
        } else if (name[0] == '\0' || json_object_get(data, "rev") != NULL) {
            take_view(client, data);
        }
        json_array_remove(client->inbox, 0);
    }
}
