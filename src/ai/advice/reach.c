#include "ai/advice/reach.h"

static MoveList moves_of(const Rules *rules, Position position, Colour colour, int die) {
    position.turn = colour;
    position.missed = 0;
    return moves_legal(rules, &position, die);
}

static bool hits(const Position *position, const MoveList *list, Colour colour, Square square) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i].captures &&
            step_to_square(position->board, colour, list->moves[i].to) == square) {
            return true;
        }
    }
    return false;
}

int reach_danger(const Rules *rules, const Position *position, Colour colour, Step step) {
    if (!step_on_track(position->board, step)) {
        return 0;
    }
    ColourSet hunters = position_unfinished(position) & (ColourSet)~position_team(position, colour);
    int faces = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        bool hit = false;
        for (Colour other = 0; other < COLOUR_COUNT && !hit; other++) {
            if (colour_in(hunters, other)) {
                MoveList list = moves_of(rules, *position, other, die);
                hit = hits(position, &list, other, step_to_square(position->board, colour, step));
            }
        }
        faces += hit;
    }
    return faces;
}

int reach_threat(const Rules *rules, const Position *position, Colour colour, Step step) {
    int faces = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList list = moves_of(rules, *position, colour, die);
        const Move *move = moves_find(&list, step);
        faces += move != NULL && move->captures;
    }
    return faces;
}
