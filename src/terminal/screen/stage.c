#include "terminal/screen/stage.h"

#include "base/clock.h"
#include "present/text/narration.h"

enum {
    FRAME_MS = 30,
    TUMBLE_FRAME_MS = 60,
};

Timing stage_timing(const Stage *stage) {
    static const Timing TIMINGS[PACE_COUNT] = {
        [PACE_SLOW] = {420, 800, 210, 350, 2200},
        [PACE_NORMAL] = {240, 400, 120, 150, 1300},
        [PACE_FAST] = {120, 170, 60, 40, 700},
        [PACE_INSTANT] = {0},
    };
    return TIMINGS[stage->hurried ? PACE_INSTANT : stage->screen->player->pace];
}

Stage stage_of(Screen *screen, const Table *table, void (*draw_keys)(const Stage *stage)) {
    Stage stage = {.screen = screen, .table = table, .draw_keys = draw_keys};
    stage.pending.key = INPUT_NONE;
    stage_jump(&stage, table->record.roll_count);
    return stage;
}

void stage_jump(Stage *stage, size_t rolls) {
    const Record *record = &stage->table->record;
    stage->shown = rolls;
    stage->die_shown = false;
    stage->die = rolls > 0 ? record->rolls[rolls - 1].die : 0;
    stage->scene = (Scene){
        .position = table_position_at(stage->table, rolls),
        .seats = record->seats,
        .active = rolls > 0 ? record->rolls[rolls - 1].colour : COLOUR_NONE,
    };
}

void stage_turn_to(Stage *stage, Colour colour) {
    Language language = screen_language(stage->screen);
    if (stage->scene.active != colour) {
        stage->die = 0;
    }
    stage->scene.active = colour;
    Text name = narrate_name(language, stage->table->record.seats, colour);
    stage->heading = SAY(language, "Turn: {name}", "name", name.text);
    Colour mover = position_pieces_of(&stage->scene.position, colour);
    if (mover != colour) {
        Text partner = narrate_name(language, stage->table->record.seats, mover);
        stage->heading = SAY(language, "Turn: {name}, for {partner}", "name", name.text, "partner",
                             partner.text);
    }
}

static bool is_command(Input input) {
    int command = input_command(input);
    return (command >= 'a' && command <= 'z') || command == '?' || command == '+' ||
           command == '-' || command == INPUT_ESCAPE || command == INPUT_STOP;
}

void stage_pause(Stage *stage, int milliseconds) {
    int64_t end = clock_now() + milliseconds;
    for (int64_t left = milliseconds;
         left > 0 && !stage->hurried && stage->pending.key == INPUT_NONE;
         left = end - clock_now()) {
        stage_draw(stage);
        Input input = screen_read(stage->screen, (int)left);
        bool pressed = input.key != INPUT_NONE && input.key != INPUT_REDRAW;
        bool skips = stage->skippable && input_confirms(input);
        if (is_command(input) || skips || (pressed && stage->takes_any_key)) {
            stage->pending = input;
        }
        bool clicked = input.key == INPUT_CLICK && !input.repeated;
        stage->hurried = stage->can_hurry && (input_confirms(input) || clicked);
    }
}

void stage_end_hurry(Stage *stage) {
    stage->can_hurry = false;
    stage->hurried = false;
}

static bool is_still(const Stage *stage) {
    return stage->screen->player->settings.reduce_motion;
}

void stage_throw(Stage *stage, int die) {
    /* Neighbouring faces, as when a die rolls over. */
    static const int TUMBLE[] = {3, 5, 4, 1, 2, 6, 4, 2};
    int frames = is_still(stage) ? 0 : stage_timing(stage).tumble / TUMBLE_FRAME_MS;
    for (int frame = 0; frame < frames; frame++) {
        stage->die = TUMBLE[((size_t)frame + stage->shown) % (sizeof TUMBLE / sizeof TUMBLE[0])];
        stage->die_shift = frame % 2 == 0 ? 1 : -1;
        stage_pause(stage, TUMBLE_FRAME_MS);
    }
    stage->die = die;
    stage->die_shift = 0;
}

static void hop(Stage *stage, Walker *walker, Place to, int milliseconds) {
    Place from = walker->place;
    int frames = (milliseconds + FRAME_MS - 1) / FRAME_MS;
    for (int frame = 1; frame <= frames; frame++) {
        float part = (float)frame / (float)frames;
        walker->place = (Place){from.row + (to.row - from.row) * part,
                                from.column + (to.column - from.column) * part};
        walker->height = 4 * part * (1 - part);
        stage_pause(stage, milliseconds / frames);
    }
    walker->place = to;
}

static Walker lift(const Scene *scene, Colour colour, Step from) {
    int slot = position_in_base(&scene->position, colour) - 1;
    return (Walker){true, colour, from, scene_place(scene, colour, from, slot), 0};
}

static void send_back(Stage *stage, const Event *event, int step_ms) {
    Scene *scene = &stage->scene;
    Colour victim = event->victim;

    scene->bursting = true;
    stage_pause(stage, 2 * step_ms);
    scene->bursting = false;
    scene->victim = lift(scene, victim, event->victim_step);
    Place base = scene_place(scene, victim, STEP_BASE, position_in_base(&event->before, victim));
    hop(stage, &scene->victim, base, 4 * step_ms);
}

void stage_walk(Stage *stage, const Event *event) {
    Scene *scene = &stage->scene;
    Move move = event->move;
    int step_ms = stage_timing(stage).step;
    scene->option_count = 0;
    if (event->victim != COLOUR_NONE && step_ms > 0 && stage->screen->player->settings.sound) {
        tty_bell();
    }
    if (!move_is_pass(move) && !is_still(stage)) {
        scene->mover = lift(scene, event->mover, move.from);
        for (Step step = move.from + 1; step <= move.to; step++) {
            hop(stage, &scene->mover, scene_place(scene, event->mover, step, 0),
                move_enters(move) ? 2 * step_ms : step_ms);
        }
        if (event->victim != COLOUR_NONE) {
            send_back(stage, event, step_ms);
        }
    }
    stage_jump(stage, stage->shown + 1);
    if (!move_is_pass(move)) {
        stage_pause(stage, stage_timing(stage).rest + (is_still(stage) ? 3 * step_ms : 0));
    }
}
