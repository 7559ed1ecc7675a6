/* A home folder for each test, and a disk that can be made to fail. */
#pragma once

#include "storage/saves/save.h"
#include "unit.h"

#define GAME "covece 1\nred: Ana\ngreen: Eva\nposition: red=40 green=0 turn=red\n\n"
#define FINISHED_GAME GAME "red 1 40-41\n"
#define GAMES_FOLDER ".local/share/covece/games"

/* The test runs inside a new folder, which is also HOME. */
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

/* Makes a disk's flush fail with this errno value, end the process, or with 0 work again. */
enum {
    DISK_POWER_CUT = -1
};
void disk_fails_with(int error);

/* Stops being root until the test ends, so that modes bind. */
void become_ordinary_user(void);

void put_file(const char *path, const char *text);
void assert_file(const char *path, const char *text);
void assert_mode(const char *path, unsigned mode);
int count_entries(const char *folder);
void assert_reason(const Problem *problem, const char *words);

/* save_write of the record in `text`. */
bool write_game(Save *save, const char *text, Problem *problem);
