/* The colours of the board and the seats. Text beside the board keeps the terminal's own. */
#pragma once

#include "storage/saves/settings.h"
#include "terminal/screen/canvas.h"

typedef struct {
    Tone piece;
    Tone on_piece; /* Text, with a contrast of 4.5 or more, as for on_corner and on_square. */
    Tone gleam;
    Tone shade;
    Tone corner;
    Tone on_corner;
    Tone square; /* Home and START. */
    Tone lit;    /* A base, on its turn. */
    Tone ink;    /* For thin signs: the piece's, unless that is lost on a dark ground. */
} SeatTones;

typedef struct {
    bool coloured;
    bool filled; /* 256 colours: the board has a surface of its own. Otherwise it is lines. */
    Tone surface;
    Tone frame;
    Tone link;
    Tone square;
    Tone on_square;
    Tone marked; /* Under the selected piece, and where it would land. */
    Tone alarm;  /* The sparks of a capture. */
    SeatTones seats[COLOUR_COUNT];
} Palette;

Palette palette_for(int colours, Theme theme);

/* For text on a piece of `colour`. */
Style palette_piece(const Palette *palette, Colour colour);
