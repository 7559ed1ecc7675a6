/* Taking in what has arrived: views in order and once each, presence, reactions and news. */
#include "base/utf8.h"
#include "core/rules/notation.h"
#include "terminal/remote/state.h"
#include "terminal/remote/table_sync.h"

#include <string.h>

enum {
    MOST_SPECTATORS = 1000000,
    QUEUE_LIMIT = 200,
    TYPING_MS = 11000,
};

static Presence presence_of(const json_t *object, const char *key) {
    for (Presence each = PRESENCE_HERE; each <= PRESENCE_GONE; each++) {
        if (strcmp(snapshot_text(object, key), presence_word(each)) == 0) {
            return each;
        }
    }
    return PRESENCE_UNKNOWN;
}

static void take_presence(Client *client, const json_t *data) {
    RemoteRoom *remote = &client->remote;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        remote->presence[colour] = presence_of(json_object_get(data, "seats"), colour_word(colour));
    }
    remote->replaceable = snapshot_colours(data, "replaceable");
    remote->host = presence_of(data, "host");
    remote->overdue = json_is_true(json_object_get(data, "overdue"));
    remote->spectators = (size_t)snapshot_count(data, "spectators", MOST_SPECTATORS);
    /* The server does not say who, and our own typing is no reason to wait. */
    bool may_be_us =
        client->typing_told_at != 0 && clock_now() < client->typing_told_at + TYPING_MS;
    remote->typing = json_is_true(json_object_get(data, "typing")) && !may_be_us;
    client->store_away = strcmp(snapshot_text(data, "store"), "away") == 0;
}

static void take_reaction(Client *client, const json_t *data) {
    Notice notice = {.kind = NOTICE_REACTION,
                     .colour = snapshot_colour(data, "colour"),
                     .reaction = reaction_from_word(snapshot_text(data, "reaction"))};
    utf8_copy_printable(notice.name, sizeof notice.name, snapshot_text(data, "name"));
    if (notice.reaction != REACTION_COUNT) {
        client_notify(client, &notice);
    }
}

static void take_news(Client *client, const json_t *news) {
    int64_t rev = snapshot_count(news, "rev", INT64_MAX);
    if (rev <= client->news_rev || client->remote.now.game == 0) {
        return;
    }
    client->news_rev = rev;
    Notice notice = {.kind = NOTICE_NEWS,
                     .colour = snapshot_colour(news, "seat"),
                     .by = snapshot_colour(news, "by")};
    utf8_copy_printable(notice.name, sizeof notice.name, snapshot_text(news, "name"));
    /* What was agreed to speaks for itself. */
    for (notice.news = NEWS_DECLINED; notice.news < NEWS_COUNT; notice.news++) {
        if (strcmp(snapshot_text(news, "kind"), news_word(notice.news)) == 0) {
            client_notify(client, &notice);
        }
    }
}

/* Whether the server has gone back to a backup. Views overtake each other, so a lower rev only
 * counts in one that was asked for after we had the higher. */
static bool shows_lost_history(const Snapshot *now, const Snapshot *next, const char *base,
                               int64_t since) {
    if (next->rev == now->rev) {
        return strcmp(next->stamp, now->stamp) != 0;
    }
    if (next->rev < now->rev) {
        return next->rev < since && since <= now->rev;
    }
    return since == now->rev && now->rolls > 0 && strncmp(now->stamp, base, strlen(base)) != 0;
}

/* Nothing that was meant for the lost history may be sent. */
static void start_over(Client *client) {
    client->lost_history = true;
    client->news_rev = 0;
    client->next_step = NEXT_NOTHING;
    client->remote.refused_rev = 0;
    json_decref(client->action);
    client->action = NULL;
    client->pending = REQUEST_NONE;
    client->request.failures = 0;
    transfer_end(&client->request);
    memset(client->salted_rev, 0, sizeof client->salted_rev);
    for (int i = 0; i < client->ring.count; i++) {
        client->ring.keys[i].roster = -1;
    }
    client_notify(client, &(Notice){.kind = NOTICE_RESTORED});
}

static bool read_view(Client *client, const json_t *view, Snapshot *next) {
    const char *server = client->remote.link.server;
    if (!snapshot_read(view, next)) {
        client_notify_problem(client, N_("{found} does not answer as a server of this game does"),
                              server);
        return false;
    }
    if (next->stamp[0] == '\0') {
        client_notify_problem(client,
                              N_("{found} runs an older version of the game; open the link in a "
                                 "browser, or ask its host to update it"),
                              server);
        return false;
    }
    return true;
}

static void take_view(Client *client, const json_t *view, int64_t since) {
    RemoteRoom *remote = &client->remote;
    const Snapshot *now = &remote->now;
    Snapshot next;
    if (!read_view(client, view, &next)) {
        return;
    }
    if (now->game != 0 && !client->lost_history) {
        if (shows_lost_history(now, &next, snapshot_text(view, "base"), since)) {
            start_over(client);
        } else if (next.rev <= now->rev) {
            return;
        }
    }
    take_news(client, json_object_get(view, "news"));
    bool follows = client->sync == SYNC_FOLLOWING && !client->lost_event && !client->lost_history &&
                   !now->lobby && next.game == now->game &&
                   !json_is_true(json_object_get(view, "reset"));
    if (!next.lobby &&
        !(follows && table_sync_follow(&remote->table, &next, json_object_get(view, "log")))) {
        client->unconfirmed = next;
        client->sync = SYNC_NEEDS_RECORD;
        return;
    }
    if (!next.lobby) {
        /* People come and go during a game. */
        memcpy(remote->table.record.seats, next.setup.seats, sizeof next.setup.seats);
    }
    bool keeps_ending = remote->at_ending || (now->over && client->next_step == NEXT_NOTHING);
    remote->at_ending = next.lobby && keeps_ending && !client->lost_history;
    client->lost_history = false;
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
    remote->restored = client->lost_history;
    remote->seen_start = remote->now.game != 0 && !same_game && !remote->restored;
    remote->undone = same_game && !remote->restored &&
                     record_undos(&table.record) > record_undos(&remote->table.record);
    remote->at_ending = false;
    client->lost_history = false;
    remote->missed = 0;
    remote->reloads++;
    table_free(&remote->table);
    remote->table = table;
    remote->now = *next;
    client->was_over = false;
    client->sync = finished_game_check(client);
    client->lost_event = false;
    return true;
}

void event_queue_add(Client *client, const char *name, json_t *data, int64_t since) {
    /* While a front end is on another page, the oldest give way. The record fills the gap. */
    if (json_array_size(client->events) >= QUEUE_LIMIT) {
        json_array_remove(client->events, 0);
        client->lost_event = true;
        client->wants_view = true;
    }
    json_array_append_new(client->events, json_pack("[sOI]", name, data, (json_int_t)since));
    client->news++;
}

void event_queue_read(Client *client) {
    while (client->sync != SYNC_NEEDS_RECORD && client->sync != SYNC_NEEDS_SECRET &&
           json_array_size(client->events) > 0) {
        const json_t *event = json_array_get(client->events, 0);
        const char *name = json_string_value(json_array_get(event, 0));
        const json_t *data = json_array_get(event, 1);
        if (strcmp(name, "presence") == 0) {
            take_presence(client, data);
        } else if (strcmp(name, "reaction") == 0 || strcmp(name, "spectator_reaction") == 0) {
            take_reaction(client, data);
        } else if (name[0] == '\0') {
            take_view(client, data, json_integer_value(json_array_get(event, 2)));
        }
        json_array_remove(client->events, 0);
    }
}
