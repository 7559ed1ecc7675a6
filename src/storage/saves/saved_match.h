/* Matches that are kept as files, and whose bots have the program's oracle. */
#pragma once

#include "play/game/record_notes.h"
#include "play/match/match.h"
#include "storage/saves/save.h"

/* As match_start, and as match_open for the file at `path`. save_path takes a match's `save`. */
bool saved_match_start(Match *match, const Setup *setup, const MatchOptions *options,
                       Problem *problem);

/* `notes` may be NULL. They are of the record as it was found. */
bool saved_match_resume(Match *match, const char *path, const MatchOptions *options,
                        RecordNotes *notes, Problem *problem);
