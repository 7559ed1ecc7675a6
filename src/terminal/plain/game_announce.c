/* Telling what has happened: each thing once, and in order. */
#include "present/text/narration.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/game.h"
#include "terminal/plain/reports.h"

enum {
    ROLLS_RECALLED = 4, /* When a game is resumed. */
    MOST_ROLLS_MISSED = 40,
};

static void recall_rolls(const Console *console, const Table *table) {
    size_t missed = console->room != NULL ? client_room(console->room)->missed : 0;
    if (missed > 0 && missed <= MOST_ROLLS_MISSED) {
        console_tell(console, N_("Since you last looked:"));
        report_log(console, table, missed);
        return;
    }
    console_tell(console, console->room != NULL ? N_("The latest rolls:")
                                                : N_("The game stopped after these rolls:"));
    report_log(console, table, missed > 0 ? MOST_ROLLS_MISSED : ROLLS_RECALLED);
}

void plain_announce_start(PlainGame *game) {
    const Console *console = game->console;
    const Table *table = game->status.table;
    bool from_start = console->room != NULL && client_room(console->room)->seen_start;
    game->told = (Told){.rolls = from_start ? 0 : table->record.roll_count, .turn = COLOUR_NONE};
    report_setup(console, table);
    if (table_people(table) != 0 || console->room != NULL) {
        Text home = text_number(board_first_home(table->position.board));
        console_say(console,
                    SAY(console_language(console),
                        "Each colour counts steps from its own START, which is 1. Home begins at "
                        "{step}.",
                        "step", home.text)
                        .text);
        console_tell(console, N_("Type help at any time for the commands."));
    } else if (console->input_is_terminal && console->output_is_terminal) {
        console_tell(console, N_("Press Enter to pause the bots."));
    }
    if (console->room != NULL && client_room(console->room)->now.setup.days) {
        console_tell(console, N_("This is a game over days: you can quit, and join again later."));
    }
    if (game->told.rolls > 0) {
        game->told.opening_rolls = game->status.opening_roll_count;
        game->told.first = true;
        recall_rolls(console, table);
        report_position(console, table, &table->position);
        return;
    }
    report_unusual_start(console, table);
    if (game->status.opening_roll_count > 0 || game->status.opening_next != COLOUR_NONE) {
        console_tell(console, N_("Everyone rolls once, and the highest starts."));
    }
}

void plain_announce_jump(PlainGame *game, const char *english) {
    const Table *table = game->status.table;
    game->told.rolls = table->record.roll_count;
    game->told.turn = COLOUR_NONE;
    game->told.die = false;
    game->told.choices = false;
    game->told.result = false;
    console_tell(game->console, english);
    report_position(game->console, table, &table->position);
}

static void announce_round(PlainGame *game, int round) {
    if (round > game->told.opening_round) {
        game->told.opening_round = round;
        console_tell(game->console, N_("A tie! Those with the highest roll again."));
    }
}

/* The round that the next roll for the start belongs to. */
static int coming_round(const GameStatus *status) {
    Opening opening = opening_begin(status->table->position.seats);
    for (int i = 0; i < status->opening_roll_count && opening.next != COLOUR_NONE; i++) {
        opening_roll(&opening, status->opening_rolls[i].die);
    }
    return opening.round;
}

/* A game may be ended before the rolls have settled who starts. */
static bool has_starter(const GameStatus *status) {
    bool never_began = status->wait == WAIT_OVER && status->table->record.roll_count == 0;
    return status->opening_roll_count > 0 && !never_began;
}

void plain_announce_undone(PlainGame *game) {
    const GameStatus *status = &game->status;
    if (status->opening_next == COLOUR_NONE) {
        plain_announce_jump(game, N_("Taken back. The pieces now stand like this:"));
        return;
    }
    game->told = (Told){.opening_rolls = status->opening_roll_count,
                        .opening_round = coming_round(status),
                        .turn = COLOUR_NONE};
    console_tell(game->console, N_("The number is taken back."));
}

static void announce_opening(PlainGame *game) {
    const GameStatus *status = &game->status;
    Language language = console_language(game->console);
    while (game->told.opening_rolls < status->opening_roll_count) {
        OpeningRoll roll = status->opening_rolls[game->told.opening_rolls++];
        announce_round(game, roll.round);
        console_say(game->console, describe_die(language, roll.colour, roll.die).text);
    }
    if (status->opening_next != COLOUR_NONE) {
        announce_round(game, coming_round(status));
    } else if (has_starter(status) && !game->told.first) {
        game->told.first = true;
        const Record *record = &status->table->record;
        Text player = describe_player(language, record->seats, record->start.turn);
        console_say(game->console,
                    SAY(language, "First to play: {player}.", "player", player.text).text);
    }
}

static bool is_person(const PlainGame *game, Colour colour) {
    return colour_in(table_people(game->status.table), colour);
}

static bool is_ours(const PlainGame *game, Colour colour) {
    return colour_in(game->status.ours, colour);
}

void plain_announce_turn(PlainGame *game) {
    const Table *table = game->status.table;
    Language language = console_language(game->console);
    if (game->told.turn != table->position.turn) {
        game->told.turn = table->position.turn;
        Text player = describe_player(language, table->record.seats, table->position.turn);
        console_say(game->console, "");
        console_say(game->console, SAY(language, "Turn: {player}.", "player", player.text).text);
        Colour mover = position_mover(&table->position);
        if (mover != table->position.turn) {
            Text partner = describe_player(language, table->record.seats, mover);
            console_say(game->console, SAY(language, "Playing the partner's pieces: {player}.",
                                           "player", partner.text)
                                           .text);
        }
        plain_announce_chances(game);
    }
}

static void announce_tip(const PlainGame *game, const Position *position, int die) {
    const Console *console = game->console;
    const char *tip = narrate_tip(console_language(console), &game->status.table->record.rules,
                                  position, die, &console->player->settings.tips_seen);
    if (tip) {
        console_say(console, tip);
        console_remember(console);
    }
}

static Text die_line(const PlainGame *game, Colour colour, int die) {
    Language language = console_language(game->console);
    if (!is_person(game, colour)) {
        return describe_die(language, colour, die);
    }
    Text name = narrate_seat_among(language, game->status.table->record.seats, colour);
    return SAY(language, "{name} rolls {die}.", "name", name.text, "die",
               text_number((size_t)die).text);
}

static void announce_played_roll(PlainGame *game, size_t index) {
    const Table *table = game->status.table;
    Language language = console_language(game->console);
    Event event = table_event(table, index);
    bool stuck_person = move_is_pass(event.move) && is_ours(game, event.colour);

    Text line = game->told.die ? text_of("") : die_line(game, event.colour, event.die);
    /* With every piece in the base, the outcome would only repeat the reason. */
    if (!stuck_person || position_in_base(&event.before, event.mover) < event.before.pieces) {
        text_append(&line, " ", describe_outcome(language, table, index).text);
    }
    if (stuck_person) {
        text_append(&line, " ",
                    narrate_no_move(language, &table->record.rules, &event.before, event.die).text);
    }
    console_say(game->console, line.text);
    if (stuck_person) {
        announce_tip(game, &event.before, event.die);
    }
    game->told.die = false;
    game->told.choices = false;
    if (event.after.turn != event.colour) {
        game->told.turn = COLOUR_NONE;
    }
}

static void announce_owed_die(PlainGame *game) {
    const Table *table = game->status.table;
    Colour colour = table->position.turn;
    game->told.die = true;
    if (is_person(game, colour)) {
        plain_announce_turn(game);
    }
    console_say(game->console, die_line(game, colour, table->record.pending_die).text);
    if (is_ours(game, colour)) {
        announce_tip(game, &table->position, table->record.pending_die);
    }
}

static void announce_result(PlainGame *game) {
    const Table *table = game->status.table;
    Language language = console_language(game->console);
    game->told.result = true;
    report_result(game->console, table);

    const unsigned *wins = game->status.score.wins;
    Text score = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            Text player = describe_player(language, table->record.seats, colour);
            text_append(&score, "; ", text_format("%s: %u", player.text, wins[colour]).text);
        }
    }
    console_say(game->console, SAY(language, "Wins so far. {score}.", "score", score.text).text);
}

static void announce_unsaved(PlainGame *game) {
    const Match *match = game->match;
    Language language = console_language(game->console);
    if (match->unsaved && !game->told.unsaved) {
        Text problem = text_problem(language, save_path(match->save), &match->save_problem);
        console_warn(game->console,
                     SAY(language, "Warning: the game goes on, but is not being saved. {problem}",
                         "problem", problem.text)
                         .text);
    }
    game->told.unsaved = match->unsaved;
}

void plain_announce(PlainGame *game) {
    const Table *table = game->status.table;
    if (game->match != NULL) {
        announce_unsaved(game);
    }
    announce_opening(game);
    while (game->told.rolls < table->record.roll_count) {
        /* A server sends the bots' replies all at once. */
        if (game->session.room != NULL &&
            !is_person(game, table->record.rolls[game->told.rolls].colour)) {
            console_pause(game->console);
        }
        announce_played_roll(game, game->told.rolls++);
    }
    if (table_pending(table) == PENDING_MOVE && !game->told.die) {
        announce_owed_die(game);
    }
    if (game->status.wait == WAIT_OVER && !game->told.result) {
        announce_result(game);
        if (game->console->input_is_terminal && !game->status.real_die && !game->status.scripted) {
            console_tell(game->console, N_("Type check to check the dice."));
        }
    }
}
