#include "terminal/screen/pager.h"

#include "present/text/display.h"

#include <limits.h>

enum {
    PAGE_WIDTH = 74,
    LABEL_WIDTH = 4,
};

bool pager_row(Pager *pager, Rect *line) {
    int row = pager->rows++ - pager->top;
    *line = (Rect){pager->area.x, pager->area.y + row, pager->area.width, 1};
    return row >= 0 && row < pager->area.height;
}

void pager_skip(Pager *pager) {
    pager->rows++;
}

void pager_paragraph(Pager *pager, Style style, const char *label, const char *body) {
    Canvas *canvas = &pager->screen->canvas;
    int indent = label[0] != '\0' ? LABEL_WIDTH : 0;
    Text whole = canvas_printable_lines(canvas, body);
    const char *rest = whole.text;
    Text words;
    while (display_next_line(&rest, pager->area.width - indent, &words)) {
        Rect line;
        if (pager_row(pager, &line)) {
            canvas_text(canvas, line.x, line.y, STYLE_BOLD, label);
            canvas_text(canvas, line.x + indent, line.y, style, words.text);
        }
        label = "";
    }
}

static void draw_scroll_bar(const Pager *pager) {
    Canvas *canvas = &pager->screen->canvas;
    Rect area = pager->area;
    if (pager->rows <= area.height) {
        return;
    }
    int length = area.height * area.height / pager->rows + 1;
    int first = (area.height - length) * pager->top / (pager->rows - area.height);
    for (int row = 0; row < area.height; row++) {
        bool thumb = row >= first && row < first + length;
        canvas_text(canvas, area.x + area.width + 1, area.y + row, thumb ? STYLE_PLAIN : STYLE_DIM,
                    thumb ? canvas_glyph(canvas, "█", "#") : canvas_glyph(canvas, "│", "|"));
    }
}

static void draw(Pager *pager, const char *title, PagerWriter *write, const void *context) {
    Screen *screen = pager->screen;
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    Rect area = {(canvas->width - PAGE_WIDTH) / 2, 2, PAGE_WIDTH, canvas->height - 4};

    Pager counter = {screen, {.width = area.width}, 0, 0};
    write(&counter, context);
    int last_top = counter.rows - area.height;
    int top = pager->top < last_top ? pager->top : last_top;
    *pager = (Pager){screen, area, top > 0 ? top : 0, 0};
    write(pager, context);

    draw_scroll_bar(pager);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, STYLE_SELECTED);
    canvas_text(canvas, area.x, 0, STYLE_SELECTED, title);
    const KeyHint hints[] = {
        {canvas_glyph(canvas, "↑↓", "Up/Down"), N_("scroll"), INPUT_PAGE_DOWN},
        {"Esc", N_("back"), INPUT_ESCAPE},
    };
    bool scrolls = last_top > 0;
    screen_keys(screen, hints + !scrolls, 1 + scrolls);
}

/* False for a key that closes the page. */
static bool scroll(Pager *pager, Input input) {
    int page = pager->area.height - 1;
    switch (input.key) {
    case INPUT_UP:
    case INPUT_DOWN:
        pager->top += input.key == INPUT_UP ? -1 : 1;
        return true;
    case INPUT_PAGE_UP:
    case INPUT_LEFT:
        pager->top -= page;
        return true;
    case INPUT_PAGE_DOWN:
    case INPUT_RIGHT:
    case ' ':
        pager->top += page;
        return true;
    case INPUT_HOME:
    case INPUT_END:
        pager->top = input.key == INPUT_HOME ? 0 : INT_MAX;
        return true;
    default:
        return input.key == INPUT_REDRAW || input.key == INPUT_CLICK || input.repeated;
    }
}

void pager_show(Screen *screen, const char *title, bool from_end, PagerWriter *write,
                const void *context) {
    Pager pager = {.screen = screen, .top = from_end ? INT_MAX : 0};
    do {
        draw(&pager, title, write, context);
    } while (scroll(&pager, screen_read(screen, FOREVER)));
}
