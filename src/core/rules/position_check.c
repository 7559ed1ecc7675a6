#include "core/rules/notation.h"
#include "core/rules/position.h"

#include <stdio.h>

/* Each piece is named as in the notation, "red=15", so that a front end can point at it. */
static bool refuse_clash(Problem *problem, Colour first, Step first_step, Colour second,
                         Step second_step) {
    char names[2][sizeof "yellow=255"];
    snprintf(names[0], sizeof names[0], "%s=%d", colour_word(first), first_step);
    snprintf(names[1], sizeof names[1], "%s=%d", colour_word(second), second_step);
    return problem_expected(problem, N_("two pieces are on one square: {found} and {expected}"),
                            names[0], names[1]);
}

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
        if (step != STEP_BASE && piece > 0 && steps[piece - 1] == step) {
            return refuse_clash(problem, colour, step, colour, step);
        }
        if (step_on_track(position->board, step)) {
            Square square = step_to_square(position->board, colour, step);
            Colour other = position_occupant(position, square);
            if (other != colour) {
                return refuse_clash(problem, other, square_to_step(position->board, other, square),
                                    colour, step);
            }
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
    ColourSet done = position->seats & (ColourSet)~position_unfinished(position);
    if (done != in_home || colour_count(done) != position->done_count) {
        return problem_set(problem,
                           N_("done= must list exactly the seats with all their pieces in home"));
    }
    Position before_last = *position;
    if (before_last.done_count > 0) {
        before_last.done_count--;
    }
    if (position_is_decided(rules, &before_last)) {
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

static bool check_teams(Board board, ColourSet seats, Problem *problem) {
    for (Colour colour = 0; colour < board_colour_count(board); colour++) {
        Colour partner = board_opposite(board, colour);
        if (colour_in(seats, colour) && !colour_in(seats, partner)) {
            return problem_expected(problem, N_("in teams, {found} needs its partner, {expected}"),
                                    colour_word(colour), colour_word(partner));
        }
    }
    return colour_count(seats) >= 2 * MIN_SEATS ||
           problem_set(problem, N_("a game of teams needs at least two teams"));
}

bool position_check_seats(const Rules *rules, ColourSet seats, Problem *problem) {
    if (colour_count(seats) < MIN_SEATS) {
        return problem_set(problem, N_("a game needs at least two seats"));
    }
    Colour outside = colour_first(seats & (ColourSet)~board_colours(rules_board(rules)));
    if (outside != COLOUR_NONE) {
        return problem_found(problem, N_("{found} plays only on the larger board, board=six"),
                             colour_word(outside));
    }
    return !rules_have_teams(rules) || check_teams(rules_board(rules), seats, problem);
}

bool position_check(const Rules *rules, const Position *position, Problem *problem) {
    if (!position_check_seats(rules, position->seats, problem)) {
        return false;
    }
    if (position->board != rules_board(rules) || position->teams != rules_have_teams(rules)) {
        return problem_set(problem, N_("the position is for another board, or other teams"));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour) && !check_steps(position, colour, problem)) {
            return false;
        }
    }
    return check_done(rules, position, problem) && check_returned(rules, position, problem) &&
           check_turn(rules, position, problem);
}
