#include "ai/neural/network.h"

enum {
    WORTH_ENTERED = 10, /* In steps. */
    WORTH_HOME = 20,
};

/* In laps, for the average piece of `team`. */
static float progress(const Position *position, ColourSet team) {
    int steps = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        for (int piece = 0; colour_in(team, colour) && piece < position->pieces; piece++) {
            Step step = position->steps[colour][piece];
            steps += step + (step != STEP_BASE ? WORTH_ENTERED : 0) +
                     (step_in_home(position->board, step) ? WORTH_HOME : 0);
        }
    }
    return (float)steps /
           (float)(board_squares(position->board) * position->pieces * colour_count(team));
}

Chances rough_chances(const Position *position) {
    Chances chances = {0};
    float total = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position_playing(position), colour)) {
            ColourSet team = position_team(position, colour);
            float lead = 1 + progress(position, team);
            chances.of[colour] = lead * lead * lead * lead * lead * lead;
            total += chances.of[colour] / (float)colour_count(team);
        }
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        chances.of[colour] /= total;
    }
    return chances;
}
