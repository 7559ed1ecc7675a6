/* What a finished game leaves at this device: its secret, and its record among the saved games. */
#include "storage/saves/save.h"
#include "terminal/remote/inside.h"

#include <inttypes.h>
#include <stdio.h>

void ending_notice(Client *client) {
    Visit *visit = &client->visit;
    const Snapshot *now = &visit->now;
    if (now->game != client->witnessed_game) {
        client->witnessed_game = now->game;
        visit->witness = (Witness){0};
    }
    if (now->lobby && visit->witness.commit.text[0] == '\0') {
        visit->witness.commit = now->commit;
    }
    client->wants_secret = now->over && !client->has_ending;
    client->has_ending = now->over;
}

static bool has_seat(const Client *client) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (client->claims[colour].key[0] != '\0') {
            return true;
        }
    }
    return false;
}

/* One name for one game, however often it is joined. */
static void keep(Client *client) {
    const Visit *visit = &client->visit;
    char origin[URL_SIZE];
    char game[32];
    snprintf(game, sizeof game, "/record?game=%" PRId64, visit->now.game);
    client_url(client, game, origin);
    Problem problem;
    if (!save_keep(origin, &visit->table.record, &problem)) {
        client_complain(client, N_("this game could not be saved among your past games"), NULL);
    }
}

/* Only the secret is taken, so that it is held to the rolls that this device was shown. */
void ending_take_record(Client *client, const char *bytes, size_t size) {
    client->wants_secret = false;
    Record record;
    Problem problem;
    if (record_read(bytes, size, &record, &problem)) {
        record_set_header(&client->visit.table.record, "secret", record_header(&record, "secret"));
        record_free(&record);
    }
    if (has_seat(client)) {
        keep(client);
    }
}
