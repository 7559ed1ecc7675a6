#include "terminal/common/player.h"

#include "ai/bots/bots.h"
#include "ai/bots/game_length.h"
#include "base/utf8.h"
#include "present/text/display.h"
#include "present/text/invocation.h"
#include "present/text/narration.h"

#include <stdio.h>

static void warn(Player *player, const Problem *problem) {
    player->warning = text_problem(player->language, settings_path().text, problem);
    player->warned = true;
}

void player_load(Player *player) {
    *player = (Player){.unicode = display_use_locale(), .language = language_from_environment()};
    Problem problem;
    bool loaded = settings_load(&player->settings, &problem);
    player->pace = player->settings.pace;
    language_from_code(player->settings.language, &player->language);
    if (!loaded) {
        warn(player, &problem);
    }
}

void player_remember(Player *player) {
    Problem problem;
    if (!settings_save(&player->settings, &problem) && !player->warned) {
        warn(player, &problem);
    }
}

Text player_damaged_saves(const Player *player, const SaveList *saves) {
    Language language = player->language;
    Text line = tr_count(language, "{count} saved game cannot be read, and is left as it is.",
                         "{count} saved games cannot be read, and are left as they are.",
                         (size_t)saves->damaged_count);
    text_append(&line, " ", text_problem(language, saves->damaged.text, &saves->damage).text);
    return line;
}

Text player_parting(const Player *player, const Match *match) {
    Language language = player->language;
    if (match->unsaved) {
        return text_format(
            "%s\n%s", tr(language, "The latest rolls could not be saved."),
            text_problem(language, save_path(match->save), &match->save_problem).text);
    }
    Text path;
    utf8_copy_printable(path.text, sizeof path.text, save_path(match->save));
    Text parting = SAY(language, "The game is saved in {file}", "file", path.text);
    if (match_wait(match) != WAIT_OVER) {
        text_append(&parting, "\n",
                    SAY(language,
                        "To go on with it, choose Continue in the menu, or run: {command}",
                        "command", invocation_line("resume").text)
                        .text);
    }
    return parting;
}

const char *player_letter(const Player *player, Colour colour) {
    /* In ASCII the Serbian letters for green and yellow would be the same. */
    return narrate_letter(player->unicode ? player->language : LANGUAGE_ENGLISH, colour);
}

Seat player_bot_seat(Bot bot) {
    Seat seat = {.kind = SEAT_BOT};
    snprintf(seat.name, sizeof seat.name, "%s", bot_name(bot));
    return seat;
}

Seat player_unnamed_seat(const Player *player, int number) {
    Seat seat = {.kind = SEAT_PERSON};
    Text name = number > 1 ? SAY(player->language, "Player {number}", "number",
                                 text_number((size_t)number).text)
                           : text_of(tr(player->language, "Player"));
    snprintf(seat.name, sizeof seat.name, "%.*s", SEAT_NAME_SIZE - 1, name.text);
    return seat;
}

Setup player_setup(const Player *player) {
    if (setup_seats(&player->settings.setup) != 0) {
        return player->settings.setup;
    }
    Setup setup = setup_default();
    for (Colour colour = 0; colour < board_colour_count(rules_board(&setup.rules)); colour++) {
        setup.seats[colour] = player_bot_seat(BOT_EASY);
    }
    setup.seats[COLOUR_RED] = player_unnamed_seat(player, 1);
    return setup;
}

static int count_people(const Setup *setup) {
    int people = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        people += setup->seats[colour].kind == SEAT_PERSON;
    }
    return people;
}

void player_remember_setup(Player *player, const Setup *setup) {
    if (count_people(setup) > 0 && !setup->has_position) {
        player->settings.setup = *setup;
        player->settings.setup.first = COLOUR_NONE;
        player_remember(player);
    }
}

Setup player_bots_setup(void) {
    /* Without the expert, whose thinking would be felt at the instant pace. */
    static const Bot WATCHED[USUAL_COLOURS] = {BOT_EASY, BOT_MEDIUM, BOT_HARD, BOT_MEDIUM};
    Setup setup = setup_default();
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        setup.seats[colour] = player_bot_seat(WATCHED[colour]);
    }
    return setup;
}

int player_minutes(const Player *player, const Setup *setup) {
    /* What a roll takes to show at each pace, and a guess at what a person adds to it. */
    static const int SHOWING_MS[PACE_COUNT] = {2200, 1200, 550, 0};
    enum {
        THINKING_MS = 2000,
        MINUTE_MS = 60000
    };
    Position start = setup_position(setup);
    int per_roll =
        SHOWING_MS[player->pace] + THINKING_MS * count_people(setup) / colour_count(start.seats);
    int minutes = (estimate_rolls(&setup->rules, &start) * per_roll + MINUTE_MS / 2) / MINUTE_MS;
    return minutes > 1 ? minutes : 1;
}
