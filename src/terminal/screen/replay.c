#include "terminal/screen/replay.h"

#include "present/text/narration.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/stage.h"

enum {
    LEAP = 20 /* Rolls, for Page Up and Page Down. */
};

typedef struct {
    Stage stage; /* First, so that its draw_keys can find the replay. */
    bool playing;
    bool leaving;
} Replay;

static void draw_keys(const Stage *stage) {
    const Canvas *canvas = &stage->screen->canvas;
    const KeyHint hints[] = {
        {canvas_glyph(canvas, "←", "Left"), N_("back"), INPUT_LEFT},
        {canvas_glyph(canvas, "→", "Right"), N_("next"), INPUT_RIGHT},
        {"Enter", ((const Replay *)stage)->playing ? N_("pause") : N_("play on"), INPUT_ENTER},
        {"Home", NULL, INPUT_HOME},
        {"End", NULL, INPUT_END},
        {"P", N_("pace"), 'p'},
        {"D", N_("dice"), 'd'},
        {"?", N_("rules"), '?'},
        {"Q", N_("quit"), 'q'},
    };
    screen_keys(stage->screen, hints, sizeof hints / sizeof hints[0]);
}

static void describe(Stage *stage, size_t roll) {
    Language language = screen_language(stage->screen);
    const Table *table = stage->table;
    stage->heading = SAY(language, "Roll {roll} of {rolls}", "roll", text_number(roll).text,
                         "rolls", text_number(table->record.roll_count).text);
    stage->prompt = text_of(roll == 0 ? tr(language, "This is the beginning of the game.") : "");
    if (stage->shown == table->record.roll_count) {
        stage->prompt =
            table_pending(table) == PENDING_NOTHING
                ? narrate_result(language, table)
                : text_of(tr(language, "The record stops here, with the game unfinished."));
    }
}

static void show_next(Replay *replay) {
    Stage *stage = &replay->stage;
    if (stage->shown == stage->table->record.roll_count) {
        replay->playing = false;
        return;
    }
    Event event = table_event(stage->table, stage->shown);
    stage->scene.active = event.colour;
    stage->die = event.die;
    describe(stage, stage->shown + 1);
    if (replay->playing) {
        stage_throw(stage, event.die);
        stage_pause(stage, stage_timing(stage).read);
    }
    stage_walk(stage, &event);
}

static void leap(Replay *replay, long rolls) {
    long last = (long)replay->stage.table->record.roll_count;
    long target = (long)replay->stage.shown + rolls;
    target = target < last ? target : last;
    stage_jump(&replay->stage, target > 0 ? (size_t)target : 0);
    replay->playing = false;
}

static void change_pace(Stage *stage) {
    Screen *screen = stage->screen;
    const char *name = settings_set_pace(screen, (screen->player->pace + 1) % PACE_COUNT);
    stage->note = SAY(screen_language(screen), "Pace: {pace}.", "pace", name);
}

static void take(Replay *replay, Input input) {
    Stage *stage = &replay->stage;
    switch (input_command(input)) {
    case INPUT_ENTER:
    case ' ':
        replay->playing ^= !input.repeated;
        break;
    case INPUT_RIGHT:
    case INPUT_DOWN:
        replay->playing = false;
        show_next(replay);
        break;
    case INPUT_LEFT:
    case INPUT_UP:
        leap(replay, -1);
        break;
    case INPUT_PAGE_UP:
    case INPUT_PAGE_DOWN:
        leap(replay, input.key == INPUT_PAGE_UP ? -LEAP : LEAP);
        break;
    case INPUT_HOME:
    case INPUT_END:
        leap(replay, input.key == INPUT_HOME ? -RECORD_MAX_ROLLS : RECORD_MAX_ROLLS);
        break;
    case 'p':
        change_pace(stage);
        break;
    case 'i':
        stage->screen->shows_steps = !stage->screen->shows_steps;
        break;
    case 'd':
        page_dice(stage->screen, stage->table, stage->shown);
        break;
    case 'l':
        page_log(stage->screen, stage->table, stage->shown);
        break;
    case '?':
    case 'r':
        page_rules(stage->screen, stage->table);
        break;
    case 'q':
    case INPUT_ESCAPE:
        replay->leaving = true;
        break;
    default:
        break;
    }
}

void replay_run(Screen *screen, const Table *table) {
    Replay replay = {.stage = stage_of(screen, table, draw_keys)};
    Stage *stage = &replay.stage;
    stage->takes_any_key = true;
    stage_jump(stage, 0);
    while (!replay.leaving && !screen->quitting) {
        Input input = stage->pending;
        stage->pending.key = INPUT_NONE;
        if (input.key != INPUT_NONE) {
            take(&replay, input);
        } else if (replay.playing) {
            show_next(&replay);
        } else {
            describe(stage, stage->shown);
            stage_draw(stage);
            take(&replay, screen_read(screen, FOREVER));
        }
    }
}
