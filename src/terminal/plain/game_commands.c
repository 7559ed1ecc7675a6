/* What can be typed at any question during a game. */
#include "terminal/common/proof_words.h"
#include "terminal/plain/game.h"
#include "terminal/plain/questions.h"
#include "terminal/plain/reports.h"
#include "terminal/plain/review.h"
#include "terminal/plain/seats.h"
#include "terminal/plain/words.h"

enum {
    LOG_ROLLS = 10
};

static const char *const HELP[] = {
    N_("Enter rolls the die. Choose a move by its number, or type it, as in 12-17."),
    N_("moves: repeat the roll and its choices"),
    N_("hint: the best move, and why"),
    N_("chances: switch whether winning chances are told"),
    N_("position: where every piece stands"),
    N_("board: draw the board"),
    N_("log: the last ten rolls, or as many as you say, as in log 30"),
    N_("undo: take your last move back"),
    N_("redo: put back what was taken back"),
    N_("wrong: take back a wrong number of a real die, with its move"),
    N_("rules: the rules in force, or the whole page with rules all"),
    N_("dice: what everyone has rolled"),
    N_("check: check the dice, once the game is over"),
    N_("review: was it luck? What the dice and the choices have done"),
    N_("pace: how quickly the bots play; add slow, normal, fast or instant"),
    N_("auto: switch whether an only move plays itself"),
    N_("autoroll: switch whether the die rolls itself, up to each choice"),
    N_("language: choose another"),
    N_("end: finish the game early, if everyone agrees"),
    N_("quit: save and leave"),
};

static void show_log(const PlainGame *game, const char *argument) {
    size_t count = typed_word(argument) == TYPED_ALL ? SIZE_MAX : LOG_ROLLS;
    if (count == LOG_ROLLS && argument[0] != '\0' && !typed_number(argument, &count)) {
        plain_reject(game, argument);
        return;
    }
    report_log(game->console, game->status.table, count);
}

static void set_pace(const Console *console, const char *argument) {
    static const char *const NOW[PACE_COUNT] = {
        [PACE_SLOW] = N_("The pace is slow."),
        [PACE_NORMAL] = N_("The pace is normal."),
        [PACE_FAST] = N_("The pace is fast."),
        [PACE_INSTANT] = N_("The pace is instant."),
    };
    Player *player = console->player;
    Typed word = typed_word(argument);
    if (word >= TYPED_SLOW && word <= TYPED_INSTANT) {
        player->pace = (Pace)(word - TYPED_SLOW);
        player->settings.pace = player->pace;
        console_remember(console);
    } else {
        console_tell(console, N_("After pace, type slow, normal, fast or instant."));
    }
    console_tell(console, NOW[player->pace]);
}

static void switch_forced_moves(PlainGame *game, const char *argument) {
    const Console *console = game->console;
    Typed word = typed_word(argument);
    if (word != TYPED_NOTHING && word != TYPED_YES && word != TYPED_NO) {
        plain_reject(game, argument);
        return;
    }
    game->play_forced = word == TYPED_NOTHING ? !game->play_forced : word == TYPED_YES;
    console->player->settings.play_forced = game->play_forced;
    console_remember(console);
    console_tell(console, game->play_forced ? N_("An only move now plays itself.")
                                            : N_("An only move now waits for you."));
}

static void switch_roll_for_me(PlainGame *game, const char *argument) {
    if (argument[0] != '\0') {
        plain_reject(game, argument);
        return;
    }
    Text outcome = roll_for_me_switch(&game->roll_for_me, &game->session, &game->status,
                                      game->console->player);
    console_say(game->console, outcome.text);
}

static void end_early(const PlainGame *game) {
    if (game->status.wait == WAIT_OVER) {
        console_tell(game->console, N_("This game is over already."));
        return;
    }
    if (game->session.room != NULL) {
        game->session.end(game->session.context);
        return;
    }
    const char *question =
        tr(console_language(game->console), "Does everyone agree to end the game as it stands?");
    bool agreed = false;
    if (ask_yes_or_no(game->console, question, &agreed) && agreed) {
        game->session.end(game->session.context);
    }
}

static void repeat_choices(PlainGame *game) {
    if (game->status.wait != WAIT_MOVE) {
        console_tell(game->console, N_("There is no move to choose just now."));
        return;
    }
    game->told.die = false;
    game->told.choices = false;
}

static void check_dice(const PlainGame *game) {
    if (game->status.wait != WAIT_OVER) {
        console_tell(game->console, N_("The dice can be checked once the game is over."));
        return;
    }
    const Table *table = game->status.table;
    Proof proof = session_proof(&game->session, table);
    proof_page(console_language(game->console), table, &proof, console_say_paragraph,
               game->console);
    console_say(game->console, "");
}

static void review(PlainGame *game) {
    bool over = game->status.wait == WAIT_OVER;
    if (game->status.hints_off && !over) {
        console_tell(
            game->console,
            N_("The host has turned hints off, so the review must wait for the end of the game."));
        return;
    }
    review_tell(game->console, game->status.table, game->status.ours, over);
}

/* The commands that only tell something. */
static bool inform(PlainGame *game, Typed command, const char *argument) {
    Console *console = game->console;
    const Table *table = game->status.table;
    switch (command) {
    case TYPED_MOVES:
        repeat_choices(game);
        return true;
    case TYPED_HINT:
        plain_hint(game);
        return true;
    case TYPED_POSITION:
        report_position(console, table, &table->position);
        game->told.turn = COLOUR_NONE;
        return true;
    case TYPED_BOARD:
        report_board(console, &table->position);
        return true;
    case TYPED_LOG:
        show_log(game, argument);
        return true;
    case TYPED_RULES:
        report_rules(console, table, typed_word(argument) == TYPED_ALL);
        return true;
    case TYPED_DICE:
        report_dice(console, table, table->counts);
        return true;
    case TYPED_CHECK:
        check_dice(game);
        return true;
    case TYPED_REVIEW:
        review(game);
        return true;
    case TYPED_HELP:
        for (size_t i = 0; i < sizeof HELP / sizeof HELP[0]; i++) {
            console_tell(console, HELP[i]);
        }
        if (game->session.room != NULL) {
            console_tell(console, N_("say: send everyone a few words"));
            plain_seat_help(console);
            console_tell(console,
                         N_("lobby: after the end, see to seats and rules before the next game"));
        }
        return true;
    default:
        return false;
    }
}

bool plain_command(PlainGame *game, const char *line) {
    if (game->session.room != NULL && plain_room_command(game, line)) {
        return true;
    }
    const char *argument = NULL;
    Typed command = typed_command(line, &argument);
    switch (command) {
    case TYPED_UNDO:
        plain_undo(game, game->play_forced ? UNDO_CHOICE : UNDO_MOVE);
        return true;
    case TYPED_WRONG:
        plain_undo(game, UNDO_NUMBER);
        return true;
    case TYPED_REDO:
        plain_redo(game);
        return true;
    case TYPED_PACE:
        set_pace(game->console, argument);
        return true;
    case TYPED_AUTO:
        switch_forced_moves(game, argument);
        return true;
    case TYPED_ROLL_FOR_ME:
        switch_roll_for_me(game, argument);
        return true;
    case TYPED_CHANCES:
        plain_switch_chances(game, argument);
        return true;
    case TYPED_LANGUAGE:
        ask_language(game->console);
        game->told.choices = false;
        return true;
    case TYPED_END:
        end_early(game);
        return true;
    case TYPED_QUIT:
        game->leaving = true;
        return true;
    default:
        return inform(game, command, argument);
    }
}

bool plain_ask(PlainGame *game, const char *question, Text *answer) {
    Heard heard = HEARD_END;
    if (game->session.room != NULL) {
        heard = plain_room_listen(game, question, answer);
    } else if (console_ask(game->console, question, answer)) {
        heard = HEARD_LINE;
    }
    game->leaving |= heard == HEARD_END;
    return heard == HEARD_LINE && !plain_command(game, answer->text);
}

void plain_reject(const PlainGame *game, const char *answer) {
    Text line =
        SAY(console_language(game->console),
            "\"{answer}\" does nothing here. Type help for the commands.", "answer", answer);
    console_say(game->console, line.text);
}
