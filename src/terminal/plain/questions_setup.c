/* Setting up a game, one question at a time. */
#include "ai/bots/bots.h"
#include "present/text/narration.h"
#include "terminal/common/length_words.h"
#include "terminal/common/setup_edit.h"
#include "terminal/common/team_words.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/words.h"

/* What a seat's numbered options are: nobody, then the bots' levels. */
enum {
    OPTION_NOBODY = 1,
    OPTION_FIRST_BOT,
    OPTION_LAST = OPTION_NOBODY + BOT_LEVEL_COUNT,
};

static Seat seat_of_option(size_t option) {
    return option == OPTION_NOBODY ? (Seat){0} : player_bot_seat((Bot)(option - OPTION_FIRST_BOT));
}

static Text seat_words(Language language, const Seat *seat) {
    return seat->kind == SEAT_EMPTY ? text_of(tr(language, "nobody"))
                                    : narrate_seat(language, seat);
}

/* Says why, if `answer` is no seat. */
static bool read_seat(const Console *console, const char *answer, Seat *seat) {
    size_t option = 0;
    if (typed_number(answer, &option)) {
        if (option < OPTION_NOBODY || option > OPTION_LAST) {
            console_tell(console, N_("That is not one of the choices."));
            return false;
        }
        *seat = seat_of_option(option);
        return true;
    }
    Seat typed;
    Bot bot = BOT_EASY;
    Problem problem;
    if (!seat_read(answer, &typed, &problem) ||
        (typed.kind == SEAT_BOT && !bot_find(typed.name, &bot, &problem))) {
        console_say(console, describe_problem(console_language(console), NULL, &problem).text);
        return false;
    }
    *seat = typed;
    return true;
}

static bool ask_seat(Console *console, Colour colour, Seat *seat) {
    Language language = console_language(console);
    Text question = SAY(language, "Who plays {colour}? Enter keeps: {seat}.", "colour",
                        narrate_colour(language, colour), "seat", seat_words(language, seat).text);
    Text answer;
    while (console_ask(console, question.text, &answer) && typed_word(answer.text) != TYPED_QUIT) {
        if (answer.text[0] == '\0' || read_seat(console, answer.text, seat)) {
            return true;
        }
    }
    return false;
}

/* Scripts pipe their answers in a fixed order, so only a terminal is offered a fifth seat. */
static bool is_offered(const Console *console, const Setup *setup, Colour colour) {
    int on_board = board_colour_count(board_for(setup_seats(setup)));
    return colour < on_board || (colour == on_board && console->input_is_terminal);
}

static bool ask_each_seat(Console *console, Setup *setup) {
    for (Colour colour = 0; colour < COLOUR_COUNT && is_offered(console, setup, colour); colour++) {
        if (!colour_in(board_colours(rules_board(&setup->rules)), colour) &&
            colour == COLOUR_PURPLE) {
            console_tell(console, N_("A fifth player turns the board over, to the one for six."));
        }
        if (!ask_seat(console, colour, &setup->seats[colour])) {
            return false;
        }
    }
    return true;
}

static bool ask_teams(Console *console, Setup *setup) {
    Language language = console_language(console);
    bool teams = rules_have_teams(&setup->rules);
    if (console->input_is_terminal &&
        !ask_yes_or_no(console, tr(language, "In teams, with partners sitting opposite?"),
                       &teams)) {
        return false;
    }
    setup_switch_teams(setup, teams);
    if (teams) {
        console_say(console, team_words(language, &setup->rules, setup->seats).text);
    }
    return true;
}

static bool ask_seats(Console *console, Setup *setup) {
    Language language = console_language(console);
    console_tell(console, N_("For each colour, type a player's name, or one of these numbers:"));
    for (size_t option = OPTION_NOBODY; option <= OPTION_LAST; option++) {
        Seat seat = seat_of_option(option);
        Text words = seat_words(language, &seat);
        if (seat.kind == SEAT_BOT) {
            text_append(&words, ". ", narrate_level_manner(language, seat.name));
        }
        say_option(console, option, words.text);
    }
    for (int usual_pieces = MAX_PIECES;;) {
        ColourSet before = setup_seats(setup);
        if (!ask_each_seat(console, setup)) {
            return false;
        }
        setup_follow_seats(setup, before, &usual_pieces);
        if (!ask_teams(console, setup)) {
            return false;
        }
        Problem problem;
        if (setup_check(setup, &problem)) {
            return true;
        }
        console_say(console, describe_problem(language, NULL, &problem).text);
    }
}

static bool ask_rule(Console *console, Rule rule, Rules *rules) {
    Language language = console_language(console);
    console_say(console, text_format("%s:", rulebook_rule_name(language, rule)).text);
    int count = rule_value_count(rule);
    for (int value = 0; value < count; value++) {
        Text option = text_format("%s. %s", rulebook_value_name(language, rule, value),
                                  rulebook_value_meaning(language, rule, value));
        say_option(console, (size_t)value + 1, option.text);
    }
    size_t number = (size_t)rules->value[rule] + 1;
    if (!ask_number(console, tr(language, "How do you play it?"), (size_t)count, &number)) {
        return false;
    }
    rules->value[rule] = (uint8_t)(number - 1);
    return true;
}

static bool ask_rules(Console *console, Rules *rules) {
    Language language = console_language(console);
    console_say(console, describe_rules(language, rules).text);
    bool change = false;
    if (!ask_yes_or_no(console, tr(language, "Change the house rules?"), &change)) {
        return false;
    }
    for (Rule rule = 0; change && rule < HOUSE_RULE_COUNT; rule++) {
        if (!ask_rule(console, rule, rules)) {
            return false;
        }
    }
    return true;
}

/* The last option leaves the pieces to a later question, and `*chosen_pieces` as it is. */
static bool ask_length(Console *console, Setup *setup, int *chosen_pieces) {
    Language language = console_language(console);
    size_t last = (size_t)lengths_offered(setup) + 1;
    for (size_t option = 1; option < last; option++) {
        Text words = length_words(console->player, setup, (Length)(option - 1));
        text_append(&words, ". ", length_meaning(language, setup, (Length)(option - 1)));
        say_option(console, option, words.text);
    }
    say_option(console, last, tr(language, "Your own"));
    size_t number = length_of(setup) == LENGTH_OTHER ? last : (size_t)length_of(setup) + 1;
    if (!ask_number(console, tr(language, "How long a game?"), last, &number)) {
        return false;
    }
    if (number != last) {
        *setup = length_apply(setup, (Length)(number - 1));
        *chosen_pieces = setup->pieces;
    }
    return true;
}

static bool ask_pieces(Console *console, Setup *setup) {
    Language language = console_language(console);
    size_t pieces = (size_t)setup->pieces;
    if (rules_board(&setup->rules) != BOARD_FOUR) {
        console_say(console, pieces_advice(language, setup));
    }
    if (!ask_number(console, tr(language, "How many pieces each? Fewer make a shorter game."),
                    MAX_PIECES, &pieces)) {
        return false;
    }
    setup->pieces = (int)pieces;
    return true;
}

static bool ask_handicap(Console *console, Setup *setup, Colour colour) {
    Text player = describe_player(console_language(console), setup->seats, colour);
    size_t number = (size_t)setup->handicaps.of[colour] + 1;
    if (!ask_number(console, text_format("%s?", player.text).text, HANDICAP_COUNT, &number)) {
        return false;
    }
    setup->handicaps.of[colour] = (uint8_t)(number - 1);
    return true;
}

static bool ask_handicaps(Console *console, Setup *setup) {
    Language language = console_language(console);
    bool wanted = !handicaps_are_none(&setup->handicaps);
    if (!ask_yes_or_no(console, tr(language, "A better start for a small child?"), &wanted)) {
        return false;
    }
    if (!wanted) {
        setup->handicaps = (Handicaps){0};
        return true;
    }
    for (Handicap handicap = 0; handicap < HANDICAP_COUNT; handicap++) {
        say_option(console, (size_t)handicap + 1, rulebook_handicap(language, handicap));
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind != SEAT_EMPTY && !ask_handicap(console, setup, colour)) {
            return false;
        }
    }
    return true;
}

bool ask_setup(Console *console, Setup *setup) {
    Language language = console_language(console);
    bool real_die = console->player->settings.real_die;
    for (bool start = false; !start;) {
        /* Scripts pipe their answers in a fixed order, which has no length or handicap. */
        int chosen_pieces = 0; /* Asked for again if the seats change them. */
        if ((console->input_is_terminal && !ask_length(console, setup, &chosen_pieces)) ||
            !ask_seats(console, setup) || !ask_rules(console, &setup->rules) ||
            (setup->pieces != chosen_pieces && !ask_pieces(console, setup)) ||
            !ask_yes_or_no(console,
                           tr(language, "A head start, with one piece each already on START?"),
                           &setup->head_start) ||
            (console->input_is_terminal && !ask_handicaps(console, setup)) ||
            !ask_yes_or_no(console,
                           tr(language, "Will you throw a real die, and type in what it shows?"),
                           &real_die)) {
            return false;
        }
        size_t minutes = (size_t)player_minutes(console->player, setup);
        console_say(console, tr_count(language, "This game will take about {count} minute.",
                                      "This game will take about {count} minutes.", minutes)
                                 .text);
        start = true;
        if (!ask_yes_or_no(console, tr(language, "Shall we start?"), &start)) {
            return false;
        }
    }
    console->player->settings.real_die = real_die;
    return true;
}
