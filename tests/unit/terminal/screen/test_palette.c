/* Text on every fill meets WCAG's level AA, with the colours that xterm gives their numbers. */
#include "terminal/screen/palette.h"
#include "unit.h"

#include <math.h>

enum {
    FIRST_OF_CUBE = 16, /* Those before it differ from one terminal to the next. */
    FIRST_GREY = 232,
    TONE_COUNT = 256,
};

static const double LEAST_CONTRAST = 4.5;

static double linear(int channel) {
    double part = channel / 255.0;
    return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4);
}

static double luminance(Tone tone) {
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    assert_in_range(tone, FIRST_OF_CUBE, TONE_COUNT - 1);
    if (tone >= FIRST_GREY) {
        return linear(8 + 10 * (tone - FIRST_GREY));
    }
    int index = tone - FIRST_OF_CUBE;
    return 0.2126 * linear(LEVELS[index / 36]) + 0.7152 * linear(LEVELS[index / 6 % 6]) +
           0.0722 * linear(LEVELS[index % 6]);
}

static double contrast(Tone ink, Tone paper) {
    double ratio = (luminance(ink) + 0.05) / (luminance(paper) + 0.05);
    return ratio >= 1 ? ratio : 1 / ratio;
}

/* 1 if the pair is too faint, so that one run names them all. */
static int faint(Tone ink, Tone paper) {
    double ratio = contrast(ink, paper);
    if (ratio < LEAST_CONTRAST) {
        print_error("%d on %d has a contrast of %.2f\n", ink, paper, ratio);
    }
    return ratio < LEAST_CONTRAST;
}

static int count_faint(Theme theme) {
    Palette palette = palette_for(TONE_COUNT, theme);
    int count = faint(palette.on_square, palette.square);
    count += faint(palette.on_square, palette.marked);
    count += faint(palette.on_square, palette.surface);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const SeatTones *tones = &palette.seats[colour];
        count += faint(tones->on_piece, tones->piece);
        count += faint(tones->on_corner, tones->corner);
        count += faint(palette.on_square, tones->square);
        count += faint(palette.on_square, tones->corner);
        count += faint(palette.on_square, tones->lit);
    }
    return count;
}

TEST(the_measure_gives_the_known_ratios) {
    assert_float_equal(contrast(16, 231), 21.0F, 0.01F);
    assert_float_equal(contrast(243, 231), 4.54F, 0.01F);
    assert_float_equal(contrast(196, 231), 4.0F, 0.01F);
}

TEST(the_light_board_is_readable) {
    assert_int_equal(count_faint(THEME_LIGHT), 0);
}

TEST(the_dark_board_is_readable) {
    assert_int_equal(count_faint(THEME_DARK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_gives_the_known_ratios),
        cmocka_unit_test(the_light_board_is_readable),
        cmocka_unit_test(the_dark_board_is_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
