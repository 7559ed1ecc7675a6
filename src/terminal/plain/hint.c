#include "present/text/hints.h"
#include "present/text/narration.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/plain.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/reports.h"

/* Each move but the last says why it comes before the next. */
static void say_move(const Console *console, const Rules *rules, const Position *position,
                     const Hint *hint, int rank) {
    Language language = console_language(console);
    const RatedMove *rated = &hint->ranked.moves[rank];
    Text line =
        text_format("%s: %s", hints_fine_percent(language, rated->chances.of[hint->colour]).text,
                    describe_choice(language, NULL, position, rated->move).text);
    say_option(console, (size_t)rank + 1, line.text);
    if (rank == 0 || rank + 1 < hint->ranked.count) {
        Reason reason =
            rank == 0 ? hint->reason : reason_between(rules, position, rated, rated + 1);
        console_say(console, text_format("   %s", hints_reason(language, reason).text).text);
    }
}

void plain_show_hint(Player *player, const Rules *rules, const Position *position, int die,
                     const Hint *hint) {
    Console console = console_open(player);
    Language language = console_language(&console);
    report_board_ranked(&console, position, &hint->ranked);
    console_say(&console, "");
    console_say(&console, describe_die(language, position->turn, die).text);
    if (position_mover(position) != position->turn) {
        console_say(&console, SAY(language, "Playing the partner's pieces: {player}.", "player",
                                  narrate_colour(language, position_mover(position)))
                                  .text);
    }
    if (hint->ranked.count == 0) {
        console_say(&console, narrate_no_move(language, rules, position, die).text);
        return;
    }
    console_say(&console, hints_heading(language, hint));
    for (int rank = 0; rank < hint->ranked.count; rank++) {
        say_move(&console, rules, position, hint, rank);
    }
}
