/* Asking a person which piece to move. */
#include "core/rules/notation.h"
#include "present/text/narration.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/game.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/words.h"

static void play(const PlainGame *game, Step from) {
    game->session.move(game->session.context, from);
}

static Refusal refusal_of(const Table *table, Step from) {
    return moves_refusal(&table->record.rules, &table->position, table->record.pending_die, from);
}

static void take_number(const PlainGame *game, const MoveList *legal, size_t number) {
    if (number >= 1 && number <= (size_t)legal->count) {
        play(game, legal->moves[number - 1].from);
        return;
    }
    /* It may be the step of a piece that is not offered, and then the player wonders why not. */
    const Table *table = game->status.table;
    Refusal refusal = number <= position_last_step(&table->position)
                          ? refusal_of(table, (Step)number)
                          : REFUSAL_NO_PIECE;
    if (refusal == REFUSAL_NONE || refusal == REFUSAL_NO_PIECE) {
        console_tell(game->console, N_("That is not one of the choices."));
    } else {
        console_say(game->console, narrate_refusal(console_language(game->console), refusal));
    }
}

static void take_move(const PlainGame *game, const MoveList *legal, Move typed) {
    Language language = console_language(game->console);
    const Move *move = moves_find(legal, typed.from);
    if (move_is_pass(typed)) {
        console_tell(game->console, N_("You have a move, so you cannot pass."));
    } else if (move == NULL) {
        console_say(game->console,
                    narrate_refusal(language, refusal_of(game->status.table, typed.from)));
    } else if (move->to != typed.to || (typed.captures && !move->captures)) {
        console_say(game->console, SAY(language, "With this roll, that piece's move is {move}.",
                                       "move", notation_move(*move).text)
                                       .text);
    } else {
        play(game, move->from);
    }
}

static void take_answer(PlainGame *game, const MoveList *legal, const char *answer) {
    size_t number = 0;
    Move move;
    Problem problem;
    if (answer[0] == '\0' && legal->count == 1) {
        play(game, legal->moves[0].from);
    } else if (answer[0] == '\0' || typed_word(answer) == TYPED_ROLL) {
        console_tell(game->console, N_("First choose a move."));
        game->told.choices = false;
    } else if (typed_number(answer, &number)) {
        take_number(game, legal, number);
    } else if (notation_read_move(answer, &move, &problem)) {
        take_move(game, legal, move);
    } else {
        plain_reject(game, answer);
    }
}

void plain_ask_move(PlainGame *game) {
    Console *console = game->console;
    Language language = console_language(console);
    const Table *table = game->status.table;
    MoveList legal = table_moves(table);
    bool play_forced = game->play_forced || roll_for_me_acts(&game->roll_for_me, &game->status);
    if (status_move_plays_itself(&game->status, play_forced)) {
        console_pause(console);
        play(game, legal.moves[0].from);
        return;
    }
    for (int i = 0; i < legal.count && !game->told.choices; i++) {
        say_option(
            console, (size_t)i + 1,
            describe_choice(language, table->record.seats, &table->position, legal.moves[i]).text);
    }
    game->told.choices = true;

    const char *english = legal.count == 1 ? N_("Press Enter to play your only move.")
                                           : N_("Which move? Type 1 to {last}.");
    Text answer;
    if (plain_ask(game, SAY(language, english, "last", text_number((size_t)legal.count).text).text,
                  &answer)) {
        take_answer(game, &legal, answer.text);
    }
}
