#include "terminal/screen/lobby.h"

#include "terminal/common/room_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/name_field.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/setup.h"

/* A seat's row has its colour as its id. */
enum {
    ROW_START = COLOUR_COUNT,
    ROW_HOUSE_RULES,
    ROW_HINTS,
    ROW_RULES,
    ROW_STAND_UP,
};

typedef struct {
    Screen *screen;
    Client *client;
    const RemoteRoom *remote;
    const Seat *person;
    List list;
    NameField field;
    Colour naming; /* The seat that the field is for. */
    Text note;
    bool could_start;
} Lobby;

static bool can_sit(const Lobby *lobby, Colour colour) {
    return lobby->person != NULL && colour_in(lobby->remote->now.free_seats, colour);
}

static void add_seat(Lobby *lobby, Colour colour) {
    Screen *screen = lobby->screen;
    const RemoteRoom *remote = lobby->remote;
    Text sitter = room_sitter(screen_language(screen), remote, colour);
    if (remote->now.wins[colour] > 0) {
        sitter = text_format("%s %s%u", sitter.text, canvas_glyph(&screen->canvas, "★", "*"),
                             remote->now.wins[colour]);
    }
    Text help =
        text_of(can_sit(lobby, colour) ? screen_tr(screen, N_("Enter takes this seat.")) : "");
    if (lobby->field.open && colour == lobby->naming) {
        sitter = text_format("%s_", lobby->field.typed.text);
        help = text_of(screen_tr(screen, N_("Type your name, and press Enter.")));
        text_append(&help, " ", lobby->field.complaint.text);
    }
    Row *row = list_add(&lobby->list, colour, sitter.text);
    row->seated = true;
    row->colour = colour;
    row->help = help;
}

static void select_row(List *list, int id) {
    for (int index = 0; index < list->count; index++) {
        list->selected = list->rows[index].id == id ? index : list->selected;
    }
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
    bool can_start = remote_leads(remote) && remote->now.free_seats == 0;
    if (can_start) {
        list_add(list, ROW_START, tr(language, "Start the game"));
    }
    if (remote_leads(remote)) {
        list_add(list, ROW_HOUSE_RULES, tr(language, "House rules"));
        list_add(list, ROW_HINTS,
                 tr(language, remote->now.hints ? N_("Turn hints off") : N_("Allow hints")));
    }
    list_add(list, ROW_RULES, tr(language, "Read the rules"));
    if (remote->ours != 0) {
        list_add(list, ROW_STAND_UP, tr(language, "Give up my seat"));
    }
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
    const Text words[] = {room_alert(language, remote), lobby->note,
                          text_of(room_lobby_wait(language, remote)),
                          room_summary(language, remote), room_terms(language, remote)};
    const Style styles[] = {STYLE_SELECTED, STYLE_BOLD, STYLE_BOLD, STYLE_PLAIN, STYLE_PLAIN};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        int rows = canvas_paragraph(&screen->canvas, rest, styles[i], words[i].text);
        rest.y += rows;
        rest.height -= rows;
    }
    if (lobby->field.open) {
        const KeyHint hints[] = {{"Enter", N_("choose"), INPUT_ENTER},
                                 {"Esc", N_("back"), INPUT_ESCAPE}};
        screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
    } else {
        list_draw_keys(screen, &lobby->list, NULL);
    }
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
    if (!lobby->screen->quitting && lobby->remote->now.lobby) {
        client_set_rules(lobby->client, &rules);
    }
}

static void choose(Lobby *lobby, int id) {
    lobby->note = text_of("");
    if (id == ROW_START) {
        client_start(lobby->client);
    } else if (id == ROW_HOUSE_RULES) {
        change_rules(lobby);
    } else if (id == ROW_HINTS) {
        client_set_hints(lobby->client, !lobby->remote->now.hints);
    } else if (id == ROW_RULES) {
        show_rules(lobby);
    } else if (id == ROW_STAND_UP) {
        client_stand_up(lobby->client, colour_first(lobby->remote->ours));
    } else if (can_sit(lobby, (Colour)id)) {
        lobby->naming = (Colour)id;
        lobby->field = (NameField){.open = true};
        lobby->field.typed = text_of(lobby->remote->ours == 0 ? lobby->person->name : "");
    }
}

static void take_name(Lobby *lobby, Input input) {
    Seat named = {.kind = SEAT_EMPTY};
    name_field_take(&lobby->field, screen_language(lobby->screen), input, &named);
    if (named.kind == SEAT_PERSON && input.key == INPUT_ENTER) {
        client_sit(lobby->client, lobby->naming, &named);
    }
}

void lobby_run(Screen *screen, Client *client, const Seat *person) {
    Lobby lobby = {
        .screen = screen, .client = client, .remote = client_room(client), .person = person};
    for (client_update(client); lobby.remote->now.lobby && !screen->quitting;
         client_update(client)) {
        Notice notice;
        while (client_take_notice(client, &notice)) {
            lobby.note = room_notice(screen_language(screen), lobby.remote, &notice);
        }
        lobby.field.open = lobby.field.open && can_sit(&lobby, lobby.naming);
        draw(&lobby);
        Input input = screen_read(screen, FOREVER);
        if (lobby.field.open) {
            take_name(&lobby, input);
            continue;
        }
        Pick pick = list_take(screen, &lobby.list, input);
        if (pick.kind == PICK_ROW) {
            choose(&lobby, pick.id);
        }
    }
}
