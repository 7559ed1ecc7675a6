/* What a game in a room has beyond one at this device. */
#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/play.h"
#include "terminal/screen/seats.h"

void play_room_look(Play *play) {
    Stage *stage = &play->stage;
    const RemoteRoom *remote = client_room(play->session->room);
    stage->warning = seats_alert(stage->screen, remote);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        stage->presence[colour] = room_presence(screen_language(stage->screen), remote, colour);
    }
}

/* The log beside the board has the rolls themselves. */
static Text note_on_reload(Language language, const RemoteRoom *remote) {
    if (!remote->now.setup.days || remote->undone) {
        return text_of(remote->undone ? tr(language, "Taken back.") : "");
    }
    if (remote->missed == 0) {
        return text_of(
            tr(language, "This is a game over days: you can quit, and join again later."));
    }
    return SAY(language, "Rolls since you last looked: {count}.", "count",
               text_number(remote->missed).text);
}

void play_room_follow(Play *play) {
    Stage *stage = &play->stage;
    Client *client = play->session->room;
    const RemoteRoom *remote = client_room(client);
    Language language = screen_language(stage->screen);
    if (play->reloads != remote->reloads) {
        play->reloads = remote->reloads;
        Input pending = stage->pending;
        play_reset(play);
        stage->pending = pending;
        stage->note = note_on_reload(language, remote);
        if (remote->seen_start) {
            stage_jump(stage, 0);
            play->opening_shown = 0;
        }
    }
    Notice notice;
    while (client_take_notice(client, &notice)) {
        stage->note = room_notice(language, remote, &notice);
        if (notice.kind == NOTICE_REACTION && notice.reaction == REACTION_NUDGE &&
            stage->screen->player->settings.sound &&
            colour_in(remote->ours, stage->table->position.turn)) {
            tty_bell();
        }
    }
}

static void say_something(const Play *play) {
    Screen *screen = play->stage.screen;
    List list = {0};
    for (Reaction reaction = 0; reaction < REACTION_COUNT; reaction++) {
        list_add(&list, (int)reaction, room_reaction(screen_language(screen), reaction));
    }
    Pick pick = list_ask(screen, &list, screen_tr(screen, N_("Say something")));
    if (pick.kind == PICK_ROW) {
        client_react(play->session->room, (Reaction)pick.id);
    }
}

bool play_room_command(Play *play, int command) {
    if (command == 't' && play->status.ours != 0) {
        say_something(play);
        return true;
    }
    if (command == 'o') {
        seats_page(play->stage.screen, play->session->room, COLOUR_NONE);
    } else if (command == 'g') {
        seats_league_page(play->stage.screen, play->session->room);
    } else {
        return seats_answer(play->stage.screen, play->session->room, command);
    }
    return true;
}

int play_room_keys(const Play *play, KeyHint hints[MAX_ROOM_KEYS]) {
    Answers answers = seats_answers(client_room(play->session->room));
    int count = 0;
    if (answers.yes != NULL) {
        hints[count++] = (KeyHint){"Y", N_("yes"), 'y'};
    }
    if (answers.no != NULL) {
        hints[count++] = (KeyHint){"N", N_("no"), 'n'};
    }
    if (count == 0 && play->status.ours != 0) {
        hints[count++] = (KeyHint){"T", N_("say"), 't'};
    }
    return count;
}
