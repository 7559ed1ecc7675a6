/* Who has finished, who has won, and how the others stand. */
#include "core/rules/position.h"

/* The seats that are not among the first `count` to have finished. */
static ColourSet unfinished_after(const Position *position, int count) {
    ColourSet left = position->seats;
    for (int i = 0; i < count; i++) {
        left &= (ColourSet)~colour_bit(position->done[i]);
    }
    return left;
}

ColourSet position_unfinished(const Position *position) {
    return unfinished_after(position, position->done_count);
}

ColourSet position_playing(const Position *position) {
    ColourSet playing = position_unfinished(position);
    for (int i = 0; position->teams && i < position->done_count; i++) {
        ColourSet team = position_team(position, position->done[i]);
        playing |= (playing & team) != 0 ? team : 0;
    }
    return playing;
}

ColourSet position_finishers(const Position *position, int place) {
    for (int i = 0; i < position->done_count; i++) {
        ColourSet team = position_team(position, position->done[i]);
        if ((unfinished_after(position, i + 1) & team) == 0 && --place == 0) {
            return team;
        }
    }
    return 0;
}

bool position_is_decided(const Rules *rules, const Position *position) {
    if (position->done_count == 0) {
        return false;
    }
    ColourSet playing = position_playing(position);
    if (rules->value[RULE_FINISH] == FINISH_PLACES) {
        return playing == 0 || playing == position_team(position, colour_first(playing));
    }
    return playing != position->seats;
}

/* Of a seat or team. Higher is better, and the weights only keep the three criteria apart. */
static int standing(const Position *position, ColourSet team) {
    enum {
        PER_PIECE_IN_HOME = 1000,
        PER_PLACE = 10000
    };
    int score = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        for (int piece = 0; colour_in(team, colour) && piece < position->pieces; piece++) {
            Step step = position->steps[colour][piece];
            score += step + (step_in_home(position->board, step) ? PER_PIECE_IN_HOME : 0);
        }
    }
    for (int place = 1; place <= position->done_count; place++) {
        if (position_finishers(position, place) == team) {
            score += PER_PLACE * (COLOUR_COUNT + 1 - place);
        }
    }
    return score;
}

void position_places(const Position *position, int places[COLOUR_COUNT]) {
    int standings[COLOUR_COUNT] = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour)) {
            standings[colour] = standing(position, position_team(position, colour));
        }
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        int ahead = 0;
        for (Colour other = 0; other < COLOUR_COUNT; other++) {
            ahead += standings[other] > standings[colour];
        }
        int teams_ahead = position->teams ? ahead / 2 : ahead;
        places[colour] = colour_in(position->seats, colour) ? 1 + teams_ahead : 0;
    }
}
