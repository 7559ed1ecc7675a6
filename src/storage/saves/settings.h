/* What the program remembers between games. */
#pragma once

#include "core/table/setup.h"
#include "storage/saves/save.h"

typedef enum {
    PACE_SLOW,
    PACE_NORMAL,
    PACE_FAST,
    PACE_INSTANT,
    PACE_COUNT,
} Pace;

typedef enum {
    THEME_AUTO,
    THEME_LIGHT,
    THEME_DARK,
    THEME_COUNT,
} Theme;

typedef struct {
    char language[16]; /* A language's code, or empty to follow the locale. */
    Pace pace;
    Theme theme;
    bool play_forced; /* A move without a choice plays itself. */
    bool reduce_motion;
    bool sound;   /* The terminal's bell, on a capture and a win. */
    bool chances; /* Each seat's winning chance is shown during play. */
    bool real_die;
    ColourSet roll_for_me; /* In the last game at this device. */
    unsigned tips_seen;
    Setup setup; /* The last seats, rules, pieces and head start; no seats before the first game. */
} Settings;

/* "slow", "normal", "fast" or "instant". */
const char *pace_word(Pace pace);
bool pace_from_word(const char *word, Pace *pace);

Path settings_path(void);

/* Always fills `settings`, with defaults where it must. False if the file is damaged or cannot be
 * read; such a file is never overwritten. */
bool settings_load(Settings *settings, Problem *problem);

bool settings_save(const Settings *settings, Problem *problem);
