#include "ai/neural/features.h"

#define WHOLE_TRACK (((Squares)1 << USUAL_SQUARES) - 1)

/* Where a seat could land, ignoring what stands in its way. */
typedef struct {
    Squares once;
    Squares twice; /* With either of two pieces. */
    Squares far;
} Reach;

/* From bits that count a colour's own steps to bits that count squares. */
static Squares to_squares(Colour colour, Squares steps) {
    int start = USUAL_SPACING * colour;
    steps &= WHOLE_TRACK;
    return (steps << start | steps >> (USUAL_SQUARES - start)) & WHOLE_TRACK;
}

/* The other way, with a bit for each step from the base on. */
static uint64_t to_steps(Colour colour, Squares squares) {
    return to_squares((Colour)((USUAL_COLOURS - colour) % USUAL_COLOURS), squares) << STEP_START;
}

static Reach reach_of(const Position *position, Colour colour) {
    const Step *steps = position->steps[colour];
    Reach reach = {0};
    if (steps[0] == STEP_BASE) {
        reach = (Reach){.once = 1, .far = ONE_ROLL << STEP_START};
    }
    for (int piece = 0; piece < position->pieces; piece++) {
        Squares near = steps[piece] == STEP_BASE ? 0 : ONE_ROLL << steps[piece];
        reach.twice |= reach.once & near;
        reach.once |= near;
        reach.far |= near << DIE_FACES;
    }
    return (Reach){to_squares(colour, reach.once), to_squares(colour, reach.twice),
                   to_squares(colour, reach.far)};
}

static void add_threats(Features *features, int first, const Rules *rules, const Position *position,
                        Colour colour, const Reach reaches[USUAL_COLOURS]) {
    Reach enemy = {0};
    for (Colour other = 0; other < USUAL_COLOURS; other++) {
        if (other != colour) {
            enemy.twice |= reaches[other].twice | (enemy.once & reaches[other].once);
            enemy.once |= reaches[other].once;
            enemy.far |= reaches[other].far;
        }
    }
    Colour turn = position->turn;
    Squares next =
        reaches[colour != turn ? turn : colour_after(position_playing(position), turn)].once;
    uint64_t exposed = ~((uint64_t)(rules->value[RULE_START] == START_SAFE) << STEP_START);
    uint64_t by_one = to_steps(colour, enemy.once) & exposed;
    uint64_t by_two = to_steps(colour, enemy.twice) & exposed;
    uint64_t by_next = to_steps(colour, next) & exposed;
    uint64_t from_afar = to_steps(colour, enemy.far) & exposed;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[colour][piece];
        int band = first + (Step)(step - STEP_START) / (USUAL_SQUARES / STEP_BANDS);
        features_add_if(features, by_one >> step & 1, band + FEATURE_THREAT);
        features_add_if(features, by_two >> step & 1, band + FEATURE_TWO_THREATS);
        features_add_if(features, by_next >> step & 1, band + FEATURE_NEXT_THREAT);
        features_add_if(features, from_afar >> step & 1, band + FEATURE_FAR_THREAT);
    }
}

static void add_pieces(Features *features, int first, const Rules *rules, const Position *position,
                       Colour colour) {
    enum {
        FULL_HOME = (1 << MAX_PIECES) - 1,
        DEEPEST = USUAL_LAST_TRACK + MAX_PIECES,
    };
    unsigned home = (unsigned)FULL_HOME >> position->pieces << position->pieces;
    int progress = (MAX_PIECES - position->pieces) * DEEPEST;
    int waiting = 0;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[colour][piece];
        features_add_if(features, step_on_track(BOARD_FOUR, step),
                        first + FEATURE_STEP + step - STEP_START);
        home |= (unsigned)((uint64_t)1 << step >> USUAL_FIRST_HOME);
        waiting += step == STEP_BASE;
        progress += step;
    }
    features_add(features, first + FEATURE_HOME + (int)home);
    features_add(features, first + FEATURE_WAITING + waiting);
    features_add(features,
                 first + FEATURE_PROGRESS + progress * PROGRESS_BANDS / (MAX_PIECES * DEEPEST + 1));
    features_add_if(features, position_tries(rules, position, colour) > 1, first + FEATURE_TRIES);
}

static void add_game(Features *features, const Rules *rules, const Position *position) {
    features_add(features, FEATURE_SEATING + (features->seats >> 1));
    features_add_if(features, position->pieces < MAX_PIECES, FEATURE_PIECES + position->pieces - 1);
    features_add_if(features, position->missed > 0, FEATURE_MISSED + position->missed - 1);
    features_add_rules(features, FEATURE_RULES, rules);
}

void features_of(const Rules *rules, const Position *position, Features *restrict features) {
    ColourSet playing = position_playing(position);
    Reach reaches[USUAL_COLOURS] = {0};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        if (colour_in(playing, colour)) {
            reaches[colour] = reach_of(position, colour);
        }
    }
    features->count = 0;
    features->seats = 0;
    for (Colour seat = 0; seat < USUAL_COLOURS; seat++) {
        Colour colour = (position->turn + seat) % USUAL_COLOURS;
        if (colour_in(playing, colour)) {
            features->seats |= colour_bit(seat);
            add_pieces(features, seat * SEAT_FEATURES, rules, position, colour);
            add_threats(features, seat * SEAT_FEATURES, rules, position, colour, reaches);
        }
    }
    add_game(features, rules, position);
}
