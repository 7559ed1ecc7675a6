#include "terminal/screen/lobby.h"

#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/seats.h"
#include "terminal/screen/setup.h"

/* A seat's row has its colour as its id. */
enum {
    ROW_START = COLOUR_COUNT,
    ROW_READY,
    ROW_SEATS,
    ROW_HOUSE_RULES,
    ROW_TEAMS,
    ROW_HINTS,
    ROW_RULES,
    ROW_LEAGUE,
};

typedef struct {
    Screen *screen;
    Client *client;
    const RemoteRoom *remote;
    List list;
    Text note;
    bool could_start;
} Lobby;

static bool can_sit(const Lobby *lobby, Colour colour) {
    return lobby->remote->ours == 0 && remote_can_change(lobby->remote, CHANGE_SIT, colour);
}

static void add_seat(Lobby *lobby, Colour colour) {
    Screen *screen = lobby->screen;
    const RemoteRoom *remote = lobby->remote;
    Text sitter = room_sitter(screen_language(screen), remote, colour);
    if (remote->now.wins[colour] > 0) {
        sitter = text_format("%s %s%u", sitter.text, canvas_glyph(&screen->canvas, "★", "*"),
                             remote->now.wins[colour]);
    }
    Row *row = list_add(&lobby->list, colour, sitter.text);
    list_seat(row, &remote->now.setup.rules, colour);
    if (can_sit(lobby, colour)) {
        row->help = text_of(screen_tr(screen, N_("Enter takes this seat.")));
    } else if (seats_have_choices(remote, colour)) {
        row->help = text_of(screen_tr(screen, N_("Enter shows what you can do.")));
    }
}

static void select_row(List *list, int id) {
    for (int index = 0; index < list->count; index++) {
        list->selected = list->rows[index].id == id ? index : list->selected;
    }
}

static bool is_ready(const RemoteRoom *remote) {
    return (remote->now.ready & remote->ours) != 0;
}

static Rules with_teams_switched(Rules rules) {
    rules.value[RULE_TEAMS] = rules_have_teams(&rules) ? TEAMS_NONE : TEAMS_PAIRS;
    return rules;
}

static bool can_switch_teams(const Setup *setup) {
    Rules rules = with_teams_switched(setup->rules);
    Problem problem;
    return position_check_seats(&rules, setup_seats(setup), &problem);
}

/* Rows come and go as others act, so the selection follows its row. */
static void fill(Lobby *lobby) {
    Language language = screen_language(lobby->screen);
    const RemoteRoom *remote = lobby->remote;
    List *list = &lobby->list;
    Colour first_seat = colour_first(remote->ours != 0 ? remote->ours : remote->now.free_seats);
    int selected = list->count > 0 ? list->rows[list->selected].id : first_seat;
    list->count = 0;
    list->selected = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (remote->now.setup.seats[colour].kind != SEAT_EMPTY) {
            add_seat(lobby, colour);
        }
    }
    int first_command = list->count;
    bool can_start = remote_can_start(remote) && remote->now.free_seats == 0;
    if (remote_can_start(remote)) {
        list_add(list, ROW_START, tr(language, "Start the game"));
    }
    if (remote->ours != 0 && !remote_starts_by_itself(remote) &&
        (remote->now.game > 1 || !remote_leads(remote))) {
        list_add(list, ROW_READY,
                 tr(language, is_ready(remote) ? N_("I am not ready") : N_("I am ready")));
    }
    if (seats_have_choices(remote, COLOUR_NONE)) {
        list_add(list, ROW_SEATS,
                 tr(language, remote->ours != 0 ? N_("Names and colours") : N_("Ask for a seat")));
    }
    if (remote_leads(remote)) {
        list_add(list, ROW_HOUSE_RULES, tr(language, "House rules"));
        if (can_switch_teams(&remote->now.setup)) {
            bool teams = rules_have_teams(&remote->now.setup.rules);
            list_add(list, ROW_TEAMS,
                     tr(language, teams ? N_("Play without teams") : N_("Play in teams")));
        }
        list_add(list, ROW_HINTS,
                 tr(language, remote->now.hints ? N_("Turn hints off") : N_("Allow hints")));
    }
    list_add(list, ROW_RULES, tr(language, "Read the rules"));
    list_add(list, ROW_LEAGUE, tr(language, "League and link"));
    list->rows[first_command].apart = true;
    select_row(list, can_start && !lobby->could_start ? ROW_START : selected);
    lobby->could_start = can_start;
}

static void draw(Lobby *lobby) {
    Screen *screen = lobby->screen;
    Language language = screen_language(screen);
    const RemoteRoom *remote = lobby->remote;
    screen_begin(screen);
    fill(lobby);
    Rect area = setup_draw_board(screen, &remote->now.setup, colour_first(remote->ours));
    Rect rest = list_draw(screen, &lobby->list, area);
    Text alert = seats_alert(screen, remote);
    const Text words[] = {alert, lobby->note, text_of(room_lobby_wait(language, remote)),
                          room_summary(language, remote), room_terms(language, remote)};
    const Style styles[] = {STYLE_SELECTED, STYLE_BOLD, STYLE_BOLD, STYLE_PLAIN, STYLE_PLAIN};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        int rows = canvas_paragraph(&screen->canvas, rest, styles[i], words[i].text);
        rest.y += rows;
        rest.height -= rows;
    }
    list_draw_keys(screen, &lobby->list, NULL);
}

static void show_rules(const Lobby *lobby) {
    Table table;
    if (table_start(&table, &lobby->remote->now.setup)) {
        page_rules(lobby->screen, &table);
        table_free(&table);
    }
}

static void change_rules(const Lobby *lobby) {
    Rules rules = lobby->remote->now.setup.rules;
    setup_house_rules(lobby->screen, &rules);
    /* Someone may have sat down meanwhile, which would make the action stale. */
    client_update(lobby->client);
    rules.value[RULE_BOARD] = rules_board(&lobby->remote->now.setup.rules);
    if (!lobby->screen->quitting && lobby->remote->now.lobby) {
        client_set_rules(lobby->client, &rules);
    }
}

static void start(const Lobby *lobby) {
    Text question = room_start_question(screen_language(lobby->screen), lobby->remote);
    if (question.text[0] != '\0') {
        if (!seats_confirm(lobby->screen, question.text, N_("Start the game"))) {
            return;
        }
        client_update(lobby->client);
    }
    client_start(lobby->client);
}

static void choose(Lobby *lobby, int id) {
    lobby->note = text_of("");
    if (id == ROW_START) {
        start(lobby);
    } else if (id == ROW_READY) {
        client_set_ready(lobby->client, !is_ready(lobby->remote));
    } else if (id == ROW_SEATS) {
        seats_page(lobby->screen, lobby->client, COLOUR_NONE);
    } else if (id == ROW_HOUSE_RULES) {
        change_rules(lobby);
    } else if (id == ROW_TEAMS) {
        Rules rules = with_teams_switched(lobby->remote->now.setup.rules);
        client_set_rules(lobby->client, &rules);
    } else if (id == ROW_HINTS) {
        client_set_hints(lobby->client, !lobby->remote->now.hints);
    } else if (id == ROW_RULES) {
        show_rules(lobby);
    } else if (id == ROW_LEAGUE) {
        seats_league_page(lobby->screen, lobby->client);
    } else if (can_sit(lobby, (Colour)id)) {
        seats_change(lobby->screen, lobby->client, CHANGE_SIT, (Colour)id);
    } else {
        seats_page(lobby->screen, lobby->client, (Colour)id);
    }
}

void lobby_run(Screen *screen, Client *client) {
    Lobby lobby = {.screen = screen, .client = client, .remote = client_room(client)};
    for (client_update(client); lobby.remote->now.lobby && !screen->quitting;
         client_update(client)) {
        Notice notice;
        while (client_take_notice(client, &notice)) {
            lobby.note = room_notice(screen_language(screen), lobby.remote, &notice);
        }
        draw(&lobby);
        Input input = screen_read(screen, FOREVER);
        if (seats_answer(screen, client, input_command(input))) {
            continue;
        }
        Pick pick = list_take(screen, &lobby.list, input);
        if (pick.kind == PICK_ROW) {
            choose(&lobby, pick.id);
        }
    }
}
