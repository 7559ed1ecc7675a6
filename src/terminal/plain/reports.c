#include "terminal/plain/reports.h"

#include "present/text/narration.h"
#include "present/text/praise.h"
#include "terminal/common/team_words.h"
#include "terminal/plain/describe.h"

void report_setup(const Console *console, const Table *table) {
    Language language = console_language(console);
    const Record *record = &table->record;
    Text players = describe_players(language, record->seats);
    console_say(console, SAY(language, "At the table: {players}.", "players", players.text).text);
    console_say(console, describe_rules(language, &record->rules).text);
    if (rules_have_teams(&record->rules)) {
        console_say(console, team_words(language, &record->rules, record->seats).text);
    }
}

void report_rules(Console *console, const Table *table, bool whole) {
    Language language = console_language(console);
    const Record *record = &table->record;
    if (whole) {
        rulebook_page(language, &record->rules, &record->start, console_say_paragraph, console);
        return;
    }
    rulebook_in_force(language, &record->rules, &record->start, console_say_paragraph, console);
    console_tell(console, N_("For the whole page, type: rules all"));
}

static void say_about(const Console *console, const Table *table, Colour colour, const char *fact) {
    Text player = describe_player(console_language(console), table->record.seats, colour);
    console_say(console, text_format("%s: %s.", player.text, fact).text);
}

void report_position(const Console *console, const Table *table, const Position *position) {
    Language language = console_language(console);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour)) {
            say_about(console, table, colour, describe_pieces(language, position, colour).text);
        }
    }
    Colour turn = position->turn;
    if (position_is_over(position) || !colour_in(table_people(table), turn)) {
        return;
    }
    Colour mover = position_mover(position);
    for (int piece = 0; piece < position->pieces; piece++) {
        Text near = describe_neighbours(language, position, mover, position->steps[mover][piece]);
        if (near.text[0] != '\0') {
            console_say(console, near.text);
        }
    }
}

void report_unusual_start(const Console *console, const Table *table) {
    const Position *start = &table->record.start;
    Position usual =
        position_opening_under(&(Rules){{[RULE_BOARD] = start->board, [RULE_TEAMS] = start->teams}},
                               start->seats, MAX_PIECES, false, colour_first(start->seats));
    usual.turn = start->turn;
    if (!position_equal(&usual, start)) {
        report_position(console, table, start);
    }
}

static Text rolls_in_words(Language language, size_t rolls) {
    return tr_count(language, "{count} roll", "{count} rolls", rolls);
}

static Text sixes_in_words(Language language, size_t sixes) {
    return tr_count(language, "{count} six", "{count} sixes", sixes);
}

/* In words, since a row of bare figures is hard to follow by ear. */
static Text faces_in_words(Language language, const size_t faces[DIE_FACES + 1]) {
    const Text words[DIE_FACES] = {
        tr_count(language, "{count} one", "{count} ones", faces[1]),
        tr_count(language, "{count} two", "{count} twos", faces[2]),
        tr_count(language, "{count} three", "{count} threes", faces[3]),
        tr_count(language, "{count} four", "{count} fours", faces[4]),
        tr_count(language, "{count} five", "{count} fives", faces[5]),
        sixes_in_words(language, faces[DIE_SIX]),
    };
    Text all = {0};
    for (int face = 0; face < DIE_FACES; face++) {
        text_append(&all, ", ", words[face].text);
    }
    return all;
}

void report_dice(const Console *console, const Table *table,
                 const SeatCounts counts[COLOUR_COUNT]) {
    Language language = console_language(console);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(table->position.seats, colour)) {
            continue;
        }
        Text fact = rolls_in_words(language, counts[colour].rolls);
        if (counts[colour].rolls > 0) {
            text_append(&fact, "; ", faces_in_words(language, counts[colour].faces).text);
        }
        say_about(console, table, colour, fact.text);
        if (counts[colour].since_six >= DIE_FACES) {
            console_say(console, narrate_wait_for_six(language, counts[colour].since_six).text);
        }
    }
}

void report_log(const Console *console, const Table *table, size_t count) {
    size_t end = table->record.roll_count;
    if (end == 0) {
        console_tell(console, N_("No roll has been played yet."));
    }
    for (size_t index = end > count ? end - count : 0; index < end; index++) {
        console_say(console, describe_roll(console_language(console), table, index).text);
    }
}

static void report_standing(const Console *console, const Table *table, Colour colour, int place) {
    Language language = console_language(console);
    const SeatCounts *counts = &table->counts[colour];
    Text line =
        SAY(language, "Place {place}: {player}. {home} in home, {rolls}, {sixes}, {captures}.",
            "place", text_number((size_t)place).text, "player",
            describe_player(language, table->record.seats, colour).text, "home",
            text_number((size_t)position_in_home(&table->position, colour)).text, "rolls",
            rolls_in_words(language, counts->rolls).text, "sixes",
            sixes_in_words(language, counts->faces[DIE_SIX]).text, "captures",
            tr_count(language, "{count} capture", "{count} captures", counts->captures).text);
    console_say(console, line.text);
}

static void report_praise(const Console *console, const Table *table) {
    Language language = console_language(console);
    Praise praise[COLOUR_COUNT];
    praise_seats(table, praise);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            Text name = narrate_seat_among(language, table->record.seats, colour);
            Text words = narrate_praise(language, praise[colour]);
            console_say(console, text_format("%s: %s.", name.text, words.text).text);
        }
    }
}

void report_result(const Console *console, const Table *table) {
    console_say(console, "");
    console_say(console, narrate_result(console_language(console), table).text);
    int places[COLOUR_COUNT];
    position_places(&table->position, places);
    for (int place = 1; place <= COLOUR_COUNT; place++) {
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (places[colour] == place) {
                report_standing(console, table, colour, place);
            }
        }
    }
    /* Scripts rely on the lines of a game that is piped. */
    if (console->output_is_terminal) {
        report_praise(console, table);
    }
}
