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
    .marked = 183,
    .alarm = 16,
    .seats =
        {
            {160, 231, 203, 88, 217, 52, 210},
            {26, 231, 75, 18, 153, 17, 111},
            {28, 231, 71, 22, 151, 22, 114},
            {214, 16, 221, 130, 229, 58, 226},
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
    .marked = 97,
    .alarm = 231,
    .seats =
        {
            {203, 16, 217, 160, 52, 224, 88},
            {75, 16, 153, 26, 17, 153, 19},
            {77, 16, 157, 28, 22, 194, 22},
            {220, 16, 229, 172, 58, 230, 58},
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
        WHITE = 7
    };
    static const Tone PIECES[USUAL_COLOURS] = {RED, BLUE, GREEN, YELLOW};
    static const Tone ON_PIECES[USUAL_COLOURS] = {WHITE, WHITE, BLACK, BLACK};
    const Tone none = TONE_DEFAULT;
    Palette palette = {coloured, false, none, none, none, none, none, none, none, {{0}}};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        SeatTones *tones = &palette.seats[colour];
        *tones = (SeatTones){none, none, none, none, none, none, none};
        if (coloured) {
            tones->piece = PIECES[colour];
            tones->on_piece = ON_PIECES[colour];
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
