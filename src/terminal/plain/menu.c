/* The menu. Each of its entries returns whether to show the menu again. */
#include "present/text/narration.h"
#include "terminal/common/front_end.h"
#include "terminal/common/open_record.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/game.h"
#include "terminal/plain/plain.h"
#include "terminal/plain/questions.h"

#include <stdlib.h>

/* The numbers never shift, so that they can be learnt and scripted. */
typedef enum {
    ENTRY_QUICK = 1,
    ENTRY_CONTINUE,
    ENTRY_SETUP,
    ENTRY_WATCH,
    ENTRY_RULES,
    ENTRY_LANGUAGE,
    ENTRY_QUIT,
    ENTRY_BROWSER,
    ENTRY_HISTORY,
    ENTRY_LAST = ENTRY_HISTORY,
} MenuEntry;

static bool play_and_close(Console *console, Match *match) {
    console_say(console, "");
    bool stays = plain_play_match(console, match);
    match_close(match);
    return stays;
}

static bool play_new(Console *console, const Setup *setup, const MatchOptions *options) {
    Match match;
    Problem problem;
    if (!saved_match_start(&match, setup, options, &problem)) {
        console_warn(
            console,
            describe_problem(console_language(console), options->record_path, &problem).text);
        return true;
    }
    return play_and_close(console, &match);
}

static bool play_with_chosen_die(Console *console, const Setup *setup, MatchOptions options) {
    if (options.dice == DICE_USUAL && console->player->settings.real_die) {
        options.dice = DICE_REAL;
    }
    return play_new(console, setup, &options);
}

static bool set_up_and_play(Console *console, const MatchOptions *options) {
    Setup setup = player_setup(console->player);
    if (!ask_setup(console, &setup)) {
        return !console->input_ended;
    }
    player_remember_setup(console->player, &setup);
    console_show_warning(console);
    return play_with_chosen_die(console, &setup, *options);
}

static Text describe_save(Language language, const char *path) {
    Record record = {0};
    Problem problem;
    if (!save_read(path, &record, &problem)) {
        return text_problem(language, path, &problem);
    }
    Text line = describe_players(language, record.seats);
    text_append(
        &line, ". ",
        tr_count(language, "{count} roll so far.", "{count} rolls so far.", record.roll_count)
            .text);
    record_free(&record);
    return line;
}

static bool continue_game(Console *console, const SaveList *saves, const MatchOptions *options) {
    Language language = console_language(console);
    size_t count = (size_t)saves->count;
    if (count == 0) {
        console_tell(console, N_("There is no unfinished game to continue."));
        return true;
    }
    size_t number = 1;
    if (count > 1) {
        for (size_t i = 0; i < count; i++) {
            say_option(console, i + 1, describe_save(language, saves->unfinished[i].text).text);
        }
        if (!ask_number(console, tr(language, "Which game? The newest is first."), count,
                        &number)) {
            return !console->input_ended;
        }
    }
    const char *path = saves->unfinished[number - 1].text;
    Match match;
    Problem problem;
    if (!open_record_to_play(console->player, path, options, &match, &problem)) {
        console_warn(console, describe_problem(language, path, &problem).text);
        return true;
    }
    console_show_warning(console);
    return play_and_close(console, &match);
}

static void say_entries(const Console *console, const SaveList *saves) {
    Language language = console_language(console);
    Setup setup = player_setup(console->player);
    Text players = describe_players(language, setup.seats);
    say_option(console, ENTRY_QUICK,
               SAY(language, "New game: {players}", "players", players.text).text);
    Text unfinished = saves->count == 0 ? text_of(tr(language, "no unfinished game"))
                                        : describe_save(language, saves->unfinished[0].text);
    say_option(console, ENTRY_CONTINUE,
               SAY(language, "Continue: {game}", "game", unfinished.text).text);
    say_option(console, ENTRY_SETUP, tr(language, "Choose players and rules"));
    say_option(console, ENTRY_WATCH, tr(language, "Watch the bots play"));
    say_option(console, ENTRY_RULES, tr(language, "Read the rules"));
    /* In both languages, for someone who cannot read the present one. */
    say_option(console, ENTRY_LANGUAGE, tr(language, "Language (jezik)"));
    say_option(console, ENTRY_QUIT, tr(language, "Quit"));
    say_option(console, ENTRY_BROWSER, tr(language, "Play in the browser"));
    say_option(console, ENTRY_HISTORY, tr(language, "Past games"));
}

static MenuEntry ask_entry(Console *console) {
    size_t number = ENTRY_QUICK;
    const char *question = tr(console_language(console), "What will it be?");
    return ask_number(console, question, ENTRY_LAST, &number) ? (MenuEntry)number : ENTRY_QUIT;
}

static bool follow_entry(Console *console, MenuEntry entry, const SaveList *saves,
                         const MatchOptions *options) {
    Language language = console_language(console);
    Setup setup = entry == ENTRY_WATCH ? player_bots_setup() : player_setup(console->player);
    switch (entry) {
    case ENTRY_QUICK:
        return play_with_chosen_die(console, &setup, *options);
    case ENTRY_CONTINUE:
        return continue_game(console, saves, options);
    case ENTRY_SETUP:
        return set_up_and_play(console, options);
    case ENTRY_WATCH:
        return play_new(console, &setup, options);
    case ENTRY_RULES:
        rulebook_page(language, NULL, NULL, console_say_paragraph, console);
        return true;
    case ENTRY_LANGUAGE:
        return ask_language(console) || !console->input_ended;
    case ENTRY_HISTORY:
        plain_history(console->player);
        return true;
    case ENTRY_QUIT:
    case ENTRY_BROWSER:
        break;
    }
    return false;
}

int plain_menu(Player *player, const MatchOptions *options) {
    Console console = console_open(player);
    console_say(&console, narrate_title(player->language));
    int damaged_told = 0;
    SaveList saves;
    MenuEntry entry;
    do {
        save_list(&saves);
        if (saves.damaged_count > damaged_told) {
            console_warn(&console, player_damaged_saves(player, &saves).text);
        }
        damaged_told = saves.damaged_count;
        console_say(&console, "");
        say_entries(&console, &saves);
        entry = ask_entry(&console);
    } while (follow_entry(&console, entry, &saves, options));
    return entry == ENTRY_BROWSER ? MENU_TO_BROWSER : EXIT_SUCCESS;
}
