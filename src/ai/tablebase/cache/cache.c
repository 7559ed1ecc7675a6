#include "ai/tablebase/cache/cache.h"

#include "ai/tablebase/cache/making.h"
#include "ai/tablebase/cache/remedy.h"
#include "ai/tablebase/cache/volume.h"

#include <stdlib.h>
#include <string.h>

struct Shelf {
    Oracle oracle;
    ShelfOptions options;
    pthread_mutex_t adding;
    Volume *_Atomic first; /* The list only grows, so it is read without the lock. */
};

/* With two seats, playing on for places changes nothing. */
static TableKind kind_of(const Rules *rules, const Position *position, bool endgames) {
    TableKind kind = {*rules, position->pieces, endgames};
    kind.rules.value[RULE_FINISH] = FINISH_WINNER;
    return kind;
}

static bool is_endgame(const Position *position) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour) &&
            !position_has_piece(position, colour, STEP_FIRST_HOME + MAX_PIECES - 1)) {
            return false;
        }
    }
    return true;
}

static Volume *find(const Shelf *shelf, const TableKind *kind) {
    Volume *volume = shelf->first;
    while (volume != NULL &&
           (volume->kind.pieces != kind->pieces || volume->kind.endgames != kind->endgames ||
            memcmp(&volume->kind.rules, &kind->rules, sizeof kind->rules) != 0)) {
        volume = volume->next;
    }
    return volume;
}

/* NULL without memory. */
static Volume *volume_of(Shelf *shelf, TableKind kind) {
    Volume *volume = find(shelf, &kind);
    if (volume != NULL) {
        return volume;
    }
    pthread_mutex_lock(&shelf->adding);
    volume = find(shelf, &kind);
    if (volume == NULL) {
        volume = volume_create(&kind, &shelf->options);
        if (volume != NULL) {
            volume->next = shelf->first;
            shelf->first = volume;
        }
    }
    pthread_mutex_unlock(&shelf->adding);
    return volume;
}

/* An open volume that holds `position`, or NULL. */
static Volume *holder_of(Shelf *shelf, const Rules *rules, const Position *position) {
    Volume *volume = NULL;
    if (is_endgame(position)) {
        volume = volume_of(shelf, kind_of(rules, position, true));
    }
    if (volume != NULL && volume_open(volume)) {
        return volume;
    }
    volume = volume_of(shelf, kind_of(rules, position, false));
    return volume != NULL && volume_open(volume) ? volume : NULL;
}

static bool look_up(void *context, const Rules *rules, const Position *position, double *chance) {
    Volume *volume = holder_of(context, rules, position);
    int slice = volume != NULL ? values_slice(&volume->file.values, position) : -1;
    if (slice < 0 || !volume_verify(volume, slice)) {
        return false;
    }
    *chance = values_chance(&volume->file.values, position, position->turn);
    return true;
}

static bool name_command(const Shelf *shelf, const TableKind *kind, Problem *problem) {
    const char *reason = N_("exact needs a table for this game; make it with: {found}");
    struct stat status;
    if (making_finds_stored(table_path(kind).text, &status)) {
        reason = N_("exact cannot use the table for this game; finish it, or delete it and make it "
                    "again, with: {found}");
    }
    Remedy remedy = remedy_for(shelf->options.solve_command, kind, false);
    return problem_found(problem, reason, remedy.text);
}

static bool has_table(void *context, const Rules *rules, const Position *position,
                      Problem *problem) {
    TableKind kind = kind_of(rules, position, is_endgame(position));
    return kind_is_small(&kind) || holder_of(context, rules, position) != NULL ||
           name_command(context, &kind, problem);
}

Shelf *shelf_open(const ShelfOptions *options) {
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf != NULL) {
        shelf->oracle = (Oracle){shelf, look_up, has_table};
        shelf->options = *options;
        pthread_mutex_init(&shelf->adding, NULL);
    }
    return shelf;
}

void shelf_close(Shelf *shelf) {
    if (shelf == NULL) {
        return;
    }
    for (Volume *volume = shelf->first; volume != NULL;) {
        Volume *next = volume->next;
        volume_free(volume);
        volume = next;
    }
    pthread_mutex_destroy(&shelf->adding);
    free(shelf);
}

const Oracle *shelf_oracle(const Shelf *shelf) {
    return shelf != NULL ? &shelf->oracle : NULL;
}
