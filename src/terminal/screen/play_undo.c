/* Undo and redo on the full screen. */
#include "terminal/screen/list.h"
#include "terminal/screen/play.h"

enum {
    ROW_NO,
    ROW_YES,
};

static bool confirms(void *context, const char *what_goes) {
    Screen *screen = context;
    Text goes = text_of(what_goes);
    List list = {0};
    list_add(&list, ROW_NO, screen_tr(screen, N_("No, play on")))->help = goes;
    list_add(&list, ROW_YES, screen_tr(screen, N_("Yes, go back")))->help = goes;
    Pick pick = list_ask(screen, &list, screen_tr(screen, N_("Go back that far?")));
    return pick.kind == PICK_ROW && pick.id == ROW_YES;
}

static Text note_after(const Play *play, const UndoPlan *plan) {
    Language language = screen_language(play->stage.screen);
    if (plan->kind == UNDO_NUMBER) {
        return text_of(tr(language, "The number is taken back."));
    }
    Text note = text_of(tr(language, "Taken back."));
    text_append(&note, " ",
                play->status.real_die ? tr(language, "If the number was wrong, press W.")
                                      : tr(language, "Y puts it back."));
    return note;
}

void play_undo(Play *play, UndoKind kind) {
    const Session *session = play->session;
    Language language = screen_language(play->stage.screen);
    UndoPlan plan;
    UndoResult result = session_undo(session, language, kind, confirms, play->stage.screen, &plan);
    if (result == UNDO_IMPOSSIBLE) {
        play->stage.note = text_of(tr(language, "There is nothing to take back."));
    }
    if (result != UNDO_DONE || session->room != NULL) {
        return;
    }
    play_reset(play);
    play->stage.note = note_after(play, &plan);
}

void play_redo(Play *play) {
    const Session *session = play->session;
    bool redone = session->redo(session->context);
    if (redone) {
        play_reset(play);
    }
    play->stage.note = text_of(screen_tr(
        play->stage.screen, redone ? N_("Put back.") : N_("There is nothing to put back.")));
}
