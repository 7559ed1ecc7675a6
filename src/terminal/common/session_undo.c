#include "terminal/common/session.h"

#include "present/text/narration.h"

Text session_undo_words(Language language, const Seat seats[COLOUR_COUNT], const UndoPlan *plan) {
    Text text = SAY(language, "Back to roll {roll}: {name} plays the {die} again.", "roll",
                    text_number(plan->roll).text, "name",
                    narrate_seat_among(language, seats, plan->colour).text, "die",
                    text_number(plan->die).text);
    Text later = tr_count(language, "{count} later roll is taken back.",
                          "{count} later rolls are taken back.", plan->later_rolls);
    if (plan->later_rolls > 0) {
        text_append(&text, " ", later.text);
    }
    Text names = text_of("");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(plan->choosers, colour)) {
            text_append(&names, ", ", narrate_seat_among(language, seats, colour).text);
        }
    }
    if (plan->choosers != 0) {
        text_append(&text, " ",
                    SAY(language, "Whose choices go too: {names}.", "names", names.text).text);
    }
    return text;
}

UndoResult session_undo(const Session *session, Language language, UndoKind kind, UndoQuestion *ask,
                        void *context, UndoPlan *plan) {
    /* A room may play on behind the question, and then more may go than was agreed to. */
    for (UndoPlan agreed = {0};; agreed = *plan) {
        GameStatus status = session->look(session->context, language);
        Undo undo = {kind, status.ours, status.real_die, status.opening_rolls,
                     status.opening_roll_count};
        if (!status.can_undo || !undo_plan(status.table, undo, plan)) {
            return UNDO_IMPOSSIBLE;
        }
        if (!plan->far || (plan->roll == agreed.roll && plan->choosers == agreed.choosers)) {
            session->undo(session->context, plan);
            return UNDO_DONE;
        }
        if (!ask(context, session_undo_words(language, status.table->record.seats, plan).text)) {
            return UNDO_DECLINED;
        }
    }
}
