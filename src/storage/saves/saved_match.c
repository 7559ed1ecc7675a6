#include "storage/saves/saved_match.h"

static void *create_file(const char *path, Problem *problem) {
    return save_create(path, problem);
}

static bool write_file(void *save, const Record *record, Problem *problem) {
    return save_write(save, record, problem);
}

static void close_file(void *save) {
    save_close(save);
}

static MatchOptions on_disk(MatchOptions options) {
    static const MatchStorage FILES = {create_file, write_file, close_file};
    options.storage = &FILES;
    options.oracle = oracle_at_hand();
    return options;
}

bool saved_match_start(Match *match, const Setup *setup, const MatchOptions *options,
                       Problem *problem) {
    MatchOptions completed = on_disk(*options);
    return match_start(match, setup, &completed, problem);
}

bool saved_match_resume(Match *match, const char *path, const MatchOptions *options,
                        RecordNotes *notes, Problem *problem) {
    MatchOptions completed = on_disk(*options);
    Record record = {0};
    Save *save = save_open(path, &record, problem);
    if (save == NULL) {
        return false;
    }
    if (notes != NULL) {
        *notes = record_notes(&record, NULL);
    }
    return match_open(match, &record, save, &completed, problem);
}
