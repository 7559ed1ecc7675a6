/* A record in lines: a roll for each Enter on a terminal, and all at once otherwise. */
#include "terminal/plain/describe.h"
#include "terminal/plain/plain.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/reports.h"
#include "terminal/plain/words.h"

#include <stdlib.h>

typedef struct {
    Console *console;
    const Table *table;
    size_t shown; /* Played rolls. */
} PlainReplay;

static void show_until(PlainReplay *replay, size_t rolls) {
    Language language = console_language(replay->console);
    for (; replay->shown < rolls; replay->shown++) {
        say_option(replay->console, replay->shown + 1,
                   describe_roll(language, replay->table, replay->shown).text);
    }
}

static void go_to(PlainReplay *replay, size_t roll) {
    if (roll > replay->table->record.roll_count) {
        console_tell(replay->console, N_("The record does not have that many rolls."));
    } else if (roll == 0) {
        replay->shown = 0;
        console_tell(replay->console, N_("This is the beginning of the game."));
    } else {
        replay->shown = roll - 1;
        show_until(replay, roll);
    }
}

static void show_help(const Console *console) {
    console_tell(console, N_("Enter shows the next roll, and a number goes to that roll. You can "
                             "also type back, all, position, board, dice, rules or quit."));
}

/* False to quit. */
static bool obey(PlainReplay *replay, const char *line) {
    Console *console = replay->console;
    const Table *table = replay->table;
    Position position = table_position_at(table, replay->shown);
    SeatCounts counts[COLOUR_COUNT];
    size_t roll = 0;
    const char *argument = NULL;
    switch (typed_command(line, &argument)) {
    case TYPED_NOTHING:
        show_until(replay, replay->shown + 1);
        break;
    case TYPED_ALL:
        show_until(replay, table->record.roll_count);
        break;
    case TYPED_BACK:
        go_to(replay, replay->shown > 0 ? replay->shown - 1 : 0);
        break;
    case TYPED_POSITION:
        report_position(console, table, &position);
        break;
    case TYPED_BOARD:
        report_board(console, &position);
        break;
    case TYPED_DICE:
        table_counts_at(table, replay->shown, counts);
        report_dice(console, table, counts);
        break;
    case TYPED_RULES:
        report_rules(console, table, typed_word(argument) == TYPED_ALL);
        break;
    case TYPED_QUIT:
        return false;
    default:
        if (typed_number(line, &roll)) {
            go_to(replay, roll);
        } else {
            show_help(console);
        }
    }
    return true;
}

static void show_end(const Console *console, const Table *table) {
    if (table_pending(table) == PENDING_NOTHING) {
        report_result(console, table);
        return;
    }
    if (table->record.pending_die != 0) {
        Text die = describe_die(console_language(console), table->position.turn,
                                table->record.pending_die);
        say_option(console, table->record.roll_count + 1, die.text);
    }
    console_tell(console, N_("The record stops here, with the game unfinished."));
    report_position(console, table, &table->position);
}

int plain_replay(Player *player, const Table *table) {
    Console console = console_open(player);
    PlainReplay replay = {.console = &console, .table = table};
    size_t rolls = table->record.roll_count;
    report_setup(&console, table);
    if (rolls > 0) {
        report_unusual_start(&console, table);
    }
    if (console.input_is_terminal && console.output_is_terminal && rolls > 0) {
        show_help(&console);
        while (replay.shown < rolls) {
            Text line;
            if (!console_read(&console, &line) || !obey(&replay, line.text)) {
                return EXIT_SUCCESS;
            }
        }
    }
    show_until(&replay, rolls);
    show_end(&console, table);
    return EXIT_SUCCESS;
}
