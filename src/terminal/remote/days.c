/* A game over days, whose people come one at a time. */
#include "storage/saves/seat_keys.h"
#include "terminal/remote/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LOOK_SIZE = 48
};

/* Beside the room's keys. It holds the number of a game, and how many of its rolls were seen. */
typedef struct {
    char text[KEYRING_NAME_SIZE + sizeof ".seen"];
} LookName;

static LookName look_name(const RoomLink *link) {
    char keys[KEYRING_NAME_SIZE];
    keyring_name(link, keys);
    LookName name;
    snprintf(name.text, sizeof name.text, "%s.seen", keys);
    return name;
}

static bool is_ours_over_days(const RemoteRoom *remote) {
    return remote->now.setup.days && remote->ours != 0;
}

size_t days_count_missed(const RemoteRoom *remote) {
    if (!is_ours_over_days(remote)) {
        return 0;
    }
    char look[LOOK_SIZE];
    keys_read(look_name(&remote->link).text, look, sizeof look);
    char *rest = NULL;
    size_t seen = strtoll(look, &rest, 10) == remote->now.game ? strtoul(rest, NULL, 10) : 0;
    return seen < remote->now.rolls ? remote->now.rolls - seen : 0;
}

void days_note_look(Client *client) {
    const RemoteRoom *remote = &client->remote;
    if (!client->joined || !is_ours_over_days(remote) || client->looked_rev == remote->now.rev) {
        return;
    }
    client->looked_rev = remote->now.rev;
    char look[LOOK_SIZE];
    snprintf(look, sizeof look, "%" PRId64 " %zu\n", remote->now.game, remote->now.rolls);
    /* If this fails, the next visit only tells of more rolls than it need. */
    Problem ignored;
    keys_write(look_name(&remote->link).text, look, &ignored);
}

bool remote_starts_by_itself(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    return now->setup.days && now->lobby && now->game == 1;
}

bool remote_waits_for_days(const RemoteRoom *remote) {
    const Snapshot *now = &remote->now;
    if (!is_ours_over_days(remote)) {
        return false;
    }
    if (now->lobby) {
        return now->free_seats != 0;
    }
    return now->die != 0 && (now->waiting_for & remote->ours) == 0;
}

void days_get_ready(Client *client) {
    const RemoteRoom *remote = &client->remote;
    const Snapshot *now = &remote->now;
    if (remote_starts_by_itself(remote) && (remote->ours & ~now->ready) != 0 &&
        remote->refused_rev != now->rev && !requests_are_due(client)) {
        client_set_ready(client, true);
    }
}
