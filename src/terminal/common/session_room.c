#include "terminal/common/session.h"

#include "terminal/common/room_words.h"

#include <string.h>

static GameStatus look(void *context, Language language) {
    client_update(context);
    const RemoteRoom *remote = client_room(context);
    GameStatus status = {
        .table = &remote->table,
        .wait = remote_wait(remote),
        .ours = remote->ours,
        .opening_rolls = remote->now.opening,
        .opening_roll_count = remote->now.opening_count,
        .opening_next = remote->now.opening_next,
        .real_die = remote->now.real_die,
        .hints_off = !remote->now.hints,
        .can_undo = (remote->ours & remote->now.undoable) != 0,
        .held = remote->now.held || remote->refused_rev == remote->now.rev,
        .warning = room_alert(language, remote),
    };
    memcpy(status.score.wins, remote->now.wins, sizeof status.score.wins);
    return status;
}

static void roll(void *context, int real_die) {
    client_roll(context, real_die);
}

static void move(void *context, Step from) {
    client_move(context, from);
}

static void undo(void *context, const UndoPlan *plan) {
    client_undo(context, plan);
}

static void end(void *context) {
    client_end(context);
}

static bool rematch(void *context, Problem *problem) {
    (void)problem; /* A refusal comes later, as a notice. */
    client_rematch(context, true);
    return true;
}

Session session_of_room(Client *client) {
    return (Session){
        .context = client,
        .look = look,
        .roll = roll,
        .move = move,
        .undo = undo,
        .end = end,
        .rematch = rematch,
        .room = client,
    };
}
