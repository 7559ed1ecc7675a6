#include "storage/history/totals.h"

#include <stdlib.h>
#include <string.h>

static bool same_name(const Contestant *a, const Contestant *b) {
    return a->seat.kind == b->seat.kind && strcmp(a->key.text, b->key.text) == 0;
}

static bool same_contestant(const Contestant *a, const Contestant *b) {
    return same_name(a, b) && a->colour == b->colour;
}

void totals_name_seats(PastGame *game, const Edits *edits) {
    Contestant *all = game->contestants;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Seat seat = edits_person_of(edits, &game->seats[colour]);
        all[colour] = (Contestant){seat, name_key(seat.name), COLOUR_NONE};
        if (seat.kind == SEAT_BOT) {
            all[colour].colour = colour;
        }
        for (Colour earlier = 0; earlier < colour; earlier++) {
            if (same_name(&all[earlier], &all[colour])) {
                all[earlier].colour = earlier;
                all[colour].colour = colour;
            }
        }
    }
}

Colour totals_colour_of(const PastGame *game, const Contestant *who) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (same_contestant(&game->contestants[colour], who)) {
            return colour;
        }
    }
    return COLOUR_NONE;
}

static NameTotals *row_of(NameTotals *totals, size_t *count, const Contestant *who) {
    for (size_t i = 0; i < *count; i++) {
        if (same_contestant(&totals[i].who, who)) {
            return &totals[i];
        }
    }
    totals[*count].who = *who;
    return &totals[(*count)++];
}

static int most_wins_first(const void *a, const void *b) {
    const NameTotals *first = a;
    const NameTotals *second = b;
    if (first->who.seat.kind != second->who.seat.kind) {
        return first->who.seat.kind == SEAT_PERSON ? -1 : 1;
    }
    if (first->wins != second->wins) {
        return first->wins > second->wins ? -1 : 1;
    }
    int order = strcmp(first->who.key.text, second->who.key.text);
    return order != 0 ? order : first->who.colour - second->who.colour;
}

NameTotals *totals_count(const PastGame *games, size_t game_count, size_t *count) {
    *count = 0;
    NameTotals *totals = calloc(COLOUR_COUNT * game_count + 1, sizeof *totals);
    if (totals == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < game_count; i++) {
        const PastGame *game = &games[i];
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (game->seats[colour].kind != SEAT_EMPTY) {
                NameTotals *row = row_of(totals, count, &game->contestants[colour]);
                row->games += !game->practice;
                row->wins += !game->practice && colour_in(game->winners, colour);
            }
        }
    }
    qsort(totals, *count, sizeof *totals, most_wins_first);
    return totals;
}
