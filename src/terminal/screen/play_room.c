/* What a game in a room has beyond one at this device. */
#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/play.h"

typedef struct {
    const char *yes; /* What Y and N do, in English; or NULL. */
    const char *no;
} Answers;

static Answers answers_of(const RemoteRoom *remote) {
    static const Answers ANSWERS[ALERT_NONE + 1] = {
        [ALERT_ASKED] = {N_("Agree"), N_("Refuse")},
        [ALERT_STOOD_IN] = {N_("Take my seat back"), NULL},
        [ALERT_ABSENT] = {N_("Let a bot stand in"), NULL},
        [ALERT_ASKING] = {NULL, N_("Never mind")},
    };
    return ANSWERS[remote_alert(remote).kind];
}

static void add_answer(const Screen *screen, Text *warning, const char *key, const char *english) {
    if (english != NULL) {
        text_append(warning, "\n", text_format("%s: %s", key, screen_tr(screen, english)).text);
    }
}

void play_room_look(Play *play) {
    Stage *stage = &play->stage;
    const RemoteRoom *remote = client_room(play->session->room);
    Answers answers = answers_of(remote);
    add_answer(stage->screen, &stage->warning, "Y", answers.yes);
    add_answer(stage->screen, &stage->warning, "N", answers.no);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        stage->presence[colour] = room_presence(screen_language(stage->screen), remote, colour);
    }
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
        stage->note = text_of(remote->undone ? tr(language, "Taken back.") : "");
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
    Pick pick = {.kind = PICK_NOTHING};
    while (pick.kind == PICK_NOTHING) {
        pick = list_page(screen, &list, screen_tr(screen, N_("Say something")));
    }
    if (pick.kind == PICK_ROW) {
        client_react(play->session->room, (Reaction)pick.id);
    }
}

bool play_room_command(Play *play, int command) {
    if (command == 't' && play->status.ours != 0) {
        say_something(play);
        return true;
    }
    return (command == 'y' || command == 'n') && client_answer(play->session->room, command == 'y');
}

int play_room_keys(const Play *play, KeyHint hints[MAX_ROOM_KEYS]) {
    Answers answers = answers_of(client_room(play->session->room));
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
