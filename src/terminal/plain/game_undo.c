/* The commands undo, wrong and redo. */
#include "terminal/plain/game.h"
#include "terminal/plain/questions.h"

/* A script is not asked: its next line is meant for the game. */
static bool confirms(void *context, const char *what_goes) {
    Console *console = context;
    if (!console->input_is_terminal) {
        return true;
    }
    console_say(console, what_goes);
    bool yes = false;
    return ask_yes_or_no(console, tr(console_language(console), "Go back that far?"), &yes) && yes;
}

static void tell_way_on(const PlainGame *game, const UndoPlan *plan) {
    if (!game->console->input_is_terminal || plan->kind == UNDO_NUMBER) {
        return;
    }
    console_tell(game->console, game->status.real_die ? N_("If the number was wrong, type wrong.")
                                                      : N_("To put it back, type redo."));
}

void plain_undo(PlainGame *game, UndoKind kind) {
    const Session *session = &game->session;
    if (kind == UNDO_NUMBER && !game->status.real_die) {
        console_tell(game->console, N_("That is only for a real die."));
        return;
    }
    Language language = console_language(game->console);
    UndoPlan plan;
    UndoResult result = session_undo(session, language, kind, confirms, game->console, &plan);
    if (result == UNDO_IMPOSSIBLE) {
        console_tell(game->console, N_("There is nothing to take back."));
    } else if (result == UNDO_DONE && session->room == NULL) {
        game->status = session->look(session->context, language);
        plain_announce_undone(game);
        tell_way_on(game, &plan);
    }
}

void plain_redo(PlainGame *game) {
    const Session *session = &game->session;
    if (session->redo == NULL || !session->redo(session->context)) {
        console_tell(game->console, N_("There is nothing to put back."));
        return;
    }
    plain_announce_jump(game, N_("Put back. The pieces now stand like this:"));
}
