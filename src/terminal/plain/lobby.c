/* A room's lobby in lines: each change is said once. */
#include "terminal/plain/lobby.h"

#include "core/rules/notation.h"
#include "present/text/narration.h"
#include "terminal/common/room_words.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/reports.h"
#include "terminal/plain/words.h"

#include <string.h>

enum {
    LINE_SUMMARY = COLOUR_COUNT, /* After one for each seat. */
    LINE_TERMS,
    LINE_ALERT,
    LINE_PROMPT,
    LINE_COUNT,
};

static Text seat_line(Language language, const RemoteRoom *remote, Colour colour) {
    if (remote->now.setup.seats[colour].kind == SEAT_EMPTY) {
        return text_of("");
    }
    return text_format("%s: %s", narrate_colour(language, colour),
                       room_sitter(language, remote, colour).text);
}

void plain_lobby_roster(const Console *console) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Text line = seat_line(language, remote, colour);
        if (line.text[0] != '\0') {
            console_say(console, line.text);
        }
    }
    console_say(console, room_summary(language, remote).text);
}

static void tell_changes(const Console *console, Text told[LINE_COUNT], const Text *prompt) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    Notice notice;
    while (client_take_notice(console->room, &notice)) {
        console_say(console, room_notice(language, remote, &notice).text);
    }
    Text lines[LINE_COUNT] = {[LINE_SUMMARY] = room_summary(language, remote),
                              [LINE_TERMS] = room_terms(language, remote),
                              [LINE_ALERT] = room_alert(language, remote),
                              [LINE_PROMPT] = *prompt};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        lines[colour] = seat_line(language, remote, colour);
    }
    for (int i = 0; i < LINE_COUNT; i++) {
        if (lines[i].text[0] != '\0' && strcmp(lines[i].text, told[i].text) != 0) {
            console_say(console, lines[i].text);
        }
        told[i] = lines[i];
    }
}

static void sit(const Console *console, const char *name) {
    Seat person;
    Problem problem;
    if (!seat_read(name, &person, &problem)) {
        console_say(console, describe_problem(console_language(console), NULL, &problem).text);
    } else if (person.kind != SEAT_PERSON) {
        console_tell(console, N_("That is not one of the choices."));
    } else {
        client_sit(console->room, colour_first(client_room(console->room)->now.free_seats),
                   &person);
    }
}

static void see_to_rules(Console *console, const char *argument) {
    const RemoteRoom *remote = client_room(console->room);
    Typed word = typed_word(argument);
    Rules rules = {0};
    Problem problem;
    Table table;
    if (word == TYPED_NOTHING || word == TYPED_ALL) {
        if (table_start(&table, &remote->now.setup)) {
            report_rules(console, &table, word == TYPED_ALL);
            table_free(&table);
        }
    } else if (word == TYPED_NO || notation_read_rules(argument, &rules, &problem)) {
        client_set_rules(console->room, &rules);
    } else {
        console_say(console, describe_problem(console_language(console), NULL, &problem).text);
    }
}

static void obey(Console *console, const char *line) {
    const RemoteRoom *remote = client_room(console->room);
    const char *argument = NULL;
    Typed command = typed_command(line, &argument);
    Typed word = typed_word(argument);
    if (command == TYPED_START && remote->ours != 0) {
        client_start(console->room);
    } else if (command == TYPED_LEAVE && remote->ours != 0) {
        client_stand_up(console->room, colour_first(remote->ours));
    } else if (command == TYPED_RULES) {
        see_to_rules(console, argument);
    } else if (command == TYPED_HINT && (word == TYPED_YES || word == TYPED_NO)) {
        client_set_hints(console->room, word == TYPED_YES);
    } else if (command == TYPED_WHO) {
        plain_lobby_roster(console);
    } else if (command != TYPED_NOTHING) {
        console_tell(console, N_("In the lobby, type start, who, rules, leave (your seat) or quit. "
                                 "The host can set house rules, as in rules home=jump, or rules "
                                 "off."));
        console_tell(console, N_("The host can also type hints on, or hints off."));
    }
}

bool plain_lobby(Console *console, const Seat *person) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    Text told[LINE_COUNT] = {0};
    for (client_update(console->room); remote->now.lobby; client_update(console->room)) {
        bool sits = person != NULL && remote->ours == 0 && remote->now.free_seats != 0;
        Text prompt = text_of(room_lobby_wait(language, remote));
        bool asks = sits || prompt.text[0] == '\0';
        if (sits) {
            prompt = SAY(language, "To take a seat, type your name, or press Enter for {name}.",
                         "name", narrate_seat(language, person).text);
        } else if (asks) {
            prompt = text_of(tr(language, "Everyone is seated. Type start to begin."));
        }
        if (!remote->busy || remote->offline) {
            tell_changes(console, told, &prompt);
        }
        Text line;
        Heard heard = console_listen(console, "", asks, &line);
        if (heard == HEARD_END || remote->vanished ||
            (heard == HEARD_LINE && typed_word(line.text) == TYPED_QUIT)) {
            return false;
        }
        if (heard == HEARD_LINE && sits) {
            sit(console, line.text[0] != '\0' ? line.text : person->name);
        } else if (heard == HEARD_LINE) {
            obey(console, line.text);
        }
    }
    return true;
}
