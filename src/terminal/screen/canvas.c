#include "terminal/screen/canvas.h"

#include "present/text/display.h"

#include <stdlib.h>
#include <string.h>

enum {
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
};

bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Rect rect_overlap(Rect a, Rect b) {
    int left = a.x > b.x ? a.x : b.x;
    int top = a.y > b.y ? a.y : b.y;
    int right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    return (Rect){left, top, right - left, bottom - top};
}

static Cell *cell_at(Canvas *canvas, int x, int y) {
    bool inside = rect_holds((Rect){0, 0, canvas->width, canvas->height}, x, y);
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

void canvas_begin(Canvas *canvas, int width, int height) {
    if (width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = calloc((size_t)width * (size_t)height, sizeof(Cell));
        canvas->width = canvas->cells != NULL ? width : 0;
        canvas->height = canvas->cells != NULL ? height : 0;
    }
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        canvas->cells[i] = (Cell){{L' '}, STYLE_PLAIN};
    }
    canvas->hotspot_count = 0;
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

const char *canvas_glyph(const Canvas *canvas, const char *unicode, const char *ascii) {
    return canvas->unicode ? unicode : ascii;
}

static Text printable(const Canvas *canvas, const char *text) {
    return canvas->unicode ? display_clean(text) : display_ascii(text);
}

int canvas_measure(const Canvas *canvas, const char *text) {
    return display_width(printable(canvas, text).text);
}

static void put(Canvas *canvas, int x, int y, wchar_t character, Style style) {
    Cell *cell = cell_at(canvas, x, y);
    if (cell == NULL) {
        return;
    }
    /* Half of a wide character cannot be shown. */
    Cell *before = cell_at(canvas, x - 1, y);
    Cell *after = cell_at(canvas, x + 1, y);
    if (cell->text[0] == L'\0' && character != L'\0' && before != NULL) {
        *before = (Cell){{L' '}, before->style};
    }
    if (after != NULL && after->text[0] == L'\0') {
        after->text[0] = L' ';
    }
    if (style.paper == TONE_BENEATH) {
        style.paper = cell->style.paper;
    }
    *cell = (Cell){{character}, style};
}

static void add_mark(Cell *cell, wchar_t mark) {
    size_t length = cell != NULL ? wcslen(cell->text) : CELL_CHARACTERS;
    if (length < CELL_CHARACTERS) {
        cell->text[length] = mark;
    }
}

static int put_printable(Canvas *canvas, int x, int y, Style style, const char *text) {
    Cell *last = NULL;
    while (*text != '\0') {
        uint32_t code_point = 0;
        text += display_next_character(text, &code_point);
        wchar_t character = (wchar_t)code_point;
        int width = display_character_width(code_point);
        if (width <= 0) {
            add_mark(last, character);
            continue;
        }
        bool split = width > 1 && (x == -1 || x == canvas->width - 1);
        put(canvas, x, y, split ? L' ' : character, style);
        if (width > 1) {
            put(canvas, x + 1, y, split ? L' ' : L'\0', style);
        }
        last = cell_at(canvas, x, y);
        x += width;
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text) {
    return put_printable(canvas, x, y, style, printable(canvas, text).text);
}

static Text cut(const Canvas *canvas, const char *text, int width) {
    return display_cut(printable(canvas, text).text, width, canvas_glyph(canvas, "…", ".."));
}

int canvas_text_cut(Canvas *canvas, int x, int y, int width, Style style, const char *text) {
    return width > 0 ? put_printable(canvas, x, y, style, cut(canvas, text, width).text) : x;
}

void canvas_text_centred(Canvas *canvas, Rect line, Style style, const char *text) {
    Text shown = cut(canvas, text, line.width);
    int margin = (line.width - display_width(shown.text)) / 2;
    put_printable(canvas, line.x + margin, line.y, style, shown.text);
}

Text canvas_printable_lines(const Canvas *canvas, const char *text) {
    Text lines = {0};
    while (*text != '\0') {
        int length = (int)strcspn(text, "\n");
        text_append(&lines, "\n", printable(canvas, text_format("%.*s", length, text).text).text);
        text += length + (text[length] == '\n');
    }
    return lines;
}

int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text) {
    Text whole = canvas_printable_lines(canvas, text);
    const char *rest = whole.text;
    Text line;
    int rows = 0;
    while (rows + 1 < area.height && display_next_line(&rest, area.width, &line)) {
        put_printable(canvas, area.x, area.y + rows++, style, line.text);
    }
    if (rows < area.height && *rest != '\0') {
        for (char *at = strchr(whole.text, '\n'); at != NULL; at = strchr(at, '\n')) {
            *at = ' ';
        }
        canvas_text_cut(canvas, area.x, area.y + rows++, area.width, style, rest);
    }
    return rows;
}

int canvas_paragraph_rows(const Canvas *canvas, int width, const char *text) {
    Text whole = canvas_printable_lines(canvas, text);
    const char *rest = whole.text;
    Text line;
    int rows = 0;
    while (display_next_line(&rest, width, &line)) {
        rows++;
    }
    return rows;
}

void canvas_fill(Canvas *canvas, Rect area, Style style) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            put(canvas, x, y, L' ', style);
        }
    }
}

void canvas_pixel(Canvas *canvas, int x, int y, Tone tone) {
    const Cell *cell = y >= 0 ? cell_at(canvas, x, y / 2) : NULL;
    if (cell == NULL) {
        return;
    }
    Tone halves[2] = {cell->style.paper, cell->style.paper};
    if (cell->text[0] == UPPER_HALF || cell->text[0] == LOWER_HALF) {
        halves[cell->text[0] == LOWER_HALF] = cell->style.ink;
    }
    halves[y % 2] = tone;
    /* The terminal's own background can only be a paper, never an ink. */
    if (halves[0] == halves[1]) {
        put(canvas, x, y / 2, L' ', (Style){TONE_DEFAULT, tone, 0});
    } else if (halves[1] == TONE_DEFAULT) {
        put(canvas, x, y / 2, UPPER_HALF, (Style){halves[0], halves[1], 0});
    } else {
        put(canvas, x, y / 2, LOWER_HALF, (Style){halves[1], halves[0], 0});
    }
}

void canvas_pixels(Canvas *canvas, Rect area, Tone tone) {
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_pixel(canvas, x, y, tone);
        }
    }
}

void canvas_hotspot(Canvas *canvas, Rect area, int key, int index) {
    if (canvas->hotspot_count < MAX_HOTSPOTS) {
        canvas->hotspots[canvas->hotspot_count++] = (Hotspot){area, key, index};
    }
}

Input canvas_resolve(const Canvas *canvas, Input click) {
    for (int i = canvas->hotspot_count - 1; i >= 0; i--) {
        const Hotspot *hotspot = &canvas->hotspots[i];
        if (rect_holds(hotspot->area, click.x, click.y)) {
            click.key = hotspot->key;
            click.index = hotspot->index;
            break;
        }
    }
    return click;
}
