#include "core/rules/notation.h"
#include "core/rules/position.h"

#include <stdio.h>

static bool check_steps(const Position *position, Colour colour, Problem *problem) {
    const Step *steps = position->steps[colour];
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = steps[piece];
        char number[4];
        snprintf(number, sizeof number, "%d", step);
        if (step > position_last_step(position)) {
            char last[4];
            snprintf(last, sizeof last, "%d", position_last_step(position));
            return problem_expected(problem, N_("step {found} is past the end of home, {expected}"),
                                    number, last);
        }
        bool on_own = step != STEP_BASE && piece > 0 && steps[piece - 1] == step;
        bool on_other = step_on_track(step) &&
                        position_occupant(position, step_to_square(colour, step)) != colour;
        if (on_own || on_other) {
            return problem_expected(problem,
                                    N_("two pieces are on one square, step {found} of {expected}"),
                                    number, colour_word(colour));
        }
    }
    return true;
}

static bool check_done(const Rules *rules, const Position *position, Problem *problem) {
    ColourSet in_home = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (position_in_home(position, colour) == position->pieces) {
            in_home |= colour_bit(colour);
        }
    }
    ColourSet done = position->seats & (ColourSet)~position_playing(position);
    if (done != in_home || colour_count(done) != position->done_count) {
        return problem_set(problem,
                           N_("done= must list exactly the seats with all their pieces in home"));
    }
    bool for_places = rules->value[RULE_FINISH] == FINISH_PLACES;
    if (position->done_count > (for_places ? colour_count(position->seats) - 1 : 1)) {
        return problem_set(problem, N_("the game ends before so many seats have finished"));
    }
    return true;
}

static bool check_turn(const Rules *rules, const Position *position, Problem *problem) {
    if (position_is_over(position)) {
        if (!position_is_decided(rules, position)) {
            return problem_set(problem, N_("the game is not over, so turn= must say who rolls"));
        }
    } else if (!colour_in(position_playing(position), position->turn)) {
        return problem_found(problem, N_("{found} is not playing, so it cannot have the turn"),
                             colour_word(position->turn));
    } else if (position_is_decided(rules, position)) {
        return problem_set(problem, N_("the game is over, so nobody has the turn"));
    }
    if (position->missed > 0 && position_tries_left(rules, position) <= 0) {
        return problem_set(problem, N_("missed= can be 1 or 2, and only with three tries"));
    }
    return true;
}

static bool check_returned(const Rules *rules, const Position *position, Problem *problem) {
    if (position->returned != 0 && rules->value[RULE_TRIES] != TRIES_OPENING) {
        return problem_set(problem, N_("returned= belongs to the rule tries=opening"));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        bool all_in_base = colour_in(position->seats, colour) &&
                           position_in_base(position, colour) == position->pieces;
        if (colour_in(position->returned, colour) && !all_in_base) {
            return problem_found(
                problem, N_("returned= lists {found}, whose pieces are not all in its base"),
                colour_word(colour));
        }
    }
    return true;
}

bool position_check(const Rules *rules, const Position *position, Problem *problem) {
    if (colour_count(position->seats) < MIN_SEATS) {
        return problem_set(problem, N_("a game needs at least two seats"));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour) && !check_steps(position, colour, problem)) {
            return false;
        }
    }
    return check_done(rules, position, problem) && check_returned(rules, position, problem) &&
           check_turn(rules, position, problem);
}
