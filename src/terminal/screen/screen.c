#include "terminal/screen/screen.h"

#include <stdlib.h>

enum {
    SAME_SPOT = 4 /* Columns that the mouse may slip in a double click. */
};

bool screen_open(Screen *screen, Player *player) {
    *screen = (Screen){
        .player = player,
        .canvas.unicode = player->unicode,
        .ahead.key = INPUT_NONE,
        .last.key = INPUT_NONE,
    };
    return tty_open();
}

int screen_close(Screen *screen) {
    canvas_free(&screen->canvas);
    return tty_close();
}

void screen_begin(Screen *screen) {
    int width = 0;
    int height = 0;
    tty_size(&width, &height);
    canvas_begin(&screen->canvas, width, height);
    screen->palette = palette_for(tty_colours(), screen->player->settings.theme);
}

static bool is_too_small(const Canvas *canvas) {
    return canvas->width < SCREEN_MIN_WIDTH || canvas->height < SCREEN_MIN_HEIGHT;
}

static Input wait_for_room(Screen *screen) {
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    while (is_too_small(canvas)) {
        Text message = SAY(screen_language(screen),
                           "This window is too small: {size}. Make it {least} or larger. Or press "
                           "Q, and play in lines with --plain.",
                           "size", text_format("%dx%d", canvas->width, canvas->height).text,
                           "least", text_format("%dx%d", SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT).text);
        canvas_paragraph(canvas, (Rect){0, 0, canvas->width, canvas->height}, STYLE_BOLD,
                         message.text);
        tty_show(canvas);
        Input input = tty_read(FOREVER);
        if (input.key == INPUT_STOP || input_command(input) == 'q') {
            return (Input){.key = INPUT_STOP};
        }
        screen_begin(screen);
    }
    return (Input){.key = INPUT_REDRAW};
}

static bool can_spend(int key) {
    return key == 'u' || key == INPUT_ENTER || key == ' ' || key == INPUT_CLICK ||
           (key >= '0' && key <= '9');
}

static bool is_repeat(Screen *screen, Input input, Millis now) {
    bool same = input.key == screen->last.key && abs(input.x - screen->last.x) <= SAME_SPOT &&
                abs(input.y - screen->last.y) <= SAME_SPOT / 2;
    Press press = same ? key_guard_judge(&screen->guard, now) : PRESS_FRESH;
    bool repeat = press == PRESS_REPEAT;
    if (press == PRESS_UNSURE && input.key != INPUT_CLICK) {
        screen->ahead = tty_read(KEY_REPEAT_MS);
        repeat = screen->ahead.key == input.key;
    }
    screen->last = input;
    key_guard_note(&screen->guard, now, repeat);
    return repeat;
}

static Input next_input(Screen *screen, int milliseconds) {
    Input input = screen->ahead;
    screen->ahead.key = INPUT_NONE;
    if (input.key == INPUT_NONE) {
        input = tty_read(milliseconds);
    }
    if (can_spend(input_command(input))) {
        input.repeated = is_repeat(screen, input, clock_now());
    } else if (input.key != INPUT_NONE && input.key != INPUT_REDRAW) {
        screen->last.key = INPUT_NONE;
    }
    return input.key == INPUT_CLICK ? canvas_resolve(&screen->canvas, input) : input;
}

Input screen_read(Screen *screen, int milliseconds) {
    Input input = {.key = INPUT_STOP};
    if (screen->quitting) {
        return input;
    }
    if (is_too_small(&screen->canvas)) {
        input = wait_for_room(screen);
    } else {
        tty_show(&screen->canvas);
        input = next_input(screen, milliseconds);
    }
    screen->quitting = input.key == INPUT_STOP;
    return input;
}

int screen_chip(Screen *screen, int x, int y, Colour colour) {
    Text chip = text_format(" %s ", player_letter(screen->player, colour));
    return canvas_text(&screen->canvas, x, y, palette_piece(&screen->palette, colour), chip.text);
}

static Text meaning_of(const Screen *screen, const KeyHint *hint) {
    return hint->meaning != NULL ? text_format(" %s", screen_tr(screen, hint->meaning))
                                 : text_of("");
}

static int hint_width(const Screen *screen, const KeyHint *hint) {
    return canvas_measure(&screen->canvas, hint->name) +
           canvas_measure(&screen->canvas, meaning_of(screen, hint).text);
}

void screen_keys(Screen *screen, const KeyHint *hints, int count) {
    enum {
        GAP = 2,
        ALWAYS_SHOWN = 2
    };
    Canvas *canvas = &screen->canvas;
    int width = -GAP;
    for (int i = 0; i < count; i++) {
        width += hint_width(screen, &hints[i]) + GAP;
    }
    int first_left_out = count - ALWAYS_SHOWN;
    while (width > canvas->width && first_left_out > 0) {
        width -= hint_width(screen, &hints[--first_left_out]) + GAP;
    }
    int x = (canvas->width - width) / 2;
    int y = canvas->height - 1;
    for (int i = 0; i < count; i++) {
        if (i >= first_left_out && i < count - ALWAYS_SHOWN) {
            continue;
        }
        canvas_hotspot(canvas, (Rect){x, y, hint_width(screen, &hints[i]), 1}, hints[i].key, 0);
        bool idle = hints[i].key == INPUT_NONE;
        x = canvas_text(canvas, x, y, idle ? STYLE_DIM : STYLE_BOLD, hints[i].name);
        x = canvas_text(canvas, x, y, idle ? STYLE_DIM : STYLE_PLAIN,
                        meaning_of(screen, &hints[i]).text) +
            GAP;
    }
}
