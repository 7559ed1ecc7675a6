#include "terminal/screen/scene.h"

#include <stdlib.h>

Place scene_place(const Scene *scene, Colour colour, Step step, int slot) {
    Board board = scene->position.board;
    return step == STEP_BASE ? grid_slot(board, colour, slot) : grid_step(board, colour, step);
}

void scene_offer(Scene *scene, const Rules *rules, int die) {
    const Position *position = &scene->position;
    MoveList list = moves_legal(rules, position, die);
    scene->option_count = 0;
    scene->selected = 0;
    scene->hinted = false;
    for (int i = list.count - 1; i >= 0; i--) {
        Move move = list.moves[i];
        scene->options[scene->option_count++] =
            (Option){move.from, REFUSAL_NONE, move, list.count - i};
    }
    const Step *steps = position->steps[position_mover(position)];
    for (int piece = position->pieces - 1; piece >= 0; piece--) {
        bool listed = piece + 1 < position->pieces && steps[piece + 1] == steps[piece];
        Refusal refusal = moves_refusal(rules, position, die, steps[piece]);
        if (refusal != REFUSAL_NONE && !listed) {
            scene->options[scene->option_count++] = (Option){steps[piece], refusal, {0}, 0};
        }
    }
}

void scene_advise(Scene *scene, const Hint *hint) {
    for (int rank = 0; rank < hint->ranked.count; rank++) {
        for (int i = rank + 1; i < hint->ranked.count; i++) {
            Option option = scene->options[i];
            if (option.from == hint->ranked.moves[rank].move.from) {
                scene->options[i] = scene->options[rank];
                scene->options[rank] = option;
            }
        }
    }
    scene->hinted = true;
    scene->hint = *hint;
    scene->selected = 0;
}

static bool lies_on(const Scene *scene, Step step, Place place) {
    Place found = grid_step(scene->position.board, position_mover(&scene->position), step);
    return found.row == place.row && found.column == place.column;
}

Mark scene_mark(const Scene *scene, Place place) {
    Mark mark = MARK_NONE;
    for (int i = 0; i < scene->option_count && scene->options[i].refusal == REFUSAL_NONE; i++) {
        Move move = scene->options[i].move;
        if (lies_on(scene, move.to, place)) {
            return i == scene->selected ? MARK_AIM : MARK_TARGET;
        }
        for (Step step = move.from + 1; i == scene->selected && step < move.to; step++) {
            mark = lies_on(scene, step, place) ? MARK_PATH : mark;
        }
    }
    return mark;
}

/* Of the pieces in a base, it is the last that leaves. */
static bool is_first_to_leave(const Position *position, Colour colour, int piece) {
    return position->steps[colour][piece] != STEP_BASE ||
           piece == position_in_base(position, colour) - 1;
}

static bool carries(const Walker *walker, Colour colour, Step step) {
    return walker->lifted && walker->colour == colour && walker->from == step;
}

static Figure figure_of(const Scene *scene, Colour colour, int piece) {
    const Position *position = &scene->position;
    Step step = position->steps[colour][piece];
    Figure figure = {.colour = colour, .place = scene_place(scene, colour, step, piece)};
    if (!is_first_to_leave(position, colour, piece)) {
        return figure;
    }
    const Walker *walker = carries(&scene->mover, colour, step) ? &scene->mover : &scene->victim;
    if (carries(walker, colour, step)) {
        return (Figure){colour, walker->place, walker->height, .moving = true};
    }
    for (int i = 0; i < scene->option_count; i++) {
        const Option *option = &scene->options[i];
        if (colour == position_mover(position) && option->from == step) {
            figure.number = option->number;
            figure.advised = scene->hinted && i == 0;
            figure.selected = i == scene->selected;
        }
    }
    figure.threatened =
        step_on_track(position->board, step) && scene_mark(scene, figure.place) >= MARK_TARGET;
    return figure;
}

static int compare_depth(const void *left, const void *right) {
    const Figure *a = left;
    const Figure *b = right;
    if (a->moving != b->moving) {
        return a->moving - b->moving;
    }
    return (a->place.row > b->place.row) - (a->place.row < b->place.row);
}

int scene_figures(const Scene *scene, Figure figures[MAX_FIGURES]) {
    int count = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        bool seated = colour_in(scene->position.seats, colour);
        for (int piece = 0; seated && piece < scene->position.pieces; piece++) {
            figures[count++] = figure_of(scene, colour, piece);
        }
    }
    qsort(figures, (size_t)count, sizeof figures[0], compare_depth);
    return count;
}

static float distance_squared(Place a, Place b) {
    return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}

static float distance_to_option(const Scene *scene, const Option *option, Place place) {
    const Position *position = &scene->position;
    Colour colour = position_mover(position);
    float nearest = GRID * GRID;
    if (option->refusal == REFUSAL_NONE) {
        nearest = distance_squared(place, scene_place(scene, colour, option->move.to, 0));
    }
    for (int piece = 0; piece < position->pieces; piece++) {
        float distance = distance_squared(place, scene_place(scene, colour, option->from, piece));
        if (position->steps[colour][piece] == option->from && distance < nearest) {
            nearest = distance;
        }
    }
    return nearest;
}

int scene_option_near(const Scene *scene, Place place) {
    const float hit = 0.5F * 0.5F + 0.25F * 0.25F; /* As far as a piece's head. */
    float nearest = 2.0F * 2.0F;
    int found = -1;
    for (int i = 0; i < scene->option_count; i++) {
        float distance = distance_to_option(scene, &scene->options[i], place);
        if (distance < nearest && (scene->options[i].refusal == REFUSAL_NONE || distance <= hit)) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}
