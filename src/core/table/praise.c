#include "core/table/praise.h"

_Static_assert(PRAISE_KIND_COUNT - PRAISE_COMPANY >= COLOUR_COUNT, "A seat could go without.");

enum {
    /* Less than these is nothing to speak of. */
    SHORTEST_RUN = 3,
    SHORTEST_WAIT = 8,
    SHORTEST_SAFE_WALK = 20,
};

/* What a seat has done of each kind; 0 where it has not earned that praise. */
typedef struct {
    size_t of[PRAISE_KIND_COUNT];
} Deeds;

static size_t if_at_least(size_t count, size_t least) {
    return count >= least ? count : 0;
}

static bool any_piece_in_home(const Position *position) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (position_in_home(position, colour) > 0) {
            return true;
        }
    }
    return false;
}

static Deeds deeds_in_rolls(const Table *table, Colour colour) {
    Deeds deeds = {0};
    size_t run = 0;
    size_t sent_back = 0;
    bool anyone_home = any_piece_in_home(&table->record.start);
    for (size_t index = 0; index < table->record.roll_count; index++) {
        Event event = table_event(table, index);
        bool moves = !move_is_pass(event.move);
        bool comes_home = moves && move_comes_home(event.before.board, event.move);
        if (event.colour == colour) {
            run = event.die == DIE_SIX ? run + 1 : 0;
            deeds.of[PRAISE_SIX_RUN] += run > deeds.of[PRAISE_SIX_RUN];
            deeds.of[PRAISE_COMEBACKS] +=
                moves && move_enters(event.move) && deeds.of[PRAISE_COMEBACKS] < sent_back;
            deeds.of[PRAISE_FIRST_HOME] += comes_home && !anyone_home;
            deeds.of[PRAISE_HOME] += comes_home;
            deeds.of[PRAISE_SQUARES] += moves ? (size_t)(event.move.to - event.move.from) : 0;
        }
        sent_back += event.victim == colour;
        anyone_home = anyone_home || comes_home;
    }
    return deeds;
}

static Deeds deeds_of(const Table *table, Colour colour) {
    const SeatCounts *counts = &table->counts[colour];
    Deeds deeds = deeds_in_rolls(table, colour);
    deeds.of[PRAISE_SIX_RUN] = if_at_least(deeds.of[PRAISE_SIX_RUN], SHORTEST_RUN);
    deeds.of[PRAISE_CAPTURES] = counts->captures;
    deeds.of[PRAISE_NEVER_CAPTURED] =
        counts->captured == 0 && deeds.of[PRAISE_SQUARES] >= SHORTEST_SAFE_WALK;
    deeds.of[PRAISE_SIXES] = counts->faces[DIE_SIX];
    deeds.of[PRAISE_PATIENCE] = if_at_least(counts->longest_without_six, SHORTEST_WAIT);
    for (PraiseKind kind = PRAISE_COMPANY; kind < PRAISE_KIND_COUNT; kind++) {
        deeds.of[kind] = 1;
    }
    return deeds;
}

/* Of `seats`, the first that has done the most of a kind; COLOUR_NONE if none has done any. */
static Colour best_at(PraiseKind kind, const Deeds deeds[COLOUR_COUNT], ColourSet seats) {
    Colour best = COLOUR_NONE;
    size_t most = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour) && deeds[colour].of[kind] > most) {
            best = colour;
            most = deeds[colour].of[kind];
        }
    }
    return best;
}

void praise_seats(const Table *table, Praise praise[COLOUR_COUNT]) {
    Deeds deeds[COLOUR_COUNT];
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        deeds[colour] = deeds_of(table, colour);
        praise[colour] = (Praise){0};
    }
    ColourSet waiting = table->position.seats;
    bool given[PRAISE_KIND_COUNT] = {0};
    /* First a deed goes only to the best at it of all, and then to the best of those left. */
    for (int round = 0; round < 2; round++) {
        for (PraiseKind kind = 0; kind < (round == 0 ? PRAISE_COMPANY : PRAISE_KIND_COUNT);
             kind++) {
            Colour best = best_at(kind, deeds, round == 0 ? table->position.seats : waiting);
            if (best != COLOUR_NONE && colour_in(waiting, best) && !given[kind]) {
                praise[best] = (Praise){kind, deeds[best].of[kind]};
                given[kind] = true;
                waiting &= (ColourSet)~colour_bit(best);
            }
        }
    }
}
