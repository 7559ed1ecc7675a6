#include "terminal/screen/setup.h"

#include "present/text/narration.h"
#include "present/text/rulebook.h"
#include "terminal/common/length_words.h"
#include "terminal/common/setup_edit.h"
#include "terminal/common/team_words.h"
#include "terminal/screen/board.h"
#include "terminal/screen/list.h"
#include "terminal/screen/name_field.h"
#include "terminal/screen/pages.h"

#include <string.h>

/* A seat's row has its colour for an id. */
enum {
    ROW_LENGTH = COLOUR_COUNT,
    ROW_PIECES,
    ROW_TEAMS,
    ROW_HEAD_START,
    ROW_HANDICAP,
    ROW_REAL_DIE,
    ROW_HOUSE_RULES,
    ROW_START,
};

/* What a seat can be, in the order of the arrows: a person, each level of bot, nobody. */
enum {
    SITTER_PERSON = 0,
    SITTER_NOBODY = BOT_LEVEL_COUNT + 1,
    SITTER_COUNT,
};

typedef struct {
    Screen *screen;
    Setup *setup;
    List list;
    NameField field;
    Seat people[COLOUR_COUNT]; /* A name survives a turn through the bots. */
    int usual_pieces;          /* For when the board is turned back. */
} Form;

Rect setup_draw_board(Screen *screen, const Setup *setup, Colour active) {
    ColourSet seats = setup_seats(setup);
    Scene scene = {.position = {.pieces = (uint8_t)setup->pieces,
                                .turn = COLOUR_NONE,
                                .board = rules_board(&setup->rules)},
                   .seats = setup->seats,
                   .active = active};
    if (seats != 0) {
        scene.position = position_opening_under(&setup->rules, seats, setup->pieces,
                                                setup->head_start, colour_first(seats));
        handicaps_apply(&setup->handicaps, &scene.position);
    }
    return board_draw(screen, &scene);
}

static int sitter_of(const Seat *seat) {
    for (Bot bot = 0; seat->kind == SEAT_BOT && (int)bot < BOT_LEVEL_COUNT; bot++) {
        if (strcmp(seat->name, bot_name(bot)) == 0) {
            return 1 + (int)bot;
        }
    }
    return seat->kind == SEAT_PERSON ? SITTER_PERSON : SITTER_NOBODY;
}

static void change_sitter(Form *form, Colour colour, int change) {
    Seat *seat = &form->setup->seats[colour];
    if (seat->kind == SEAT_PERSON) {
        form->people[colour] = *seat;
    }
    int sitter = list_cycle(sitter_of(seat), change, SITTER_COUNT);
    if (sitter == SITTER_PERSON) {
        *seat = form->people[colour];
    } else {
        *seat = sitter == SITTER_NOBODY ? (Seat){0} : player_bot_seat((Bot)(sitter - 1));
    }
}

static void add_seat(Form *form, Colour colour) {
    Language language = screen_language(form->screen);
    const Seat *seat = &form->setup->seats[colour];
    Text name = seat->kind == SEAT_EMPTY ? text_of(tr(language, "nobody"))
                                         : narrate_player(language, form->setup->seats, colour);
    Text help = text_of(tr(language, "Type a name. The arrows seat a bot, or nobody."));
    if (!colour_in(board_colours(rules_board(&form->setup->rules)), colour)) {
        name = text_of(tr(language, "a fifth player?"));
        text_append(&help, " ", tr(language, "That turns the board over, to the one for six."));
    } else if (seat->kind == SEAT_BOT) {
        help = text_format("%s %s", narrate_level_manner(language, seat->name), help.text);
    }
    if (form->field.open && form->list.selected == form->list.count) {
        name = text_format("%s_", form->field.typed.text);
        help = form->field.complaint.text[0] != '\0'
                   ? form->field.complaint
                   : text_of(tr(language, "Enter keeps the name."));
    }
    Row *row = list_add_value(&form->list, colour, "", name.text);
    list_seat(row, &form->setup->rules, colour);
    row->paired &= seat->kind != SEAT_EMPTY;
    row->apart = colour == COLOUR_RED;
    row->help = help;
}

static void add_length(Form *form) {
    const Player *player = form->screen->player;
    const Setup *setup = form->setup;
    Row *row = list_add_value(&form->list, ROW_LENGTH, tr(player->language, "Length"),
                              length_words(player, setup, length_of(setup)).text);
    Text all = text_of("");
    for (Length length = 0; (int)length < lengths_offered(setup); length++) {
        text_append(&all, "; ", length_words(player, setup, length).text);
    }
    row->help =
        text_format("%s %s.", length_meaning(player->language, setup, length_of(setup)), all.text);
}

static void add_pieces(Form *form) {
    Language language = screen_language(form->screen);
    const Setup *setup = form->setup;
    Row *row = list_add_value(&form->list, ROW_PIECES, tr(language, "Pieces"),
                              text_number((size_t)setup->pieces).text);
    row->help = text_of(pieces_advice(language, setup));
    row->apart = true;
}

static void add_teams(Form *form) {
    Language language = screen_language(form->screen);
    const Setup *setup = form->setup;
    bool teams = rules_have_teams(&setup->rules);
    Row *row = list_add_value(&form->list, ROW_TEAMS, tr(language, "Teams"),
                              settings_yes_no(form->screen, teams));
    row->help = teams ? team_words(language, &setup->rules, setup->seats)
                      : text_of(tr(language, "Partners sit opposite, and win together."));
}

static void fill(Form *form) {
    Screen *screen = form->screen;
    Language language = screen_language(screen);
    const Setup *setup = form->setup;
    List *list = &form->list;
    list->count = 0;
    add_length(form);
    /* One row more than the board has invites the next player. */
    int offered = board_colour_count(rules_board(&setup->rules)) + 1;
    for (Colour colour = 0; colour < offered && colour < COLOUR_COUNT; colour++) {
        add_seat(form, colour);
    }
    add_pieces(form);
    add_teams(form);
    Row *row = list_add_value(list, ROW_HEAD_START, tr(language, "Head start"),
                              settings_yes_no(screen, setup->head_start));
    row->help = text_of(tr(language, "One piece each begins on START."));
    row = list_add(list, ROW_HANDICAP, tr(language, "Help a small child"));
    row->help = handicaps_are_none(&setup->handicaps)
                    ? text_of(tr(language, "A seat can start with pieces out, or in home."))
                    : rulebook_handicaps(language, &setup->handicaps);
    row = list_add_value(list, ROW_REAL_DIE, tr(language, "A real die"),
                         settings_yes_no(screen, screen->player->settings.real_die));
    row->help = text_of(tr(language, "You throw your own die, and type in what it shows."));
    Text in_force = SAY(language, "In force: {rules}.", "rules",
                        rulebook_summary(language, &setup->rules).text);
    list_add(list, ROW_HOUSE_RULES, tr(language, "House rules"))->help = in_force;
    row = list_add(list, ROW_START, tr(language, "Start the game"));
    row->help = in_force;
    row->apart = true;
}

static Text forecast(const Form *form) {
    Language language = screen_language(form->screen);
    Problem problem;
    if (!setup_check(form->setup, &problem)) {
        return rules_have_teams(&form->setup->rules)
                   ? text_of(tr(language, "It takes two whole teams, with partners opposite."))
                   : text_of(tr(language, "It takes at least two to play."));
    }
    return tr_count(language, "This game will take about {count} minute.",
                    "This game will take about {count} minutes.",
                    (size_t)player_minutes(form->screen->player, form->setup));
}

static void draw(Form *form) {
    enum {
        FORECAST_ROWS = 2,
        ROWS_FOR_GAPS = 24, /* With fewer, the help needs the empty lines. */
    };
    Screen *screen = form->screen;
    fill(form);
    screen_begin(screen);
    int id = form->list.rows[form->list.selected].id;
    Rect area = setup_draw_board(screen, form->setup, id < COLOUR_COUNT ? (Colour)id : COLOUR_NONE);
    area.height -= FORECAST_ROWS;
    for (int i = 0; area.height < ROWS_FOR_GAPS && i < form->list.count; i++) {
        form->list.rows[i].apart = false;
    }
    list_draw(screen, &form->list, area);
    canvas_paragraph(&screen->canvas,
                     (Rect){area.x + 2, area.y + area.height, area.width - 2, FORECAST_ROWS},
                     STYLE_BOLD, forecast(form).text);
    /* Letters are for names here, so there is no Q. */
    const KeyHint hints[] = {
        {canvas_glyph(&screen->canvas, "↑↓", "Up/Down"), N_("select"), INPUT_DOWN},
        {canvas_glyph(&screen->canvas, "←→", "Left/Right"), N_("change"), INPUT_RIGHT},
        {"Enter", N_("choose"), INPUT_ENTER},
        {"Esc", N_("back"), INPUT_ESCAPE},
    };
    screen_keys(screen, hints, sizeof hints / sizeof hints[0]);
}

/* True if the key went into a name. */
static bool type_name(Form *form, Input input) {
    int id = form->list.rows[form->list.selected].id;
    if (id >= COLOUR_COUNT) {
        return name_field_types(input) && input.key != ' ';
    }
    Seat *seat = &form->setup->seats[id];
    bool edits =
        seat->kind == SEAT_PERSON &&
        (input.key == INPUT_ENTER || input.key == INPUT_BACKSPACE || input.key == INPUT_CLEAR);
    if (!form->field.open) {
        if (!edits && (!name_field_types(input) || input.key == ' ')) {
            return false;
        }
        form->field =
            (NameField){.open = !input.repeated, .typed = text_of(edits ? seat->name : "")};
        if (input.key == INPUT_ENTER) {
            return true;
        }
    }
    name_field_take(&form->field, screen_language(form->screen), input, seat);
    bool moves_on = input.key == INPUT_UP || input.key == INPUT_DOWN || input.key == INPUT_ROW;
    if (input.key == INPUT_ENTER && !form->field.open) {
        form->list.selected++;
    }
    return form->field.open || !moves_on;
}

static Length next_length(const Setup *setup, int change) {
    Length length = length_of(setup);
    return length == LENGTH_OTHER ? LENGTH_USUAL
                                  : (Length)list_cycle((int)length, change, lengths_offered(setup));
}

static void change(Form *form, Pick pick) {
    Setup *setup = form->setup;
    Settings *settings = &form->screen->player->settings;
    switch (pick.id) {
    case ROW_LENGTH:
        *setup = length_apply(setup, next_length(setup, pick.change));
        break;
    case ROW_PIECES:
        setup->pieces = 1 + list_cycle(setup->pieces - 1, pick.change, MAX_PIECES);
        break;
    case ROW_HEAD_START:
        setup->head_start = !setup->head_start;
        break;
    case ROW_TEAMS:
        setup_switch_teams(setup, !rules_have_teams(&setup->rules));
        break;
    case ROW_HANDICAP:
        setup_handicaps(form->screen, setup);
        break;
    case ROW_REAL_DIE:
        settings->real_die = !settings->real_die;
        break;
    case ROW_HOUSE_RULES:
        setup_house_rules(form->screen, &setup->rules);
        break;
    case ROW_START:
        break;
    default:
        change_sitter(form, (Colour)pick.id, pick.change);
    }
}

bool setup_run(Screen *screen, Setup *setup) {
    Form form = {.screen = screen, .setup = setup, .usual_pieces = MAX_PIECES};
    bool had_real_die = screen->player->settings.real_die;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        form.people[colour] = player_unnamed_seat(screen->player, colour + 1);
    }
    for (ColourSet seats = setup_seats(setup); !screen->quitting;) {
        setup_follow_seats(setup, seats, &form.usual_pieces);
        seats = setup_seats(setup);
        draw(&form);
        Input input = screen_read(screen, FOREVER);
        if (type_name(&form, input)) {
            continue;
        }
        Pick pick = list_take(screen, &form.list, input);
        Problem problem;
        if (pick.kind == PICK_BACK) {
            break;
        }
        if (pick.kind == PICK_ROW && pick.id == ROW_START && setup_check(setup, &problem)) {
            return true;
        }
        if (pick.kind == PICK_ROW) {
            change(&form, pick);
        }
    }
    screen->player->settings.real_die = had_real_die;
    return false;
}
