#include "terminal/screen/list.h"

#include "terminal/common/team_words.h"

#include <assert.h>

enum {
    PAGE_WIDTH = 68,
    PAGE_HEIGHT = 22,
    MARGIN = 2, /* For the pointer. */
    PARTNER_WIDTH = sizeof "+ R " - 1,
};

Row *list_add(List *list, int id, const char *label) {
    return list_add_value(list, id, label, "");
}

Row *list_add_value(List *list, int id, const char *label, const char *value) {
    assert(list->count < LIST_MAX_ROWS);
    Row *row = &list->rows[list->count++];
    *row = (Row){.id = id, .label = text_of(label), .value = text_of(value)};
    return row;
}

void list_seat(Row *row, const Rules *rules, Colour colour) {
    row->seated = true;
    row->colour = colour;
    row->partner = team_partner(rules, colour);
    row->paired = row->partner != COLOUR_NONE;
}

static bool has_value(const Row *row) {
    return row->value.text[0] != '\0';
}

static void draw_value(Screen *screen, const Row *row, int index, Rect line, Style style) {
    Canvas *canvas = &screen->canvas;
    int room = line.width - 4;
    int width = canvas_measure(canvas, row->value.text);
    width = width < room ? width : room;
    int x = row->label.text[0] == '\0' ? line.x : line.x + room - width;
    canvas_hotspot(canvas, (Rect){x - 1, line.y, 3, 1}, INPUT_ROW_BACK, index);
    x = canvas_text(canvas, x, line.y, style, canvas_glyph(canvas, "‹ ", "< "));
    x = canvas_text_cut(canvas, x, line.y, width, style, row->value.text);
    canvas_text(canvas, x, line.y, style, canvas_glyph(canvas, " ›", " >"));
}

static void draw_row(Screen *screen, const List *list, int index, Rect line) {
    Canvas *canvas = &screen->canvas;
    const Row *row = &list->rows[index];
    bool selected = index == list->selected;
    Style style = selected ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, line, style);
    canvas_hotspot(canvas, line, INPUT_ROW, index);
    canvas_text(canvas, line.x, line.y, style, selected ? canvas_glyph(canvas, "▸", ">") : " ");
    int right = line.x + line.width - 1;
    if (row->paired) {
        right -= PARTNER_WIDTH;
        screen_chip(screen, canvas_text(canvas, right, line.y, style, "+"), line.y, row->partner);
    }
    int x = line.x + MARGIN;
    if (row->seated) {
        x = screen_chip(screen, x, line.y, row->colour) + (has_value(row) ? 0 : 1);
    }
    if (!row->seated || !has_value(row)) {
        x = canvas_text_cut(canvas, x, line.y, right - x, style, row->label.text);
    }
    if (has_value(row)) {
        x += x > line.x + MARGIN;
        draw_value(screen, row, index, (Rect){x, line.y, right - x, 1}, style);
    }
}

Rect list_draw(Screen *screen, List *list, Rect area) {
    list->selected = list->selected < list->count ? list->selected : list->count - 1;
    int y = area.y;
    for (int index = 0; index < list->count; index++) {
        y += list->rows[index].apart;
        draw_row(screen, list, index, (Rect){area.x, y++, area.width, 1});
    }
    int bottom = area.y + area.height;
    Rect help = {area.x + MARGIN, y + 1, area.width - MARGIN, bottom - y - 1};
    y = help.y +
        canvas_paragraph(&screen->canvas, help, STYLE_PLAIN, list->rows[list->selected].help.text);
    return (Rect){area.x, y, area.width, bottom - y};
}

void list_draw_keys(Screen *screen, const List *list, const char *leave) {
    const Canvas *canvas = &screen->canvas;
    KeyHint hints[4] = {{canvas_glyph(canvas, "↑↓", "Up/Down"), N_("select"), INPUT_DOWN}};
    int count = 1;
    hints[count++] =
        has_value(&list->rows[list->selected])
            ? (KeyHint){canvas_glyph(canvas, "←→", "Left/Right"), N_("change"), INPUT_RIGHT}
            : (KeyHint){"Enter", N_("choose"), INPUT_ENTER};
    if (leave != NULL) {
        hints[count++] = (KeyHint){"Esc", leave, INPUT_ESCAPE};
    }
    hints[count++] = (KeyHint){"Q", N_("quit"), 'q'};
    screen_keys(screen, hints, count);
}

int list_cycle(int value, int change, int count) {
    return (value + change + count) % count;
}

static Pick press(const List *list, Input input, int change) {
    const Row *row = &list->rows[list->selected];
    /* A held key may run through values, but not through pages. */
    bool ignored = input.repeated && !has_value(row);
    return (Pick){ignored ? PICK_NOTHING : PICK_ROW, row->id, change};
}

Pick list_take(Screen *screen, List *list, Input input) {
    switch (input_command(input)) {
    case INPUT_UP:
    case INPUT_DOWN:
        list->selected = list_cycle(list->selected, input.key == INPUT_UP ? -1 : 1, list->count);
        break;
    case INPUT_HOME:
    case INPUT_END:
        list->selected = input.key == INPUT_HOME ? 0 : list->count - 1;
        break;
    case INPUT_LEFT:
    case INPUT_RIGHT:
        if (has_value(&list->rows[list->selected])) {
            return press(list, input, input.key == INPUT_LEFT ? -1 : 1);
        }
        break;
    case INPUT_ROW:
    case INPUT_ROW_BACK:
        list->selected = input.index;
        return press(list, input, input.key == INPUT_ROW ? 1 : -1);
    case INPUT_ENTER:
    case ' ':
        return press(list, input, 1);
    case 'q':
    case INPUT_STOP:
        screen->quitting = true;
        return (Pick){.kind = PICK_BACK};
    case INPUT_ESCAPE:
        return (Pick){.kind = PICK_BACK};
    default:
        break;
    }
    return (Pick){.kind = PICK_NOTHING};
}

Pick list_page(Screen *screen, List *list, const char *title) {
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    Rect area = {(canvas->width - PAGE_WIDTH) / 2, (canvas->height - PAGE_HEIGHT) / 2, PAGE_WIDTH,
                 PAGE_HEIGHT - 1};
    Rect heading = {area.x + MARGIN, area.y, area.width - MARGIN, 3};
    int rows = canvas_paragraph(canvas, heading, STYLE_BOLD, title) + 1;
    list_draw(screen, list, (Rect){area.x, area.y + rows, area.width, area.height - rows});
    list_draw_keys(screen, list, N_("back"));
    return list_take(screen, list, screen_read(screen, FOREVER));
}

Pick list_ask(Screen *screen, List *list, const char *title) {
    Pick pick = {.kind = PICK_NOTHING};
    while (pick.kind == PICK_NOTHING) {
        pick = list_page(screen, list, title);
    }
    return pick;
}
