/* A page that scrolls. Its writer is called for each frame, and only the rows in view are drawn. */
#pragma once

#include "terminal/screen/screen.h"

typedef struct {
    Screen *screen;
    Rect area;
    int top;  /* The first row in view. */
    int rows; /* Written so far. */
} Pager;

typedef void PagerWriter(Pager *pager, const void *context);

/* Shows the page until the player goes back. */
void pager_show(Screen *screen, const char *title, bool from_end, PagerWriter *write,
                const void *context);

/* Takes the next row. True, with its place, if it is in view. */
bool pager_row(Pager *pager, Rect *line);

void pager_skip(Pager *pager);

/* `body` wrapped, hanging from `label` unless that is empty. */
void pager_paragraph(Pager *pager, Style style, const char *label, const char *body);
