/* What time alone does to a room, so that nobody can hold it up. */
#include "play/room/actions.h"

enum {
    PROPOSAL_TIME = 60 * SECOND,
    REQUEST_TIME = 180 * SECOND,
    REFUSAL_TIME = 30 * SECOND,
    DAY = 24 * 60 * 60 * SECOND, /* For a proposal, a request and a start, in a game over days. */
};

ColourSet room_idle(const Room *room, Millis now) {
    ColourSet late = now - room->waiting_since >= IDLE_TIME ? turn_person_to_play(room) : 0;
    if (room->proposal.kind == PROPOSAL_NONE) {
        return late;
    }
    ColourSet asked = consent_waiting(room);
    return now - room->proposal.made_at >= IDLE_TIME ? asked : asked & late;
}

bool room_start_is_overdue(const Room *room, Millis now) {
    Millis patience = room->setup.days ? DAY : IDLE_TIME;
    return !room->started && room->game_number > 1 && now - room->waiting_since >= patience;
}

static bool has_expired(const Room *room, const SeatRequest *request, Millis now) {
    Millis unanswered = room->setup.days ? DAY : REQUEST_TIME;
    Millis life = request->refused ? REFUSAL_TIME : unanswered;
    return request->id != 0 && now - request->made_at >= life;
}

static bool proposal_has_expired(const Room *room, Millis now) {
    Millis life = room->setup.days ? DAY : PROPOSAL_TIME;
    return room->proposal.kind != PROPOSAL_NONE && now - room->proposal.made_at >= life;
}

/* The turn waits while nobody else is there to see it played. */
static bool time_has_run_out(const Room *room, const Surroundings *surroundings) {
    Colour late = colour_first(turn_person_to_play(room));
    return room->setup.clock != 0 && late != COLOUR_NONE && room->proposal.kind == PROPOSAL_NONE &&
           surroundings->now - room->waiting_since >= (Millis)room->setup.clock * SECOND &&
           (surroundings->here & ~room_person(room, late)) != 0;
}

bool room_is_due(const Room *room, const Surroundings *surroundings) {
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        if (has_expired(room, &room->requests[i], surroundings->now)) {
            return true;
        }
    }
    return proposal_has_expired(room, surroundings->now) || time_has_run_out(room, surroundings);
}

void room_pass_time(Room *draft, const Surroundings *surroundings) {
    draft->reshaped = true;
    for (int i = 0; i < MAX_SEAT_REQUESTS; i++) {
        if (has_expired(draft, &draft->requests[i], surroundings->now)) {
            draft->requests[i] = (SeatRequest){0};
            draft->roster_rev = draft->rev + 1;
        }
    }
    if (proposal_has_expired(draft, surroundings->now)) {
        draft->same_wait = (turn_person_to_play(draft) & consent_waiting(draft)) != 0;
        consent_drop(draft, NEWS_EXPIRED, COLOUR_NONE);
    } else if (time_has_run_out(draft, surroundings)) {
        Colour late = game_turn(&draft->game);
        draft->timed_out = colour_bit(late);
        draft->game.stand_ins |= draft->timed_out;
        room_tell(draft, NEWS_TIMED_OUT, COLOUR_NONE, late, draft->setup.seats[late].name);
    } else {
        draft->incidental = true;
    }
}
