#include "terminal/screen/menu.h"

#include "present/text/narration.h"
#include "present/text/rulebook.h"
#include "terminal/common/open_record.h"
#include "terminal/screen/history.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/play.h"
#include "terminal/screen/setup.h"

enum {
    ROW_CONTINUE,
    ROW_QUICK,
    ROW_SETUP,
    ROW_OTHER_SAVES,
    ROW_WATCH,
    ROW_BROWSER,
    ROW_HISTORY,
    ROW_RULES,
    ROW_LANGUAGE,
    ROW_SETTINGS,
    ROW_QUIT,
};

enum {
    SAVES_OFFERED = 15
};

typedef struct {
    Screen *screen;
    const MatchOptions *options;
    List list;
    SaveList saves;
    Record newest; /* Of the unfinished games, for the board behind "Continue"; or empty. */
    int damaged_told;
    MenuEnd end;
} Menu;

static Text describe_players(Language language, const Seat seats[COLOUR_COUNT]) {
    Text players = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (seats[colour].kind != SEAT_EMPTY) {
            text_append(&players, ", ", narrate_player(language, seats, colour).text);
        }
    }
    return players;
}

static Text describe_record(Language language, const Record *record) {
    Text rolls =
        tr_count(language, "{count} roll so far.", "{count} rolls so far.", record->roll_count);
    return text_format("%s %s.", rolls.text, describe_players(language, record->seats).text);
}

static void find_saves(Menu *menu) {
    save_list(&menu->saves);
    record_free(&menu->newest);
    Problem problem;
    if (menu->saves.count > 0 &&
        !save_read(menu->saves.unfinished[0].text, &menu->newest, &problem)) {
        menu->saves.count = 0;
    }
    if (menu->saves.damaged_count > menu->damaged_told) {
        page_message(menu->screen, player_damaged_saves(menu->screen->player, &menu->saves).text);
    }
    menu->damaged_told = menu->saves.damaged_count;
}

static void play_and_close(Menu *menu, Match *match) {
    Session session = session_of_match(match);
    play_run(menu->screen, &session, N_("Main menu"));
    if (menu->screen->quitting) {
        menu->end.parting = player_parting(menu->screen->player, match);
    } else if (match->unsaved) {
        page_message(menu->screen, player_parting(menu->screen->player, match).text);
    }
    match_close(match);
    menu->list.selected = 0;
}

static void play_new(Menu *menu, const Setup *setup, bool real_die) {
    MatchOptions options = *menu->options;
    if (real_die && options.dice == DICE_USUAL) {
        options.dice = DICE_REAL;
    }
    Match match;
    Problem problem;
    if (saved_match_start(&match, setup, &options, &problem)) {
        play_and_close(menu, &match);
    } else {
        page_message(menu->screen,
                     text_problem(screen_language(menu->screen), NULL, &problem).text);
    }
}

static void resume(Menu *menu, const char *path) {
    Match match;
    Problem problem;
    if (open_record_to_play(menu->screen->player, path, menu->options, &match, &problem)) {
        play_and_close(menu, &match);
    } else {
        page_message(menu->screen,
                     text_problem(screen_language(menu->screen), path, &problem).text);
    }
}

static void choose_save(Menu *menu) {
    Language language = screen_language(menu->screen);
    List list = {0};
    for (int i = 0; i < menu->saves.count && i < SAVES_OFFERED; i++) {
        const char *path = menu->saves.unfinished[i].text;
        Record record = {0};
        Problem problem;
        Text label = save_read(path, &record, &problem) ? describe_record(language, &record)
                                                        : text_problem(language, NULL, &problem);
        list_add(&list, i, label.text)->help = text_of(path);
        record_free(&record);
    }
    Pick pick = {.kind = PICK_NOTHING};
    while (pick.kind == PICK_NOTHING) {
        pick = list_page(menu->screen, &list, tr(language, "Which game? The newest is first."));
    }
    if (pick.kind == PICK_ROW) {
        resume(menu, menu->saves.unfinished[pick.id].text);
    }
}

static void fill(Menu *menu) {
    const Player *player = menu->screen->player;
    Language language = player->language;
    List *list = &menu->list;
    list->count = 0;
    if (menu->saves.count > 0) {
        list_add(list, ROW_CONTINUE, tr(language, "Continue"))->help =
            describe_record(language, &menu->newest);
    }
    Setup setup = player_setup(player);
    Text in_force =
        SAY(language, "In force: {rules}.", "rules", rulebook_summary(language, &setup.rules).text);
    list_add(list, ROW_QUICK, tr(language, "New game"))->help =
        text_format("%s.\n%s", describe_players(language, setup.seats).text, in_force.text);
    list_add(list, ROW_SETUP, tr(language, "Choose players and rules"));
    if (menu->saves.count > 1) {
        list_add(list, ROW_OTHER_SAVES, tr(language, "Other unfinished games"));
    }
    list_add(list, ROW_WATCH, tr(language, "Watch the bots play"));
    list_add(list, ROW_BROWSER, tr(language, "Play in the browser"));
    list_add(list, ROW_HISTORY, tr(language, "Past games"));
    list_add(list, ROW_RULES, tr(language, "Read the rules"))->apart = true;
    list_add_value(list, ROW_LANGUAGE, "", language_name(language));
    list_add(list, ROW_SETTINGS, tr(language, "Settings"));
    list_add(list, ROW_QUIT, tr(language, "Quit"));
}

static void draw(Menu *menu) {
    Screen *screen = menu->screen;
    List *list = &menu->list;
    fill(menu);
    screen_begin(screen);
    int id = list->rows[list->selected < list->count ? list->selected : 0].id;
    Rect area;
    if (id == ROW_CONTINUE) {
        Position position = record_position(&menu->newest);
        area = board_draw(screen, &(Scene){position, menu->newest.seats, .active = position.turn});
    } else {
        Setup setup = id == ROW_WATCH ? player_bots_setup() : player_setup(screen->player);
        area = setup_draw_board(screen, &setup, COLOUR_NONE);
    }
    list_draw(screen, list, area);
    list_draw_keys(screen, list, NULL);
}

static void act(Menu *menu, Pick pick) {
    Screen *screen = menu->screen;
    Player *player = screen->player;
    Setup setup = pick.id == ROW_WATCH ? player_bots_setup() : player_setup(player);
    switch (pick.id) {
    case ROW_CONTINUE:
        resume(menu, menu->saves.unfinished[0].text);
        break;
    case ROW_SETUP:
        if (setup_run(screen, &setup)) {
            player_remember_setup(player, &setup);
            play_new(menu, &setup, player->settings.real_die);
        }
        break;
    case ROW_QUICK:
    case ROW_WATCH:
        play_new(menu, &setup, pick.id == ROW_QUICK && player->settings.real_die);
        break;
    case ROW_OTHER_SAVES:
        choose_save(menu);
        break;
    case ROW_BROWSER:
        menu->end.to_browser = true;
        screen->quitting = true;
        break;
    case ROW_HISTORY:
        history_run(screen);
        break;
    case ROW_RULES:
        page_rules(screen, NULL);
        break;
    case ROW_LANGUAGE:
        settings_change_language(screen, pick.change);
        break;
    case ROW_SETTINGS:
        page_settings(screen);
        break;
    default:
        screen->quitting = true;
    }
}

MenuEnd menu_run(Screen *screen, const MatchOptions *options) {
    Menu menu = {.screen = screen, .options = options};
    find_saves(&menu);
    while (!screen->quitting) {
        page_warning(screen);
        draw(&menu);
        Input input = screen_read(screen, FOREVER);
        Pick pick = input.key == '?' ? (Pick){.kind = PICK_ROW, .id = ROW_RULES}
                                     : list_take(screen, &menu.list, input);
        if (pick.kind == PICK_ROW) {
            act(&menu, pick);
            find_saves(&menu);
        }
    }
    record_free(&menu.newest);
    return menu.end;
}
