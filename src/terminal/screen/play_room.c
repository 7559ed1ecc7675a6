/* What a game in a room has beyond one at this device. */
#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/play.h"

typedef struct {
    const char *yes; /* What Y and N do, in English; or NULL. */
    const char *no;
} Answers;

static Answers answers_of(const Visit *visit) {
    static const Answers ANSWERS[MATTER_NONE + 1] = {
        [MATTER_ASKED] = {N_("Agree"), N_("Refuse")},
        [MATTER_STOOD_IN] = {N_("Take my seat back"), NULL},
        [MATTER_ABSENT] = {N_("Let a bot stand in"), NULL},
        [MATTER_ASKING] = {NULL, N_("Never mind")},
    };
    return ANSWERS[visit_matter(visit).kind];
}

static void add_answer(const Screen *screen, Text *warning, const char *key, const char *english) {
    if (english != NULL) {
        text_append(warning, "\n", text_format("%s: %s", key, screen_tr(screen, english)).text);
    }
}

void play_room_look(Play *play) {
    Stage *stage = &play->stage;
    const Visit *visit = client_visit(play->session->room);
    Answers answers = answers_of(visit);
    add_answer(stage->screen, &stage->warning, "Y", answers.yes);
    add_answer(stage->screen, &stage->warning, "N", answers.no);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        stage->presence[colour] = room_presence(screen_language(stage->screen), visit, colour);
    }
}

void play_room_follow(Play *play) {
    Stage *stage = &play->stage;
    Client *client = play->session->room;
    const Visit *visit = client_visit(client);
    Language language = screen_language(stage->screen);
    if (play->reloads != visit->reloads) {
        play->reloads = visit->reloads;
        Input pending = stage->pending;
        play_reset(play);
        stage->pending = pending;
        play->just_undone = visit->undone;
        stage->note = text_of(visit->undone ? tr(language, "Taken back.") : "");
        if (visit->seen_start) {
            stage_jump(stage, 0);
            play->opening_shown = 0;
        }
    }
    Notice notice;
    while (client_take_notice(client, &notice)) {
        stage->note = room_notice(language, visit, &notice);
        /* A forced move that was refused must not be sent again and again. */
        play->just_undone |= notice.kind == NOTICE_PROBLEM;
        if (notice.kind == NOTICE_CHEER && notice.cheer == CHEER_NUDGE &&
            stage->screen->player->settings.sound &&
            colour_in(visit->ours, stage->table->position.turn)) {
            tty_bell();
        }
    }
}

static void say_something(const Play *play) {
    Screen *screen = play->stage.screen;
    List list = {0};
    for (Cheer cheer = 0; cheer < CHEER_COUNT; cheer++) {
        list_add(&list, (int)cheer, room_cheer(screen_language(screen), cheer));
    }
    Pick pick = {.kind = PICK_NOTHING};
    while (pick.kind == PICK_NOTHING) {
        pick = list_page(screen, &list, screen_tr(screen, N_("Say something")));
    }
    if (pick.kind == PICK_ROW) {
        client_cheer(play->session->room, (Cheer)pick.id);
    }
}

bool play_room_command(Play *play, int command) {
    if (command == 't' && play->standing.ours != 0) {
        say_something(play);
        return true;
    }
    return (command == 'y' || command == 'n') && client_answer(play->session->room, command == 'y');
}

int play_room_keys(const Play *play, KeyHint hints[MAX_ROOM_KEYS]) {
    Answers answers = answers_of(client_visit(play->session->room));
    int count = 0;
    if (answers.yes != NULL) {
        hints[count++] = (KeyHint){"Y", N_("yes"), 'y'};
    }
    if (answers.no != NULL) {
        hints[count++] = (KeyHint){"N", N_("no"), 'n'};
    }
    if (count == 0 && play->standing.ours != 0) {
        hints[count++] = (KeyHint){"T", N_("say"), 't'};
    }
    return count;
}
