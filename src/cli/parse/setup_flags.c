#include "cli/parse/setup_flags.h"

#include "ai/bots/bots.h"
#include "cli/parse/suggest.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"
#include "terminal/common/player.h"

#include <string.h>

static FlagId seat_flag(Colour colour) {
    return (FlagId)(FLAG_RED + colour);
}

static bool blame(FlagId id, Mistake *mistake) {
    mistake->flag = FLAGS[id].name;
    return false;
}

bool setup_flags_name_seats(const Arguments *arguments) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (arguments_has(arguments, seat_flag(colour))) {
            return true;
        }
    }
    return false;
}

/* The reader's problem names the unknown key, or key=value, and lists what could stand there. */
static Text suggest_rule(const Problem *problem) {
    const char *equals = strchr(problem->found, '=');
    if (equals == NULL) {
        return suggest(problem->found, problem->expected);
    }
    Text value = suggest(equals + 1, problem->expected);
    if (value.text[0] == '\0') {
        return value;
    }
    return text_format("%.*s=%s", (int)(equals - problem->found), problem->found, value.text);
}

bool setup_flags_read_variant(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    const char *rules = arguments->values[FLAG_RULES];
    if (rules != NULL && !notation_read_rules(rules, &setup->rules, &mistake->problem)) {
        mistake->suggestion = suggest_rule(&mistake->problem);
        return blame(FLAG_RULES, mistake);
    }
    uint64_t pieces = (uint64_t)setup->pieces;
    if (!values_read_number(arguments, FLAG_PIECES, 1, MAX_PIECES, &pieces, mistake)) {
        return false;
    }
    setup->pieces = (int)pieces;
    setup->head_start = setup->head_start || arguments_has(arguments, FLAG_HEAD_START);
    return true;
}

static bool read_seat(const char *value, Seat *seat, Mistake *mistake) {
    if (!seat_read(value, seat, &mistake->problem)) {
        return false;
    }
    if (seat->kind != SEAT_BOT) {
        return true;
    }
    Bot bot = BOT_EASY;
    if (bot_find(seat->name, &bot, &mistake->problem)) {
        *seat = player_bot_seat(bot);
        return true;
    }
    Text name = suggest(seat->name, mistake->problem.expected);
    if (name.text[0] != '\0') {
        mistake->suggestion = text_format("bot:%s", name.text);
    }
    return false;
}

static bool read_seats(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *value = arguments->values[seat_flag(colour)];
        if (value != NULL && !read_seat(value, &setup->seats[colour], mistake)) {
            return blame(seat_flag(colour), mistake);
        }
    }
    return true;
}

static bool read_first(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    const char *value = arguments->values[FLAG_FIRST];
    return value == NULL || notation_read_colour(value, &setup->first, &mistake->problem) ||
           values_refuse_choice(arguments, FLAG_FIRST, mistake);
}

/* The flag that says something other than the position does, or FLAG_COUNT. */
static FlagId find_contradiction(const Arguments *arguments, const Setup *setup) {
    const Position *position = &setup->position;
    if (arguments_has(arguments, FLAG_PIECES) && setup->pieces != position->pieces) {
        return FLAG_PIECES;
    }
    if (setup->first != COLOUR_NONE && setup->first != position->turn) {
        return FLAG_FIRST;
    }
    Position opening = position_opening_under(&setup->rules, position->seats, position->pieces,
                                              true, position->turn);
    if (setup->head_start && !position_equal(&opening, position)) {
        return FLAG_HEAD_START;
    }
    if (arguments_has(arguments, FLAG_HANDICAP)) {
        return FLAG_HANDICAP;
    }
    return FLAG_COUNT;
}

static bool read_position(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    const char *value = arguments->values[FLAG_POSITION];
    if (value == NULL) {
        return true;
    }
    if (!notation_read_position(value, &setup->rules, &setup->position, &mistake->problem)) {
        return blame(FLAG_POSITION, mistake);
    }
    if (position_is_over(&setup->position)) {
        problem_set(&mistake->problem, N_("the game is already over"));
        return blame(FLAG_POSITION, mistake);
    }
    FlagId other = find_contradiction(arguments, setup);
    if (other != FLAG_COUNT) {
        return problem_found(&mistake->problem,
                             N_("{found} contradicts --position; leave one of them out"),
                             FLAGS[other].name);
    }
    setup->has_position = true;
    return true;
}

/* The usual players if they have just these colours; otherwise the first of them takes the turn. */
static void seat_usual_players(const Setup *usual, Setup *setup) {
    if (setup_seats(usual) == setup->position.seats) {
        memcpy(setup->seats, usual->seats, sizeof setup->seats);
        return;
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (usual->seats[colour].kind == SEAT_PERSON) {
            setup->seats[setup->position.turn] = usual->seats[colour];
            return;
        }
    }
}

/* Easy bots take the rest of a position's seats, or the seat opposite a lone player. */
static void seat_opponents(Setup *setup) {
    ColourSet taken = setup_seats(setup);
    ColourSet wanted = taken;
    if (setup->has_position) {
        wanted = setup->position.seats;
    } else if (colour_count(taken) == 1) {
        wanted = colour_bit(board_opposite(rules_board(&setup->rules), colour_first(taken)));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(wanted, colour) && !colour_in(taken, colour)) {
            setup->seats[colour] = player_bot_seat(BOT_EASY);
        }
    }
}

static bool read_handicaps(const Arguments *arguments, Setup *setup, Mistake *mistake) {
    const char *value = arguments->values[FLAG_HANDICAP];
    if (value == NULL) {
        return true;
    }
    if (!notation_read_handicaps(value, &setup->handicaps, &mistake->problem)) {
        return blame(FLAG_HANDICAP, mistake);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->handicaps.of[colour] != HANDICAP_NONE &&
            !colour_in(setup_seats(setup), colour)) {
            problem_found(&mistake->problem,
                          N_("{found} is not playing, so it cannot have a handicap"),
                          colour_word(colour));
            return blame(FLAG_HANDICAP, mistake);
        }
    }
    return true;
}

/* The same pieces on the same steps, if the set-up's rules allow them there. */
static bool reread_position(Setup *setup, Problem *problem) {
    Notation position = notation_position(&setup->position);
    return !setup->has_position ||
           notation_read_position(position.text, &setup->rules, &setup->position, problem);
}

bool setup_flags_change_rules(const Arguments *arguments, FlagId id, Setup *setup,
                              Mistake *mistake) {
    if (!notation_change_rules(arguments->values[id], &setup->rules, &mistake->problem)) {
        mistake->suggestion = suggest_rule(&mistake->problem);
        return blame(id, mistake);
    }
    return (reread_position(setup, &mistake->problem) && setup_check(setup, &mistake->problem)) ||
           blame(id, mistake);
}

bool setup_flags_read(const Arguments *arguments, const Setup *usual, Setup *setup,
                      Mistake *mistake) {
    bool names_seats = setup_flags_name_seats(arguments);
    *setup = names_seats || arguments_has(arguments, FLAG_POSITION) ? setup_default() : *usual;
    if (!read_seats(arguments, setup, mistake) ||
        !setup_flags_read_variant(arguments, setup, mistake) ||
        !read_first(arguments, setup, mistake)) {
        return false;
    }
    if (!notation_names_board(arguments->values[FLAG_RULES])) {
        rules_fit_board(&setup->rules,
                        setup_seats(setup) | notation_seats_in(arguments->values[FLAG_POSITION]));
    }
    if (!read_position(arguments, setup, mistake)) {
        return false;
    }
    if (setup->has_position && !names_seats) {
        seat_usual_players(usual, setup);
    }
    seat_opponents(setup);
    return read_handicaps(arguments, setup, mistake) && setup_check(setup, &mistake->problem);
}
