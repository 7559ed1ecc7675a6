/* Undoing and ending early, which every person must agree to. */
#include "core/table/undo.h"
#include "play/room/parts.h"

const char *const PROPOSAL_WORDS[PROPOSAL_COUNT] = {
    [PROPOSAL_NONE] = "none", [PROPOSAL_UNDO] = "undo", [PROPOSAL_END] = "end"};

static Undo undo_for(const Room *room, Colour seat, bool choices_only) {
    bool real_die = room->plan.real_die;
    return (Undo){real_die ? table_people(&room->table) : colour_bit(seat), choices_only, real_die};
}

bool consent_can_undo(const Room *room, Colour seat, bool choices_only) {
    /* The end gives the secret away, and with it every roll that an undo would lead to. */
    bool secret_is_out = room_is_over(room) && !room->plan.real_die;
    return room->started && !secret_is_out &&
           undo_is_possible(&room->table, undo_for(room, seat, choices_only));
}

ColourSet consent_waiting(const Room *room) {
    ColourSet waiting = room_held(room) & (ColourSet)~room->proposal.agreed;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (room->holders[colour].stand_in) {
            waiting &= (ColourSet)~colour_bit(colour);
        }
    }
    return waiting;
}

void consent_drop(Room *room) {
    if (room->proposal.kind != PROPOSAL_NONE) {
        room->proposal = (Proposal){0};
        room->reshaped = true;
    }
}

Verdict consent_settle(Room *room) {
    Proposal proposal = room->proposal;
    if (proposal.kind == PROPOSAL_NONE || consent_waiting(room) != 0) {
        return VERDICT_OK;
    }
    consent_drop(room);
    if (proposal.kind == PROPOSAL_END) {
        room->opening.next = COLOUR_NONE;
        return verdict_of_memory(table_end(&room->table));
    }
    marks_clear(&room->marks);
    Undo undo = undo_for(room, proposal.by, proposal.choices_only);
    return verdict_of_memory(undo_apply(&room->table, undo));
}

static bool awaits(const Room *room, ProposalKind kind, Colour seat) {
    return room->proposal.kind == kind && !colour_in(room->proposal.agreed, seat);
}

/* Agrees to the proposal that stands if it is of this kind, and otherwise makes one. */
static Verdict agree(Room *room, ProposalKind kind, const Action *action) {
    Colour seat = action->caller.seat;
    if (!awaits(room, kind, seat)) {
        bool choices_only = action->choice && consent_can_undo(room, seat, true);
        room->proposal = (Proposal){.kind = kind, .by = seat, .choices_only = choices_only};
    }
    room->proposal.agreed |= room_person(room, seat);
    room->reshaped = true;
    return consent_settle(room);
}

Verdict consent_undo(Room *room, const Action *action) {
    Colour seat = action->caller.seat;
    if (!awaits(room, PROPOSAL_UNDO, seat) && !consent_can_undo(room, seat, false)) {
        return verdict_of(STATUS_AGAINST_RULES, "there is nothing to take back");
    }
    return agree(room, PROPOSAL_UNDO, action);
}

Verdict consent_end(Room *room, const Action *action) {
    Verdict verdict = play_check_running(room);
    return verdict.status == STATUS_OK ? agree(room, PROPOSAL_END, action) : verdict;
}

Verdict consent_decline(Room *room, const Action *action) {
    (void)action;
    if (room->proposal.kind == PROPOSAL_NONE) {
        return verdict_of(STATUS_AGAINST_RULES, "nothing has been proposed");
    }
    consent_drop(room);
    return VERDICT_OK;
}
