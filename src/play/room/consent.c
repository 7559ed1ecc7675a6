/* Undoing and ending early, which every person must agree to. */
#include "play/room/actions.h"
#include "play/room/pushes.h"

const char *const PROPOSAL_WORDS[PROPOSAL_COUNT] = {
    [PROPOSAL_NONE] = "none", [PROPOSAL_UNDO] = "undo", [PROPOSAL_END] = "end"};

static bool allows_undo(const Room *room) {
    /* The end gives the secret away, and with it every roll that an undo would lead to. */
    bool secret_is_out = room_is_over(room) && !room->setup.real_die;
    return room->started && !secret_is_out;
}

bool consent_can_undo(const Room *room, Colour seat) {
    return allows_undo(room) && game_can_undo(&room->game, colour_bit(seat));
}

bool room_plan_undo(const Room *room, ColourSet seats, UndoKind kind, UndoPlan *plan) {
    return allows_undo(room) && game_plan_undo(&room->game, seats, kind, plan);
}

ColourSet consent_waiting(const Room *room) {
    return room_held(room) & (ColourSet) ~(room->proposal.agreed | room->game.stand_ins);
}

void consent_drop(Room *room, NewsKind outcome, Colour by) {
    Proposal proposal = room->proposal;
    if (proposal.kind != PROPOSAL_NONE) {
        room->proposal = (Proposal){0};
        room_tell(room, outcome, by, proposal.by, room->setup.seats[proposal.by].name);
        room->news.proposal = proposal.kind;
    }
}

Verdict consent_settle(Room *room) {
    Proposal proposal = room->proposal;
    if (proposal.kind == PROPOSAL_NONE || consent_waiting(room) != 0) {
        return VERDICT_OK;
    }
    consent_drop(room, NEWS_AGREED, COLOUR_NONE);
    room->same_wait = false;
    if (proposal.kind == PROPOSAL_END) {
        return verdict_of_memory(game_end(&room->game));
    }
    rev_index_clear(&room->revs);
    room_forget_turn_pushes(room);
    UndoPlan plan;
    return verdict_of_memory(room_plan_undo(room, colour_bit(proposal.by), proposal.undo, &plan) &&
                             game_undo(&room->game, &plan));
}

static bool awaits(const Room *room, ProposalKind kind, Colour seat) {
    return room->proposal.kind == kind && !colour_in(room->proposal.agreed, seat);
}

/* Agrees to the proposal that stands if it is of this kind, and otherwise makes one. */
static Verdict agree(Room *room, ProposalKind kind, const Action *action) {
    Colour seat = action->caller.seat;
    if (!awaits(room, kind, seat)) {
        room->proposal = (Proposal){.kind = kind, .by = seat, .undo = action->undo};
        room->proposal.rev = room->rev + 1;
        room->proposal.made_at = action->surroundings->now;
    }
    room->proposal.agreed |= room_person(room, seat);
    room->reshaped = true;
    return consent_settle(room);
}

Verdict consent_undo(Room *room, const Action *action) {
    Colour seat = action->caller.seat;
    UndoPlan plan;
    if (!awaits(room, PROPOSAL_UNDO, seat) &&
        !room_plan_undo(room, colour_bit(seat), action->undo, &plan)) {
        return verdict_of(STATUS_AGAINST_RULES, "there is nothing to take back");
    }
    return agree(room, PROPOSAL_UNDO, action);
}

Verdict consent_end(Room *room, const Action *action) {
    Verdict verdict = turn_check_running(room);
    return verdict.status == STATUS_OK ? agree(room, PROPOSAL_END, action) : verdict;
}

Verdict consent_decline(Room *room, const Action *action) {
    if (room->proposal.kind == PROPOSAL_NONE) {
        return verdict_of(STATUS_AGAINST_RULES, "nothing has been proposed");
    }
    Colour seat = action->caller.seat;
    bool is_own = colour_in(room_person(room, seat), room->proposal.by);
    consent_drop(room, is_own ? NEWS_WITHDRAWN : NEWS_DECLINED, seat);
    return VERDICT_OK;
}
