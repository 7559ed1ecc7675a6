/* The loop of a game in lines: announce what is new, then see to what the match waits for. */
#include "terminal/plain/game.h"

#include "present/text/narration.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/words.h"

enum {
    BOT_STEPS_UNPAUSED = 4096 /* For each save, when nobody is waiting to read. */
};

static void renew_status(PlainGame *game) {
    game->status = game->session.look(game->session.context, console_language(game->console));
}

static void roll(const PlainGame *game, int real_die) {
    game->session.roll(game->session.context, real_die);
}

/* Someone at a terminal may type a command in the pause. A script's lines wait for the choices. */
static void roll_unasked(PlainGame *game) {
    Console *console = game->console;
    Text line;
    if (!console->input_is_terminal) {
        console_pause(console);
        roll(game, 0);
    } else if (!console_has_input(console, console_pause_ms(console))) {
        roll(game, 0);
    } else if (!console_read(console, &line)) {
        game->leaving = true;
    } else if (!plain_command(game, line.text) && line.text[0] != '\0') {
        plain_reject(game, line.text);
    }
}

static void ask_roll(PlainGame *game) {
    plain_announce_turn(game);
    if (game->status.scripted) {
        console_pause(game->console);
        roll(game, 0);
        return;
    }
    if (roll_for_me_acts(&game->roll_for_me, &game->status)) {
        roll_unasked(game);
        return;
    }
    if (roll_for_me_take_offer(&game->roll_for_me, &game->session, &game->status,
                               game->console->player)) {
        console_tell(game->console,
                     N_("Nothing to choose for a while? Type autoroll, and the die rolls itself."));
    }
    Language language = console_language(game->console);
    Text question = narrate_roll_prompt(language, game->status.table);
    text_append(&question, " ", tr(language, "Press Enter."));
    Text answer;
    if (!plain_ask(game, question.text, &answer)) {
        return;
    }
    Typed word = typed_word(answer.text);
    if (word == TYPED_NOTHING || word == TYPED_ROLL) {
        roll(game, 0);
    } else {
        plain_reject(game, answer.text);
    }
}

static void ask_die(PlainGame *game, Text question) {
    text_append(&question, " ", tr(console_language(game->console), "What does the die show?"));
    Text answer;
    if (!plain_ask(game, question.text, &answer)) {
        return;
    }
    size_t die = 0;
    if (typed_number(answer.text, &die) && die_is_valid((int)die)) {
        roll(game, (int)die);
    } else {
        console_tell(game->console, N_("Type the number on the die, from 1 to 6."));
    }
}

static Text throw_for(const PlainGame *game, Colour colour) {
    Language language = console_language(game->console);
    Text player = describe_player(language, game->status.table->record.seats, colour);
    return SAY(language, "A roll for {player}.", "player", player.text);
}

static void ask_real_roll(PlainGame *game) {
    const Table *table = game->status.table;
    if (table_bot_to_play(table)) {
        ask_die(game, throw_for(game, table->position.turn));
        return;
    }
    plain_announce_turn(game);
    ask_die(game, narrate_roll_prompt(console_language(game->console), table));
}

/* Gives someone who only watches a turn to speak, for as long as they keep typing commands. */
static void interrupt_bots(PlainGame *game) {
    Text line;
    if (!console_read(game->console, &line)) {
        game->leaving = true;
        return;
    }
    if (plain_command(game, line.text)) {
        return;
    }
    for (; !game->leaving && game->status.wait == WAIT_BOT; renew_status(game)) {
        const char *question =
            tr(console_language(game->console), "Paused. Press Enter to go on, or type help.");
        if (plain_ask(game, question, &line)) {
            if (line.text[0] == '\0') {
                return;
            }
            plain_reject(game, line.text);
        }
    }
}

static void let_bots_play(PlainGame *game) {
    Console *console = game->console;
    int pause = console_pause_ms(console);
    bool watched = console->input_is_terminal && console->output_is_terminal &&
                   table_people(game->status.table) == 0;
    if (!watched) {
        console_pause(console);
    } else if (console_has_input(console, pause)) {
        interrupt_bots(game);
        return;
    }
    game->session.advance(game->session.context, pause > 0 ? 1 : BOT_STEPS_UNPAUSED);
}

static bool offers_rematch(const PlainGame *game) {
    const Console *console = game->console;
    bool attended =
        game->status.ours != 0 || (console->input_is_terminal && console->output_is_terminal);
    return attended && !game->status.scripted;
}

/* Enter means neither yes nor no, since it has been pressed all game. True if the answer is no. */
static bool ask_rematch(PlainGame *game) {
    Language language = console_language(game->console);
    Text answer;
    bool watching = game->session.room != NULL && game->status.ours == 0;
    if (watching && client_room(game->session.room)->at_ending) {
        client_rematch(game->session.room, false);
        return false;
    }
    if (watching || (game->session.room != NULL && client_room(game->session.room)->busy)) {
        plain_room_wait(game);
        return false;
    }
    Text question = text_of(tr(language, "A rematch? Type yes or no."));
    text_append(&question, " ", tr(language, "Was it luck? Type review."));
    if (!plain_ask(game, question.text, &answer)) {
        return false;
    }
    Typed word = typed_word(answer.text);
    Problem problem;
    if (word == TYPED_YES && game->session.rematch(game->session.context, &problem)) {
        console_say(game->console, "");
        if (game->session.room == NULL) {
            renew_status(game);
            plain_announce_start(game);
        }
    } else if (word == TYPED_YES) {
        console_warn(game->console, describe_problem(language, NULL, &problem).text);
    } else if (word != TYPED_NO && word != TYPED_NOTHING) {
        plain_reject(game, answer.text);
    }
    return word == TYPED_NO;
}

/* True if a rematch was declined. */
static bool see_to_wait(PlainGame *game) {
    bool declined = false;
    switch (game->status.wait) {
    case WAIT_OPENING_DIE:
        ask_die(game, throw_for(game, game->status.opening_next));
        break;
    case WAIT_REAL_DIE:
        ask_real_roll(game);
        break;
    case WAIT_ROLL:
        ask_roll(game);
        break;
    case WAIT_MOVE:
        plain_ask_move(game);
        break;
    case WAIT_BOT:
        let_bots_play(game);
        break;
    case WAIT_OTHERS:
        plain_room_wait(game);
        break;
    case WAIT_LOBBY:
        break;
    case WAIT_OVER:
        declined = offers_rematch(game) && ask_rematch(game);
        game->leaving |= declined || !offers_rematch(game);
        break;
    case WAIT_NO_DICE:
        console_tell(game->console, N_("There are no more rolls to play."));
        game->leaving = true;
        break;
    }
    return declined;
}

bool plain_play_match(Console *console, Match *match) {
    PlainGame game = {.console = console, .session = session_of_match(match), .match = match};
    renew_status(&game);
    game.play_forced = console->player->settings.play_forced || game.status.scripted;
    bool declined = false;
    plain_announce_start(&game);
    game.roll_for_me = roll_for_me_recall(&game.session, console->player);
    if (game.roll_for_me.seats != 0) {
        console_tell(console, N_("The die rolls itself. Typing autoroll turns that off."));
    }
    while (!game.leaving) {
        plain_announce(&game);
        declined = see_to_wait(&game);
        renew_status(&game);
    }
    console_say_lines(console, player_parting(console->player, match));
    return declined;
}

bool plain_play_room(Console *console) {
    PlainGame game = {
        .console = console,
        .session = session_of_room(console->room),
        .play_forced = console->player->settings.play_forced,
    };
    while (!game.leaving && game.status.wait != WAIT_LOBBY) {
        renew_status(&game);
        plain_room_follow(&game);
        plain_announce(&game);
        plain_room_announce(&game);
        if (!game.leaving) {
            see_to_wait(&game);
        }
    }
    return !game.leaving;
}
