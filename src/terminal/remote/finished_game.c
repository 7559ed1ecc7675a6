/* What a finished game leaves at this device: its secret, and its record among the saved games. */
#include "storage/saves/save.h"
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>

SyncState finished_game_check(Client *client) {
    RemoteRoom *remote = &client->remote;
    const Snapshot *now = &remote->now;
    if (now->game != client->witnessed_game) {
        client->witnessed_game = now->game;
        remote->ending_witness = remote->witness;
        remote->witness = (Witness){0};
    }
    if (now->lobby && remote->witness.commit.text[0] == '\0') {
        remote->witness.commit = now->commit;
    }
    remote->witness.from_device = now->from_device;
    bool has_just_ended = now->over && !client->was_over;
    client->was_over = now->over;
    return has_just_ended ? SYNC_NEEDS_SECRET : SYNC_FOLLOWING;
}

/* One name for one game, however often it is joined. */
static void save_game(Client *client) {
    const RemoteRoom *remote = &client->remote;
    char origin[URL_SIZE];
    char game[32];
    snprintf(game, sizeof game, "/record?game=%" PRId64, remote->now.game);
    client_url(client, game, origin);
    Problem problem;
    if (!save_keep(origin, &remote->table.record, &problem)) {
        client_notify_problem(client, N_("this game could not be saved among your past games"),
                              NULL);
    }
}

/* Only the secret is taken, so that it is checked against the rolls that this device was shown. */
void finished_game_take_record(Client *client, const char *bytes, size_t size) {
    client->sync = SYNC_FOLLOWING;
    Record record;
    Problem problem;
    if (record_read(bytes, size, &record, &problem)) {
        Record *ours = &client->remote.table.record;
        record_set_header(ours, "secret", record_header(&record, "secret"));
        record_set_header(ours, "spare-secret", record_header(&record, "spare-secret"));
        record_free(&record);
    }
    client->unsaved_game = client->remote.now.game;
}

void finished_game_save(Client *client) {
    const RemoteRoom *remote = &client->remote;
    if (client->unsaved_game == remote->now.game && remote->now.over && remote->ours != 0) {
        client->unsaved_game = 0;
        save_game(client);
    }
}
