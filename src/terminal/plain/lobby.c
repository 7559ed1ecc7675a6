/* A room's lobby in lines: each change is said once. */
#include "terminal/plain/lobby.h"

#include "core/rules/notation.h"
#include "present/text/narration.h"
#include "terminal/common/room_words.h"
#include "terminal/common/setup_edit.h"
#include "terminal/common/team_words.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/reports.h"
#include "terminal/plain/seats.h"
#include "terminal/plain/words.h"

#include <string.h>

enum {
    LINE_SUMMARY = COLOUR_COUNT, /* After one for each seat. */
    LINE_TERMS,
    LINE_TEAMS,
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
    console_say_whole(console, room_invitation(remote).text);
}

static void tell_changes(const Console *console, Text told[LINE_COUNT], const Text *prompt) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    const Setup *setup = &remote->now.setup;
    plain_announce_notices(console);
    Text lines[LINE_COUNT] = {[LINE_SUMMARY] = room_summary(language, remote),
                              [LINE_TERMS] = room_terms(language, remote),
                              [LINE_TEAMS] = team_words(language, &setup->rules, setup->seats),
                              [LINE_ALERT] = plain_alert(console),
                              [LINE_PROMPT] = *prompt};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        lines[colour] = seat_line(language, remote, colour);
    }
    for (int i = 0; i < LINE_COUNT; i++) {
        if (lines[i].text[0] != '\0' && strcmp(lines[i].text, told[i].text) != 0) {
            console_say_each(console, lines[i]);
        }
        told[i] = lines[i];
    }
}

static void start(Console *console) {
    Text question = room_start_question(console_language(console), client_room(console->room));
    if (question.text[0] != '\0' && console->input_is_terminal) {
        bool yes = false;
        if (!ask_yes_or_no(console, question.text, &yes) || !yes) {
            return;
        }
        client_update(console->room);
    }
    client_start(console->room);
}

static void see_to_rules(Console *console, const char *argument) {
    const RemoteRoom *remote = client_room(console->room);
    Typed word = typed_word(argument);
    Rules rules = setup_traditional(&remote->now.setup.rules);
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
    if (plain_seat_command(console, line)) {
        return;
    }
    if (command == TYPED_START && (remote->ours != 0 || remote->hosting)) {
        start(console);
    } else if (command == TYPED_READY && remote->ours != 0) {
        client_set_ready(console->room, word != TYPED_NO);
    } else if (command == TYPED_RULES) {
        see_to_rules(console, argument);
    } else if (command == TYPED_HINT && (word == TYPED_YES || word == TYPED_NO)) {
        client_set_hints(console->room, word == TYPED_YES);
    } else if (command != TYPED_NOTHING) {
        console_tell(console, N_("In the lobby, type ready, ready no, rules or quit, or swap and a "
                                 "colour to change yours."));
        plain_seat_help(console);
        console_tell(console, N_("The host can type start, free and a colour, hints on, hints off, "
                                 "rules off, or house rules as in rules home=jump."));
    }
}

/* A name can be any word, so these are the only commands where one is asked for. */
static bool is_command_not_name(const RemoteRoom *remote, const char *line) {
    const char *argument = NULL;
    Typed command = typed_command(line, &argument);
    return argument[0] != '\0' ? command == TYPED_ASK : command == TYPED_START && remote->hosting;
}

bool plain_lobby(Console *console) {
    Language language = console_language(console);
    const RemoteRoom *remote = client_room(console->room);
    Text told[LINE_COUNT] = {0};
    for (client_update(console->room); remote->now.lobby; client_update(console->room)) {
        bool sits = !remote->only_watches && !remote->asking && remote->ours == 0 &&
                    remote->now.free_seats != 0;
        Text prompt = text_of(room_lobby_wait(language, remote));
        bool asks = sits || prompt.text[0] == '\0';
        if (sits) {
            prompt = SAY(language, "To take a seat, type your name, or press Enter for {name}.",
                         "name", narrate_seat(language, &remote->person).text);
        } else if (asks) {
            prompt = text_of(tr(language, "Everyone is seated. Type start to begin."));
        } else if (!remote_leads(remote) && remote_can_start(remote)) {
            text_append(&prompt, " ", tr(language, "Type start to begin."));
        }
        if (!remote->busy || remote->connection != CONNECTION_GOOD) {
            if (sits && console->input_is_terminal &&
                strcmp(prompt.text, told[LINE_PROMPT].text) != 0) {
                client_tell_typing(console->room);
            }
            tell_changes(console, told, &prompt);
        }
        Text line;
        Heard heard = console_listen(console, "", asks, &line);
        if (heard == HEARD_END || remote->vanished ||
            (heard == HEARD_LINE && typed_word(line.text) == TYPED_QUIT)) {
            return false;
        }
        if (heard == HEARD_LINE && sits && !is_command_not_name(remote, line.text)) {
            plain_seat_named(console, CHANGE_SIT, colour_first(remote->now.free_seats),
                             line.text[0] != '\0' ? line.text : remote->person.name);
        } else if (heard == HEARD_LINE) {
            obey(console, line.text);
        }
    }
    return true;
}
