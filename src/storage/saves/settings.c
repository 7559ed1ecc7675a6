#include "storage/saves/settings.h"

#include "base/locked_file.h"
#include "base/path.h"
#include "core/record/lines.h"
#include "storage/saves/setting_values.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VERSION_WORDS "covece settings "

typedef enum {
    ENTRY_SETTING,
    ENTRY_VERSION,
    ENTRY_OTHER, /* Blank, a comment, or a key that is not known. */
    ENTRY_WRONG,
} SettingsEntryKind;

typedef struct {
    SettingsEntryKind kind;
    Setting setting;
    char *value;
    const char *comment; /* What follows the value's '#', or NULL. */
} SettingsEntry;

Path settings_path(void) {
    return path_join(path_user_folder(FOLDER_CONFIG).text, "settings");
}

static Settings defaults(void) {
    return (Settings){.pace = PACE_NORMAL, .play_forced = true, .setup = setup_default()};
}

static SettingsEntry read_bare_line(const char *line, Problem *problem) {
    Plain plain = typed_plain(line, "");
    typed_cut_comment(plain.text);
    const char *words = typed_trim(plain.text);
    if (strncmp(words, VERSION_WORDS, strlen(VERSION_WORDS)) != 0) {
        problem_found(problem, N_("'{found}' is not a setting like 'pace: fast'"), line);
        return (SettingsEntry){.kind = ENTRY_WRONG};
    }
    const char *version = words + strlen(VERSION_WORDS);
    if (strcmp(version, "1") != 0) {
        problem_found(problem, N_("these settings are version {found}, which needs a newer covece"),
                      version);
        return (SettingsEntry){.kind = ENTRY_WRONG};
    }
    return (SettingsEntry){.kind = ENTRY_VERSION};
}

/* Cuts up the line of a setting, and leaves any other whole. */
static SettingsEntry read_entry(char *line, Problem *problem) {
    if (line[0] == '\0' || line[0] == '#') {
        return (SettingsEntry){.kind = ENTRY_OTHER};
    }
    char *split = line + strcspn(line, ":=#");
    char mark = *split;
    if (mark != ':' && mark != '=') {
        return read_bare_line(line, problem);
    }
    *split = '\0';
    SettingsEntry entry = {
        .kind = ENTRY_SETTING, .setting = setting_find(line), .value = split + 1};
    *split = mark;
    if (entry.setting == SETTING_COUNT) {
        return (SettingsEntry){.kind = ENTRY_OTHER};
    }
    if (typed_cut_comment(entry.value)) {
        entry.comment = entry.value + strlen(entry.value) + 1;
    }
    entry.value = typed_trim(entry.value);
    return entry;
}

/* Takes every setting that can be read, and reports the first line that cannot. */
static bool read_settings(Bytes bytes, Settings *settings, Problem *problem) {
    Lines lines;
    if (!lines_open(&lines, bytes.data, bytes.size, problem)) {
        return false;
    }
    bool whole = true;
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        Problem wrong;
        SettingsEntry entry = read_entry(line, &wrong);
        bool read = entry.kind == ENTRY_SETTING
                        ? setting_read(entry.setting, entry.value, settings, &wrong)
                        : entry.kind != ENTRY_WRONG;
        if (!read && whole) {
            *problem = wrong;
            problem->line = lines.number;
            whole = false;
        }
    }
    lines_close(&lines);
    return whole;
}

bool settings_load(Settings *settings, Problem *problem) {
    *settings = defaults();
    Bytes bytes;
    int error = disk_read_path(settings_path().text, &bytes);
    if (error == ENOENT || error == ENOTDIR) {
        return true;
    }
    bool loaded = disk_check(error, problem) && read_settings(bytes, settings, problem);
    free(bytes.data);
    if (colour_count(setup_seats(&settings->setup)) < MIN_SEATS) {
        memset(settings->setup.seats, 0, sizeof settings->setup.seats);
    }
    return loaded;
}

static void write_setting(FILE *out, Setting setting, const Settings *settings,
                          const char *comment) {
    Plain value = setting_value(setting, settings);
    fprintf(out, "%s:%s%s", setting_key(setting), value.text[0] != '\0' ? " " : "", value.text);
    if (comment != NULL) {
        fprintf(out, " #%s", comment);
    }
    fputc('\n', out);
}

/* Each setting stays on its line, among the comments and keys that are not ours. */
/* These are written only once they matter. */
static bool is_unused(Setting setting, const Settings *settings) {
    if ((int)setting >= SETTING_FIRST_SEAT + board_colour_count(BOARD_FOUR)) {
        return settings->setup.seats[setting - SETTING_FIRST_SEAT].kind == SEAT_EMPTY;
    }
    return setting == SETTING_ROLL_FOR_ME && settings->roll_for_me == 0;
}

static void write_merged(FILE *out, Lines *old, const Settings *settings) {
    bool written[SETTING_COUNT] = {false};
    fputs(VERSION_WORDS "1\n", out);
    for (char *line = lines_next(old); line != NULL; line = lines_next(old)) {
        Problem unused;
        SettingsEntry entry = read_entry(line, &unused);
        if (entry.kind == ENTRY_SETTING) {
            write_setting(out, entry.setting, settings, entry.comment);
            written[entry.setting] = true;
        } else if (entry.kind == ENTRY_OTHER) {
            fprintf(out, "%s\n", line);
        } else if (strchr(line, '#') != NULL) {
            fprintf(out, "%s\n", strchr(line, '#'));
        }
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!written[setting] && !is_unused(setting, settings)) {
            write_setting(out, setting, settings, NULL);
        }
    }
}

static bool merge(Bytes old, const Settings *settings, Bytes *merged, Problem *problem) {
    Lines lines;
    if (!lines_open(&lines, old.data, old.size, problem)) {
        return false;
    }
    FILE *out = open_memstream(&merged->data, &merged->size);
    bool written = false;
    if (out != NULL) {
        write_merged(out, &lines, settings);
        written = !ferror(out);
        written &= fclose(out) == 0;
    }
    lines_close(&lines);
    return disk_check(written ? 0 : ENOMEM, problem);
}

bool settings_save(const Settings *settings, Problem *problem) {
    LockedFile held = {0};
    Bytes old = {0};
    Bytes merged = {0};
    /* Neither a damaged file is replaced, nor a good one by what could not be read back. */
    Settings trial = defaults();
    bool saved =
        disk_check(path_make_folders(path_user_folder(FOLDER_CONFIG).text), problem) &&
        disk_check(locked_file_take(&held, settings_path().text, TAKE_EITHER), problem) &&
        disk_check(disk_read(held.descriptor, &old), problem) &&
        read_settings(old, &trial, problem) && merge(old, settings, &merged, problem) &&
        read_settings(merged, &trial, problem) &&
        (bytes_equal(old, merged) || disk_check(locked_file_replace(&held, merged), problem));
    locked_file_release(&held);
    free(old.data);
    free(merged.data);
    return saved;
}
