/* Each setting as a key and a value. Private to this folder. */
#pragma once

#include "core/record/typed.h"
#include "storage/saves/settings.h"

/* In the order of the file. */
typedef enum {
    SETTING_LANGUAGE,
    SETTING_PACE,
    SETTING_THEME,
    SETTING_PLAY_FORCED,
    SETTING_REDUCE_MOTION,
    SETTING_SOUND,
    SETTING_CHANCES,
    SETTING_REAL_DIE,
    SETTING_ROLL_FOR_ME,
    SETTING_TIPS_SEEN,
    SETTING_RULES,
    SETTING_PIECES,
    SETTING_HEAD_START,
    SETTING_FIRST_SEAT, /* And one for each colour after red. */
    SETTING_COUNT = SETTING_FIRST_SEAT + COLOUR_COUNT,
} Setting;

const char *setting_key(Setting setting);

/* The setting that a typed key names, or SETTING_COUNT. */
Setting setting_find(const char *key);

/* Leaves `settings` alone on failure. */
bool setting_read(Setting setting, const char *value, Settings *settings, Problem *problem);

Plain setting_value(Setting setting, const Settings *settings);
