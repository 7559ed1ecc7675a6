#include "storage/history/edits.h"

#include "base/disk.h"
#include "base/path.h"
#include "core/record/name_key.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The format's version is in the name. Fields are parted by tabs, which no name can hold. */
#define FILE_NAME "history-1"

static const char *const WORDS[EDIT_KIND_COUNT] = {
    [EDIT_MERGE] = "merge", [EDIT_REMOVE] = "remove", [EDIT_RESTORE] = "restore"};

static bool read_edit(char *line, Edit *edit) {
    char *rest = NULL;
    const char *word = strtok_r(line, "\t\n", &rest);
    const char *first = strtok_r(NULL, "\t\n", &rest);
    const char *second = strtok_r(NULL, "\t\n", &rest);
    if (word == NULL || first == NULL) {
        return false;
    }
    *edit = (Edit){0};
    while (edit->kind < EDIT_KIND_COUNT && strcmp(word, WORDS[edit->kind]) != 0) {
        edit->kind++;
    }
    if (edit->kind == EDIT_MERGE) {
        Problem problem;
        return second != NULL && seat_read(first, &edit->name, &problem) &&
               seat_read(second, &edit->into, &problem);
    }
    edit->game = strtoull(first, NULL, 16);
    return edit->kind < EDIT_KIND_COUNT;
}

static bool append(Edits *edits, const Edit *edit) {
    Edit *items = realloc(edits->items, (edits->count + 1) * sizeof *items);
    if (items == NULL) {
        return false;
    }
    edits->items = items;
    items[edits->count++] = *edit;
    return true;
}

bool edits_load(Edits *edits) {
    *edits = (Edits){0};
    FILE *file = fopen(path_join(path_user_folder(FOLDER_DATA).text, FILE_NAME).text, "re");
    if (file == NULL) {
        return true;
    }
    char line[3 * SEAT_NAME_SIZE];
    bool whole = true;
    while (whole && fgets(line, sizeof line, file) != NULL) {
        Edit edit;
        whole = !read_edit(line, &edit) || append(edits, &edit);
    }
    fclose(file);
    return whole;
}

bool edits_add(const Edit *edit, Problem *problem) {
    Path path;
    if (!disk_check(path_in_data_folder(FILE_NAME, &path), problem)) {
        return false;
    }
    FILE *file = fopen(path.text, "ae");
    if (file == NULL) {
        return disk_check(errno, problem);
    }
    if (edit->kind == EDIT_MERGE) {
        fprintf(file, "%s\t%s\t%s\n", WORDS[edit->kind], edit->name.name, edit->into.name);
    } else {
        fprintf(file, "%s\t%016" PRIx64 "\n", WORDS[edit->kind], edit->game);
    }
    return fclose(file) == 0 || disk_check(errno, problem);
}

bool edits_remove_game(const Edits *edits, uint64_t identity) {
    bool removed = false;
    for (size_t i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->items[i];
        if (edit->kind != EDIT_MERGE && edit->game == identity) {
            removed = edit->kind == EDIT_REMOVE;
        }
    }
    return removed;
}

static bool same_person(const Seat *a, const Seat *b) {
    return a->kind == b->kind && strcmp(name_key(a->name).text, name_key(b->name).text) == 0;
}

Seat edits_person_of(const Edits *edits, const Seat *seat) {
    Seat person = *seat;
    for (size_t i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->items[i];
        if (edit->kind != EDIT_MERGE) {
            continue;
        }
        bool separates = same_person(&edit->name, &edit->into);
        if (same_person(&edit->name, separates ? seat : &person)) {
            person = edit->into;
        }
    }
    return person;
}
