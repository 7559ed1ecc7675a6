/* The keys that are good at any time in a game, and the menu that lists them. */
#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/play.h"
#include "terminal/screen/seats.h"

/* Commands that only the menu gives. The others go by their keys. */
enum {
    COMMAND_GO_ON = -1,
    COMMAND_SETTINGS = -2,
    COMMAND_END = -3,
    COMMAND_LEAVE = -4,
};

static void ask_for_hint(Play *play) {
    const char *refusal = status_refuse_hint(&play->status);
    play->wants_hint = refusal == NULL;
    play->stage.note = text_of(refusal != NULL ? screen_tr(play->stage.screen, refusal) : "");
}

static void set_pace(Play *play, int pace) {
    Screen *screen = play->stage.screen;
    pace = pace < PACE_SLOW ? PACE_SLOW : pace;
    pace = pace > PACE_INSTANT ? PACE_INSTANT : pace;
    play->stage.note = SAY(screen_language(screen), "Pace: {pace}.", "pace",
                           settings_set_pace(screen, (Pace)pace));
}

/* The id of the row that is chosen, or COMMAND_GO_ON. */
static int choose(Screen *screen, List *list, const char *title) {
    Pick pick = list_ask(screen, list, screen_tr(screen, title));
    return pick.kind == PICK_ROW ? pick.id : COMMAND_GO_ON;
}

static void end_early(Play *play) {
    Screen *screen = play->stage.screen;
    List list = {0};
    list_add(&list, COMMAND_GO_ON, screen_tr(screen, N_("No, play on")));
    list_add(&list, COMMAND_END, screen_tr(screen, N_("Yes, end it")));
    Client *room = play->session->room;
    const char *question = room != NULL ? N_("Ask everyone to end the game as it stands?")
                                        : N_("Does everyone agree to end the game as it stands?");
    if (choose(screen, &list, question) == COMMAND_END) {
        if (room != NULL) {
            client_update(room); /* The others have played on meanwhile. */
        }
        play->session->end(play->session->context);
    }
}

static void add_room_rows(const Screen *screen, List *list, const RemoteRoom *remote) {
    if (remote->ours != 0) {
        list_add(list, 't', screen_tr(screen, N_("Say something")));
    }
    if (seats_have_choices(remote, COLOUR_NONE)) {
        list_add(list, 'o',
                 screen_tr(screen, remote->ours != 0 ? N_("My seat: step away, or leave")
                                                     : N_("Ask for a seat")));
    }
    list_add(list, 'g', screen_tr(screen, N_("League and link")));
}

static int choose_from_menu(const Play *play) {
    Screen *screen = play->stage.screen;
    List list = {0};
    list_add(&list, COMMAND_GO_ON, screen_tr(screen, N_("Back to the game")));
    list_add(&list, 'u', screen_tr(screen, N_("Take a move back")))->apart = true;
    if (play->status.real_die) {
        list_add(&list, 'w', screen_tr(screen, N_("Wrong number")));
    }
    if (play->status.can_redo) {
        list_add(&list, 'y', screen_tr(screen, N_("Redo")));
    }
    if (status_refuse_hint(&play->status) == NULL) {
        list_add(&list, 'h', screen_tr(screen, N_("Hint")));
    }
    if (play->status.ours != 0 && !play->status.real_die) {
        list_add(&list, 'a', screen_tr(screen, N_("Roll for me: on or off")));
    }
    list_add(&list, '?', screen_tr(screen, N_("The rules")));
    list_add(&list, 'd', screen_tr(screen, N_("What everyone has rolled")));
    list_add(&list, 'l', screen_tr(screen, N_("What has happened")));
    list_add(&list, 'i', screen_tr(screen, N_("Step numbers: on or off")));
    list_add(&list, COMMAND_SETTINGS, screen_tr(screen, N_("Settings")));
    Client *room = play->session->room;
    bool watching = room != NULL && play->status.ours == 0;
    if (room != NULL) {
        add_room_rows(screen, &list, client_room(room));
    }
    if (play->status.wait != WAIT_OVER && !watching) {
        list_add(&list, COMMAND_END, screen_tr(screen, N_("End the game early")))->apart = true;
    }
    Text saved = play->status.warning;
    if (room != NULL) {
        saved = room_summary(screen_language(screen), client_room(room));
    } else if (saved.text[0] == '\0') {
        saved = text_of(screen_tr(screen, N_("Every roll is saved, so you can go on later.")));
    }
    if (play->way_back != NULL) {
        list_add(&list, COMMAND_LEAVE, screen_tr(screen, play->way_back))->help = saved;
    }
    list_add(&list, 'q', screen_tr(screen, N_("Quit")))->help = saved;
    return choose(screen, &list, N_("Menu"));
}

static bool run(Play *play, int command) {
    Stage *stage = &play->stage;
    Screen *screen = stage->screen;
    int pace = (int)screen->player->pace;
    switch (command) {
    case 'u':
        play_undo(play, screen->player->settings.play_forced ? UNDO_CHOICE : UNDO_MOVE);
        break;
    case 'w':
        if (!play->status.real_die) {
            return false;
        }
        play_undo(play, UNDO_NUMBER);
        break;
    case 'y':
        if (play->session->room != NULL) {
            return play_room_command(play, command);
        }
        play_redo(play);
        break;
    case 'a':
        stage->note =
            roll_for_me_switch(&play->roll_for_me, play->session, &play->status, screen->player);
        break;
    case 'h':
    case 's': /* Savet. */
        ask_for_hint(play);
        break;
    case '+':
    case '-':
        set_pace(play, command == '+' ? pace + 1 : pace - 1);
        break;
    case 'p':
        set_pace(play, list_cycle(pace, 1, PACE_COUNT));
        break;
    case '?':
    case 'r':
        page_rules(screen, stage->table);
        break;
    case 'd':
        page_dice(screen, stage->table, stage->shown);
        break;
    case 'i':
        screen->shows_steps = !screen->shows_steps;
        break;
    case 'l':
        page_log(screen, stage->table, stage->shown);
        break;
    case COMMAND_SETTINGS:
        page_settings(screen);
        stage->note = text_of(""); /* It may be in the language that was left. */
        break;
    case COMMAND_END:
        end_early(play);
        break;
    case COMMAND_LEAVE:
        play->leaving = true;
        break;
    case 'q':
    case INPUT_STOP:
        screen->quitting = true;
        break;
    default:
        return command == COMMAND_GO_ON ||
               (play->session->room != NULL && play_room_command(play, command));
    }
    return true;
}

bool play_command(Play *play, Input input) {
    int command = input_command(input);
    if (input.repeated) {
        return false;
    }
    if (command == 'm' || command == INPUT_ESCAPE) {
        command = choose_from_menu(play);
    } else if (input_confirms(input) && play->stage.takes_any_key &&
               play->status.wait == WAIT_BOT) {
        play->paused = !play->paused;
        return true;
    }
    return run(play, command);
}

static int add_action_keys(const Play *play, KeyHint *hints) {
    static const char *const DIGITS[DIE_FACES] = {"1", "2", "3", "4", "5", "6"};
    Wait wait = play->status.wait;
    if (play->stage.takes_any_key) {
        hints[0] = (KeyHint){"Enter", play->paused ? N_("go on") : N_("pause"), INPUT_ENTER};
        return 1;
    }
    if (play->stage.skippable || play->stage.can_hurry) {
        hints[0] = (KeyHint){"Enter", N_("skip"), INPUT_ENTER};
        return 1;
    }
    if (play->asking && wait == WAIT_MOVE) {
        hints[0] = (KeyHint){canvas_glyph(&play->stage.screen->canvas, "←→", "Tab"), N_("select"),
                             INPUT_RIGHT};
        hints[1] = (KeyHint){"Enter", N_("play"), INPUT_ENTER};
        const char *key = language_row(screen_language(play->stage.screen))->hint_key;
        hints[2] = (KeyHint){key, N_("hint"), 'h'};
        return play->status.hints_off ? 2 : 3;
    }
    if (play->status.real_die) {
        for (int face = 0; face < DIE_FACES; face++) {
            hints[face] = (KeyHint){DIGITS[face], NULL, play->asking ? '1' + face : INPUT_NONE};
        }
        return DIE_FACES;
    }
    hints[0] = (KeyHint){"Enter", N_("roll"), play->asking ? INPUT_ENTER : INPUT_NONE};
    return 1;
}

static int add_undo_keys(const GameStatus *status, KeyHint *hints) {
    int count = 0;
    if (status->real_die) {
        hints[count++] = (KeyHint){"W", N_("wrong number"), 'w'};
    }
    hints[count++] = (KeyHint){"U", N_("undo"), 'u'};
    if (status->can_redo) {
        hints[count++] = (KeyHint){"Y", N_("redo"), 'y'};
    }
    return count;
}

void play_draw_keys(const Stage *stage) {
    static const KeyHint COMMANDS[] = {
        {"?", N_("rules"), '?'}, {"P", N_("pace"), 'p'}, {"D", N_("dice"), 'd'},
        {"L", N_("log"), 'l'},   {"M", N_("menu"), 'm'}, {"Q", N_("quit"), 'q'},
    };
    enum {
        UNDO_KEYS = 3,
        COMMAND_COUNT = sizeof COMMANDS / sizeof COMMANDS[0]
    };
    KeyHint hints[DIE_FACES + MAX_ROOM_KEYS + UNDO_KEYS + COMMAND_COUNT];
    const Play *play = (const Play *)stage;
    bool watching = play->session->room != NULL && play->status.ours == 0;
    int count = watching ? 0 : add_action_keys(play, hints);
    if (play->session->room != NULL) {
        count += play_room_keys(play, hints + count);
    }
    /* Bots alone have no move to take back. */
    if (!stage->takes_any_key && !watching) {
        count += add_undo_keys(&play->status, hints + count);
    }
    for (int i = 0; i < COMMAND_COUNT; i++) {
        hints[count++] = COMMANDS[i];
    }
    screen_keys(stage->screen, hints, count);
}
