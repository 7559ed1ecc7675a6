/* The loop: show what is new, then see to what the game waits for. */
#include "terminal/screen/play.h"

#include "present/text/narration.h"
#include "terminal/screen/pages.h"

enum {
    BOT_STEPS_AT_ONCE = 4096 /* For each save, at the instant pace. */
};

static void show_status(Play *play) {
    Stage *stage = &play->stage;
    bool in_room = play->session->room != NULL;
    stage->table = play->status.table;
    stage->hides_chances = play->status.hints_off;
    stage->warning = play->status.warning;
    stage->takes_any_key = !in_room && play->status.ours == 0 && !play->status.real_die;
    if (in_room) {
        play_room_look(play);
    }
    /* The win that is still to be shown is not given away. */
    for (Colour colour = 0; play->status.wait != WAIT_OVER && colour < COLOUR_COUNT; colour++) {
        stage->wins[colour] = play->status.score.wins[colour];
    }
}

static void look(Play *play) {
    const Session *session = play->session;
    play->status = session->look(session->context, screen_language(play->stage.screen));
    show_status(play);
}

void play_reset(Play *play) {
    Screen *screen = play->stage.screen;
    look(play);
    play->stage = stage_of(screen, play->status.table, play_draw_keys);
    show_status(play);
    play->end_row = 0;
    play->celebrated = false;
    play->paused = false;
    play->wants_hint = false;
    play->opening_shown = play->status.opening_roll_count;
    play->stage.die_shown = table_pending(play->status.table) == PENDING_MOVE;
}

/* Waits for a key that is no command. INPUT_NONE if it was one, or only a redraw is needed. */
static Input ask(Play *play) {
    play->asking = true;
    stage_draw(&play->stage);
    play->asking = false;
    Input input = screen_read(play->stage.screen, FOREVER);
    bool taken = input.key == INPUT_REDRAW || play_command(play, input) || input.repeated;
    return taken ? (Input){.key = INPUT_NONE} : input;
}

static void tell(Play *play, const char *english) {
    play->stage.note = text_of(screen_tr(play->stage.screen, english));
}

static void roll(Play *play, int real_die) {
    play->stage.note = text_of("");
    play->session->roll(play->session->context, real_die);
}

static void roll_unasked(Play *play) {
    Stage *stage = &play->stage;
    stage->prompt = text_of(screen_tr(stage->screen, N_("Rolling for you. A turns that off.")));
    /* At the instant pace too, a key must get its chance. */
    int read = stage_timing(stage).read;
    stage_pause(stage, read > 0 ? read : 1);
    if (stage->pending.key == INPUT_NONE) {
        roll(play, 0);
    }
}

static void ask_roll(Play *play) {
    Stage *stage = &play->stage;
    stage_turn_to(stage, stage->table->position.turn);
    stage->prompt = narrate_roll_prompt(screen_language(stage->screen), stage->table);
    if (play->status.scripted) {
        roll(play, 0);
        return;
    }
    if (roll_for_me_acts(&play->roll_for_me, &play->status)) {
        roll_unasked(play);
        return;
    }
    if (roll_for_me_take_offer(&play->roll_for_me, play->session, &play->status,
                               stage->screen->player)) {
        tell(play, N_("Nothing to choose for a while? Press A, and the die rolls itself."));
    }
    Input input = ask(play);
    if (input_confirms(input) || input.key == INPUT_CLICK) {
        roll(play, 0);
    } else if (input.key != INPUT_NONE) {
        tell(play, N_("To roll, press Enter or click the die."));
    }
}

static void ask_real_die(Play *play) {
    Stage *stage = &play->stage;
    Language language = screen_language(stage->screen);
    bool opening = play->status.wait == WAIT_OPENING_DIE;
    stage_turn_to(stage, opening ? play->status.opening_next : stage->table->position.turn);
    if (opening) {
        stage->prompt = text_of(tr(language, "Who starts?"));
    } else if (table_bot_to_play(stage->table)) {
        stage->prompt = text_of(tr(language, "Throw for the bot."));
    } else {
        stage->prompt = narrate_roll_prompt(language, stage->table);
    }
    text_append(&stage->prompt, " ", tr(language, "What does the die show?"));
    Input input = ask(play);
    if (input.key >= '1' && input.key <= '0' + DIE_FACES) {
        roll(play, input.key - '0');
    } else if (input.key != INPUT_NONE) {
        tell(play, N_("Type the number on the die, from 1 to 6."));
    }
}

static void play_selected(Play *play) {
    Stage *stage = &play->stage;
    const Option *option = &stage->scene.options[stage->scene.selected];
    /* The panel already says why a refused piece stays. */
    if (option->refusal == REFUSAL_NONE) {
        play->session->move(play->session->context, option->from);
    }
}

/* The option that a digit or a click names, or -1. */
static int option_named(const Stage *stage, Input input) {
    const Scene *scene = &stage->scene;
    if (input.key == INPUT_CLICK &&
        rect_holds(board_layout(stage->screen).board, input.x, input.y)) {
        return scene_option_near(scene, board_place_at(stage->screen, input.x, input.y));
    }
    if (input.key == INPUT_ROW) {
        return input.index;
    }
    /* The pieces that cannot move are not reordered, and answer to the digits that are left. */
    for (int i = 0; i < scene->option_count; i++) {
        int number = scene->options[i].number;
        if (input.key == '0' + (number != 0 ? number : i + 1)) {
            return i;
        }
    }
    return -1;
}

static void take_choice(Play *play, Input input) {
    Scene *scene = &play->stage.scene;
    int named = option_named(&play->stage, input);
    if (input.key == INPUT_LEFT || input.key == INPUT_UP) {
        scene->selected = (scene->selected + scene->option_count - 1) % scene->option_count;
    } else if (input.key == INPUT_RIGHT || input.key == INPUT_DOWN) {
        scene->selected = (scene->selected + 1) % scene->option_count;
    } else if (named >= 0) {
        scene->selected = named;
        play->stage.note = text_of("");
        play_selected(play);
    } else if (input_confirms(input)) {
        play->stage.note = text_of("");
        play_selected(play);
    } else if (input.key != INPUT_NONE) {
        tell(play, N_("Press the number of a piece, or click it."));
    }
}

static void ask_move(Play *play) {
    Stage *stage = &play->stage;
    const Record *record = &stage->table->record;
    stage_turn_to(stage, stage->table->position.turn);
    stage->die = record->pending_die;
    if (stage->scene.option_count == 0) {
        scene_offer(&stage->scene, &record->rules, record->pending_die);
    }
    if (play->wants_hint) {
        Hint hint = status_hint(&play->status);
        scene_advise(&stage->scene, &hint);
        play->wants_hint = false;
    }
    bool forced = table_moves(stage->table).count == 1;
    bool play_forced = stage->screen->player->settings.play_forced || play->status.scripted ||
                       roll_for_me_acts(&play->roll_for_me, &play->status);
    stage->prompt =
        text_of(screen_tr(stage->screen, forced ? N_("Only one move.") : N_("Choose a piece.")));
    if (!status_move_plays_itself(&play->status, play_forced)) {
        take_choice(play, ask(play));
        return;
    }
    stage->scene.selected = 0;
    stage_pause(stage, stage_timing(stage).read);
    if (stage->pending.key == INPUT_NONE) {
        play_selected(play);
    }
}

static void let_bots_play(Play *play) {
    Stage *stage = &play->stage;
    if (play->paused) {
        stage->prompt = text_of(screen_tr(stage->screen, N_("Paused.")));
        ask(play);
        return;
    }
    bool instant = stage->screen->player->pace == PACE_INSTANT;
    play->session->advance(play->session->context, instant ? BOT_STEPS_AT_ONCE : 1);
}

static void wait_for_others(Play *play) {
    Stage *stage = &play->stage;
    const RemoteRoom *remote = client_room(play->session->room);
    Colour next = play->status.opening_next;
    Colour colour = next != COLOUR_NONE ? next : stage->table->position.turn;
    /* Our own roll or move is on its way, and the frame stays as it is. */
    if (!remote->busy && colour != COLOUR_NONE) {
        bool choosing = table_pending(stage->table) == PENDING_MOVE;
        stage_turn_to(stage, colour);
        stage->scene.option_count = 0;
        stage->die = choosing ? stage->table->record.pending_die : stage->die;
        stage->prompt = text_of(
            screen_tr(stage->screen, choosing ? N_("Choosing a piece…") : N_("About to roll…")));
    }
    stage_draw(stage);
    Input input = screen_read(stage->screen, FOREVER);
    if (!play_command(play, input) && input_confirms(input) && !remote->busy) {
        tell(play, remote->ours != 0 ? N_("It is not your turn.") : N_("You are watching."));
    }
}

static void see_to_wait(Play *play) {
    if (play->status.wait != WAIT_BOT) {
        stage_end_hurry(&play->stage);
    }
    switch (play->status.wait) {
    case WAIT_OPENING_DIE:
    case WAIT_REAL_DIE:
        ask_real_die(play);
        break;
    case WAIT_ROLL:
        ask_roll(play);
        break;
    case WAIT_MOVE:
        ask_move(play);
        break;
    case WAIT_BOT:
        let_bots_play(play);
        break;
    case WAIT_OVER:
        if (play->status.scripted) {
            play->leaving = true;
        } else {
            play_show_end(play);
        }
        break;
    case WAIT_OTHERS:
        wait_for_others(play);
        break;
    case WAIT_LOBBY:
    case WAIT_NO_DICE:
        play->leaving = true;
        break;
    }
}

void play_run(Screen *screen, const Session *session, const char *way_back) {
    Play play = {.stage.screen = screen, .session = session, .way_back = way_back};
    play_reset(&play);
    play.opening_shown = 0;
    play.roll_for_me = roll_for_me_recall(session, screen->player);
    while (!play.leaving && !screen->quitting) {
        look(&play);
        if (session->room != NULL) {
            play_room_follow(&play);
        }
        page_warning(screen);
        Input pending = play.stage.pending;
        if (pending.key != INPUT_NONE) {
            play.stage.pending.key = INPUT_NONE;
            play_command(&play, pending);
        } else if (!play_catch_up(&play)) {
            see_to_wait(&play);
        }
    }
}
