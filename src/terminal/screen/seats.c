#include "terminal/screen/seats.h"

#include "terminal/common/league_words.h"
#include "terminal/common/room_words.h"
#include "terminal/common/seat_words.h"
#include "terminal/screen/list.h"
#include "terminal/screen/name_field.h"
#include "terminal/screen/pager.h"

#include <string.h>

enum {
    NAME_PAGE_WIDTH = 64,
    NAME_PAGE_HEIGHT = 10,
};

bool seats_confirm(Screen *screen, const char *question, const char *yes) {
    List list = {0};
    list_add(&list, false, screen_tr(screen, N_("No, go back")));
    list_add(&list, true, screen_tr(screen, yes));
    Pick pick = list_ask(screen, &list, question);
    return pick.kind == PICK_ROW && pick.id;
}

static void draw_name_page(Screen *screen, const NameField *field) {
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    int x = (canvas->width - NAME_PAGE_WIDTH) / 2;
    int y = (canvas->height - NAME_PAGE_HEIGHT) / 2;
    canvas_text(canvas, x, y, STYLE_BOLD,
                screen_tr(screen, N_("Type your name, and press Enter.")));
    int end = canvas_text(canvas, x, y + 2, field->suggested ? STYLE_SELECTED : STYLE_PLAIN,
                          field->typed.text);
    canvas_text(canvas, end, y + 2, STYLE_PLAIN, "_");
    canvas_paragraph(canvas, (Rect){x, y + 4, NAME_PAGE_WIDTH, 4}, STYLE_BOLD,
                     field->complaint.text);
    const KeyHint hints[] = {{"Enter", N_("choose"), INPUT_ENTER},
                             {"Esc", N_("back"), INPUT_ESCAPE}};
    screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
}

/* `own` is the seat that is renamed, or COLOUR_NONE. False if the player goes back. */
static bool ask_name(Screen *screen, Client *client, Colour own, Seat *named) {
    const RemoteRoom *remote = client_room(client);
    Language language = screen_language(screen);
    const char *offered = remote->ours == 0 ? remote->person.name : "";
    NameField field = {
        .open = true,
        .suggested = true,
        .typed = text_of(own != COLOUR_NONE ? remote->now.setup.seats[own].name : offered)};
    Text doubted = text_of("");
    while (field.open && !screen->quitting) {
        draw_name_page(screen, &field);
        Input input = screen_read(screen, FOREVER);
        if (input.key != INPUT_REDRAW) {
            client_tell_typing(client);
        }
        *named = (Seat){.kind = SEAT_EMPTY};
        name_field_take(&field, language, input, named);
        client_update(client);
        if (named->kind != SEAT_PERSON) {
            continue;
        }
        field.open = true;
        if (input.key != INPUT_ENTER) {
            continue;
        }
        field.complaint = seat_name_doubt(language, remote, named->name, own);
        if (field.complaint.text[0] == '\0' || strcmp(doubted.text, named->name) == 0) {
            return true;
        }
        text_append(&field.complaint, " ",
                    tr(language, "If that is you, go back and choose that seat. Otherwise type "
                                 "another name, or press Enter to keep this one."));
        doubted = text_of(named->name);
        field.suggested = true;
    }
    return false;
}

void seats_change(Screen *screen, Client *client, SeatChange change, Colour colour) {
    const RemoteRoom *remote = client_room(client);
    int holder = remote->now.people[colour];
    Seat named = {.kind = SEAT_EMPTY};
    Colour own = change == CHANGE_RENAME ? colour : COLOUR_NONE;
    Text question = seat_change_question(screen_language(screen), remote, change);
    if ((seat_change_needs_name(change) && !ask_name(screen, client, own, &named)) ||
        (question.text[0] != '\0' && !seats_confirm(screen, question.text, N_("Yes, leave")))) {
        return;
    }
    /* The room has gone on behind the page. The server refuses a seat that is taken by now. */
    client_update(client);
    if (remote->now.people[colour] == holder || change == CHANGE_SIT) {
        client_change_seat(client, change, colour, &named);
    }
}

/* A row's id is its change and its colour. */
static void add_choices(List *list, Language language, const RemoteRoom *remote, Colour only) {
    for (SeatChange change = 0; change < CHANGE_COUNT; change++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            bool unused = remote->now.setup.seats[colour].kind == SEAT_EMPTY;
            /* An unused colour has no row in the lobby, so it goes with one's own. */
            bool wanted =
                only == COLOUR_NONE || colour == only || (unused && colour_in(remote->ours, only));
            if (wanted && remote_can_change(remote, change, colour)) {
                Row *row = list_add(list, (int)change * COLOUR_COUNT + (int)colour,
                                    seat_change_label(language, remote, change, colour).text);
                row->seated = true;
                row->colour = colour;
            }
        }
    }
}

bool seats_have_choices(const RemoteRoom *remote, Colour only) {
    for (SeatChange change = 0; change < CHANGE_COUNT; change++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if ((only == COLOUR_NONE || colour == only) &&
                remote_can_change(remote, change, colour)) {
                return true;
            }
        }
    }
    return false;
}

void seats_page(Screen *screen, Client *client, Colour only) {
    List list = {0};
    add_choices(&list, screen_language(screen), client_room(client), only);
    if (list.count == 0) {
        return;
    }
    Pick pick = list_ask(screen, &list, screen_tr(screen, N_("Seats")));
    if (pick.kind == PICK_ROW) {
        seats_change(screen, client, (SeatChange)(pick.id / COLOUR_COUNT),
                     (Colour)(pick.id % COLOUR_COUNT));
    }
}

static void write_lines(Pager *pager, const void *context) {
    const Text *parts = context;
    for (int part = 0; part < 2; part++) {
        Text lines = parts[part];
        char *rest = NULL;
        for (const char *line = strtok_r(lines.text, "\n", &rest); line != NULL;
             line = strtok_r(NULL, "\n", &rest)) {
            pager_paragraph(pager, STYLE_PLAIN, "", line);
        }
        pager_skip(pager);
    }
}

void seats_league_page(Screen *screen, Client *client) {
    Language language = screen_language(screen);
    const RemoteRoom *remote = client_room(client);
    Text parts[] = {league_lines(language, client), room_summary(language, remote)};
    text_append(&parts[1], "\n", room_invitation(remote).text);
    pager_show(screen, tr(language, "League and link"), false, write_lines, parts);
}

Answers seats_answers(const RemoteRoom *remote) {
    static const Answers ANSWERS[ALERT_NONE + 1] = {
        [ALERT_ASKED] = {N_("Agree"), N_("Refuse")},
        [ALERT_STOOD_IN] = {N_("Take my seat back"), NULL},
        [ALERT_WISH] = {N_("Let them in"), N_("Refuse")},
        [ALERT_SWAP] = {N_("Agree"), NULL},
        [ALERT_ABSENT] = {N_("Let a bot stand in"), NULL},
        [ALERT_ASKING] = {NULL, N_("Never mind")},
        [ALERT_SIGNED_OUT] = {N_("Ask for a seat"), NULL},
        [ALERT_WATCHING] = {N_("Ask for a seat"), NULL},
    };
    return ANSWERS[remote_alert(remote).kind];
}

Text seats_alert(const Screen *screen, const RemoteRoom *remote) {
    Text alert = room_alert(screen_language(screen), remote);
    Answers answers = seats_answers(remote);
    if (answers.yes != NULL) {
        text_append(&alert, "\n", text_format("Y: %s", screen_tr(screen, answers.yes)).text);
    }
    if (answers.no != NULL) {
        text_append(&alert, answers.yes != NULL ? "  " : "\n",
                    text_format("N: %s", screen_tr(screen, answers.no)).text);
    }
    return alert;
}

bool seats_answer(Screen *screen, Client *client, int command) {
    AlertKind alert = remote_alert(client_room(client)).kind;
    if (command == 'y' && (alert == ALERT_SIGNED_OUT || alert == ALERT_WATCHING)) {
        seats_page(screen, client, COLOUR_NONE);
        return true;
    }
    return (command == 'y' || command == 'n') && client_answer(client, command == 'y');
}
