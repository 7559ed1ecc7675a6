#include "terminal/screen/palette.h"

#include <stdlib.h>
#include <string.h>

enum {
    BASIC_COLOURS = 8,
    ALL_COLOURS = 256,
};

static const Palette LIGHT = {
    .coloured = true,
    .filled = true,
    .surface = 223,
    .frame = 94,
    .link = 137,
    .square = 231,
    .on_square = 16,
    .marked = 123,
    .alarm = 16,
    .seats =
        {
            {160, 231, 203, 88, 217, 52, 210, 210, 160},
            {26, 231, 75, 18, 153, 17, 111, 111, 26},
            {28, 231, 71, 22, 151, 22, 114, 114, 28},
            {214, 16, 221, 130, 229, 58, 226, 226, 214},
            {91, 231, 171, 53, 225, 53, 183, 177, 91},
            {237, 231, 245, 16, 252, 16, 248, 247, 237},
        },
};

static const Palette DARK = {
    .coloured = true,
    .filled = true,
    .surface = 235,
    .frame = 94,
    .link = 243,
    .square = 241,
    .on_square = 231,
    .marked = 24,
    .alarm = 231,
    .seats =
        {
            {203, 16, 217, 160, 52, 224, 88, 124, 203},
            {75, 16, 153, 26, 17, 153, 19, 20, 75},
            {77, 16, 157, 28, 22, 194, 22, 28, 77},
            {220, 16, 229, 172, 58, 230, 58, 94, 220},
            {177, 16, 219, 128, 53, 225, 54, 91, 177},
            {16, 231, 252, 252, 239, 231, 238, 243, 252},
        },
};

/* Lines on the terminal's own background, with coloured pieces if there are colours at all. */
static Palette lines(bool coloured) {
    enum {
        BLACK,
        RED,
        GREEN,
        YELLOW,
        BLUE,
        MAGENTA,
        WHITE = 7
    };
    static const Tone PIECES[COLOUR_COUNT] = {RED, BLUE, GREEN, YELLOW, MAGENTA, BLACK};
    static const Tone ON_PIECES[COLOUR_COUNT] = {WHITE, WHITE, BLACK, BLACK, WHITE, WHITE};
    const Tone none = TONE_DEFAULT;
    Palette palette = {coloured, false, none, none, none, none, none, none, none, {{0}}};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        SeatTones *tones = &palette.seats[colour];
        *tones = (SeatTones){none, none, none, none, none, none, none, none, none};
        if (coloured) {
            tones->piece = PIECES[colour];
            tones->on_piece = ON_PIECES[colour];
            tones->ink = colour == COLOUR_BLACK ? none : tones->piece;
        }
    }
    return palette;
}

/* Some terminals set COLORFGBG to "foreground;background". */
static bool terminal_says_dark(void) {
    const char *colours = getenv("COLORFGBG");
    const char *background = colours != NULL ? strrchr(colours, ';') : NULL;
    return background != NULL && (strcmp(background, ";0") == 0 || strcmp(background, ";8") == 0);
}

Palette palette_for(int colours, Theme theme) {
    if (colours < ALL_COLOURS) {
        return lines(colours >= BASIC_COLOURS);
    }
    bool dark = theme == THEME_DARK || (theme == THEME_AUTO && terminal_says_dark());
    return dark ? DARK : LIGHT;
}

Style palette_piece(const Palette *palette, Colour colour) {
    const SeatTones *tones = &palette->seats[colour];
    if (!palette->coloured) {
        return STYLE_SELECTED;
    }
    /* With few colours, bold black is shown as grey. */
    bool bold = palette->filled || tones->on_piece != 0;
    return (Style){tones->on_piece, tones->piece, bold ? EMPHASIS_BOLD : 0};
}
