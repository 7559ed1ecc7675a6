#include "ai/neural/colour_features.h"

/* The squares that at least so many pieces reach. */
typedef struct {
    Squares one;
    Squares two;
    Squares three;
} Cover;

/* One colour as the others see it. What stands in its way is ignored. */
typedef struct {
    Cover near;
    Cover far;
    Squares trailing;
    Squares entrance;
    Squares held;
    int waiting;
    int on_track;
    int work; /* Left to do, in steps. */
    bool three_tries;
} Outline;

typedef struct {
    const Rules *rules;
    const Position *position;
    ColourSet playing;
    Outline outlines[COLOUR_COUNT];
    int turns_ahead[COLOUR_COUNT]; /* Before the colour's pieces are next played. */
} Survey;

static void cover_add(Cover *cover, Cover more) {
    cover->three |= more.three | (cover->two & more.one) | (cover->one & more.two);
    cover->two |= more.two | (cover->one & more.one);
    cover->one |= more.one;
}

/* Drops what lies past the end of the track, and turns the rest clockwise. */
static Squares turned(Board board, Squares squares, int by) {
    Squares track = ((Squares)1 << board_squares(board)) - 1;
    squares &= track;
    return (squares << by | squares >> (board_squares(board) - by)) & track;
}

static void outline_piece(Outline *outline, Board board, int start, Step step) {
    Squares near = ONE_ROLL << step;
    Squares far = near << DIE_FACES;
    cover_add(&outline->near, (Cover){.one = turned(board, near, start)});
    cover_add(&outline->far, (Cover){.one = turned(board, far, start)});
    outline->trailing |= turned(board, far << DIE_FACES | far << 2 * DIE_FACES, start);
    outline->held |= turned(board, (Squares)1 << (step - STEP_START), start);
    outline->on_track++;
}

static Outline outline_of(const Rules *rules, const Position *position, Colour colour) {
    enum {
        WORK_TO_ENTER = 10,
        WORK_TO_COME_HOME = 8,
    };
    Board board = position->board;
    int start = board_spacing(board) * colour;
    Outline outline = {.three_tries = position_tries(rules, position, colour) > 1};
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[colour][piece];
        if (step_on_track(board, step)) {
            outline_piece(&outline, board, start, step);
        }
        outline.waiting += step == STEP_BASE;
        outline.work += board_first_home(board) + piece - step;
    }
    outline.work +=
        outline.waiting * WORK_TO_ENTER + (outline.waiting + outline.on_track) * WORK_TO_COME_HOME;
    if (outline.waiting > 0) {
        outline.entrance = (Squares)1 << start;
        cover_add(&outline.near, (Cover){.one = outline.entrance});
        cover_add(&outline.far, (Cover){.one = ONE_ROLL << STEP_START << start});
    }
    return outline;
}

/* Narrower towards the end, where each step counts for more. */
static int work_band(int work) {
    enum {
        NARROW = 6,
        WIDE = 16,
        NARROW_BANDS = 9,
    };
    int band = (work + NARROW - 1) / NARROW;
    return band < NARROW_BANDS ? band : NARROW_BANDS + (work - NARROW * (NARROW_BANDS - 1)) / WIDE;
}

/* The squares on which each thing is near, for a piece of `colour`. */
static void find_near(const Survey *survey, Colour colour, ColourSet rivals,
                      Squares near[NEAR_COUNT]) {
    Cover early = {0};
    Cover late = {0};
    Cover far = {0};
    for (ColourSet left = rivals; left != 0; left &= (ColourSet)(left - 1)) {
        Colour rival = colour_first(left);
        const Outline *outline = &survey->outlines[rival];
        cover_add(survey->turns_ahead[rival] < survey->turns_ahead[colour] ? &early : &late,
                  outline->near);
        cover_add(&far, outline->far);
        near[NEAR_TRAILING_HUNTER] |= outline->trailing;
        near[NEAR_ENTRANCE] |= outline->entrance;
        near[NEAR_EAGER_ENTRANCE] |= outline->three_tries ? outline->entrance : 0;
        near[NEAR_PREY] |= outline->held;
    }
    near[NEAR_EARLY_HUNTER] = early.one;
    near[NEAR_TWO_EARLY_HUNTERS] = early.two;
    near[NEAR_THREE_EARLY_HUNTERS] = early.three;
    near[NEAR_LATE_HUNTER] = late.one;
    near[NEAR_TWO_LATE_HUNTERS] = late.two;
    near[NEAR_FAR_HUNTER] = far.one;
    near[NEAR_TWO_FAR_HUNTERS] = far.two;
}

static void add_piece(Features *features, const Survey *survey, Colour colour, Step step,
                      const Squares near[NEAR_COUNT]) {
    Board board = survey->position->board;
    int distance = board_squares(board) - step;
    int first = INPUT_NEAR + distance / DIE_FACES * NEAR_COUNT;
    Square square = step_to_square(board, colour, step);
    features_add(features, INPUT_DISTANCE + distance);
    if (step != STEP_START || survey->rules->value[RULE_START] != START_SAFE) {
        for (int what = 0; what < NEAR_PREY; what++) {
            features_add_if(features, near[what] >> square & 1, first + what);
        }
    }
    Squares ahead = turned(board, ONE_ROLL << step, board_spacing(board) * colour);
    features_add_if(features, (near[NEAR_PREY] & ahead) != 0, first + NEAR_PREY);
}

static void add_pieces(Features *features, const Survey *survey, Colour colour, ColourSet rivals) {
    const Position *position = survey->position;
    Squares near[NEAR_COUNT] = {0};
    find_near(survey, colour, rivals, near);
    int home = ((1 << MAX_PIECES) - 1) >> position->pieces << position->pieces;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[colour][piece];
        if (step_on_track(position->board, step)) {
            add_piece(features, survey, colour, step, near);
        }
        home |= (int)((Squares)1 << step >> board_first_home(position->board));
    }
    features_add(features, INPUT_HOME + home);
    features_add(features, INPUT_WAITING + survey->outlines[colour].waiting);
    features_add_if(features, survey->outlines[colour].three_tries, INPUT_TRIES);
}

/* For each of its colours. */
static int team_work(const Survey *survey, Colour colour) {
    Colour partner = position_partner(survey->position, colour);
    int own = survey->outlines[colour].work;
    return partner == COLOUR_NONE ? own : (own + survey->outlines[partner].work) / 2;
}

static int rival_state(const Outline *outline) {
    return outline->waiting > 0 ? outline->on_track
                                : MAX_PIECES + outline->on_track - (outline->on_track > 0);
}

static void add_others(Features *features, const Survey *survey, Colour colour, ColourSet rivals) {
    Board board = survey->position->board;
    int first_place = board == BOARD_FOUR ? 0 : USUAL_COLOURS - 1;
    int least_work = team_work(survey, colour_first(rivals));
    for (ColourSet left = rivals; left != 0; left &= (ColourSet)(left - 1)) {
        Colour rival = colour_first(left);
        int place = rival - colour - 1 + (rival < colour ? board_colour_count(board) : 0);
        features_add(features, INPUT_RIVAL + (first_place + place) * RIVAL_STATES +
                                   rival_state(&survey->outlines[rival]));
        int work = team_work(survey, rival);
        least_work = work < least_work ? work : least_work;
    }
    features_add(features, INPUT_LEADER_WORK + work_band(least_work));
    Colour partner = position_partner(survey->position, colour);
    if (partner != COLOUR_NONE) {
        features_add(features, INPUT_PARTNER_WORK + work_band(survey->outlines[partner].work));
    }
}

static void add_game(Features *features, const Survey *survey, Colour colour) {
    const Position *position = survey->position;
    int turns_ahead = survey->turns_ahead[colour];
    features_add(features, INPUT_TURNS_AHEAD + turns_ahead);
    features_add_if(features, turns_ahead == 0 && position->missed > 0,
                    INPUT_MISSED + position->missed - 1);
    features_add(features, INPUT_GAME + colour_features_output(position));
    features_add_if(features, position->pieces < MAX_PIECES, INPUT_PIECES + position->pieces - 1);
    features_add_rules(features, INPUT_RULES, survey->rules);
}

/* A colour that is home has its partner's place in the order, since it plays those pieces. */
static void order_turns(Survey *survey) {
    const Position *position = survey->position;
    ColourSet ordered = 0;
    Colour seat = position->turn;
    for (int turns = 0; ordered != survey->playing; turns++) {
        Colour partner = position_partner(position, seat);
        if (!colour_in(ordered, seat)) {
            survey->turns_ahead[seat] = turns;
            ordered |= colour_bit(seat);
        }
        if (partner != COLOUR_NONE && !colour_in(ordered, partner) &&
            (survey->outlines[seat].work == 0 || survey->outlines[partner].work == 0)) {
            survey->turns_ahead[partner] = turns;
            ordered |= colour_bit(partner);
        }
        seat = colour_after(survey->playing, seat);
    }
}

ColourSet colour_features_of(const Rules *rules, const Position *position,
                             Features features[restrict COLOUR_COUNT]) {
    Survey survey = {.rules = rules, .position = position, .playing = position_playing(position)};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(survey.playing, colour)) {
            survey.outlines[colour] = outline_of(rules, position, colour);
        }
    }
    order_turns(&survey);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(survey.playing, colour)) {
            ColourSet rivals = survey.playing & (ColourSet)~position_team(position, colour);
            features[colour].count = 0;
            add_pieces(&features[colour], &survey, colour, rivals);
            add_others(&features[colour], &survey, colour, rivals);
            add_game(&features[colour], &survey, colour);
        }
    }
    return survey.playing;
}
