/* One frame, as cells. Drawing clips at the edges, and knows nothing of the terminal. */
#pragma once

#include "present/text/text.h"
#include "terminal/screen/input.h"

#include <stdint.h>
#include <wchar.h>

/* One of the terminal's 256 colours. */
typedef int16_t Tone;
enum {
    TONE_DEFAULT = -1,
    TONE_BENEATH = -2, /* As a paper: keep what the cell has. */
};

enum {
    EMPHASIS_BOLD = 1,
    EMPHASIS_DIM = 2,
    EMPHASIS_REVERSE = 4,
};

typedef struct {
    Tone ink;
    Tone paper;
    uint8_t emphasis;
} Style;

#define STYLE_PLAIN ((Style){TONE_DEFAULT, TONE_DEFAULT, 0})
#define STYLE_BOLD ((Style){TONE_DEFAULT, TONE_DEFAULT, EMPHASIS_BOLD})
#define STYLE_DIM ((Style){TONE_DEFAULT, TONE_DEFAULT, EMPHASIS_DIM})
#define STYLE_SELECTED ((Style){TONE_DEFAULT, TONE_DEFAULT, EMPHASIS_BOLD | EMPHASIS_REVERSE})

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

enum {
    CELL_CHARACTERS = 3, /* A character and its combining marks. */
    MAX_HOTSPOTS = 96,
};

typedef struct {
    wchar_t text[CELL_CHARACTERS + 1]; /* Empty in the right half of a wide character. */
    Style style;
} Cell;

/* An area where a click stands for a key. */
typedef struct {
    Rect area;
    int key;
    int index;
} Hotspot;

typedef struct {
    int width;
    int height;
    bool unicode; /* False: text is written in ASCII. */
    Cell *cells;
    Hotspot hotspots[MAX_HOTSPOTS];
    int hotspot_count;
} Canvas;

bool rect_holds(Rect rect, int x, int y);

/* The two must overlap. */
Rect rect_overlap(Rect a, Rect b);

/* Starts an empty frame of this size; of no size, if memory runs out. */
void canvas_begin(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Whichever of the two the canvas can show. */
const char *canvas_glyph(const Canvas *canvas, const char *unicode, const char *ascii);

int canvas_measure(const Canvas *canvas, const char *text);

/* These two return the column after the text. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_text_cut(Canvas *canvas, int x, int y, int width, Style style, const char *text);

void canvas_text_centred(Canvas *canvas, Rect line, Style style, const char *text);

/* `text` as the canvas can show it, with its newlines kept for wrapping. */
Text canvas_printable_lines(const Canvas *canvas, const char *text);

/* Wraps `text` into `area`, and returns the rows that it took. */
int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text);
int canvas_paragraph_rows(const Canvas *canvas, int width, const char *text);

void canvas_fill(Canvas *canvas, Rect area, Style style);

/* A pixel is half a cell, and so about square: `y` counts half rows. */
void canvas_pixel(Canvas *canvas, int x, int y, Tone tone);
void canvas_pixels(Canvas *canvas, Rect area, Tone tone);

/* A later hotspot lies over an earlier one. */
void canvas_hotspot(Canvas *canvas, Rect area, int key, int index);

/* `click` as the key that it stands for, if any. */
Input canvas_resolve(const Canvas *canvas, Input click);
