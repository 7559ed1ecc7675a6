#include "scratch.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Problem problem;

static Save *open_game(const char *path) {
    Record record;
    Save *save = save_open(path, &record, &problem);
    record_free(&record);
    return save;
}

static void assert_unreadable(const char *path, const char *words) {
    Record record;
    assert_false(save_read(path, &record, &problem));
    assert_reason(&problem, words);
    assert_null(open_game(path));
    assert_reason(&problem, words);
}

TEST(new_games_get_private_files_of_their_own) {
    Save *first = save_create(NULL, &problem);
    Save *second = save_create(NULL, &problem);
    Save *unused = save_create(NULL, &problem);
    assert_true(write_game(first, GAME, &problem));
    assert_true(write_game(second, FINISHED_GAME, &problem));
    assert_file(save_path(first), GAME);
    assert_mode(save_path(first), 0600);
    assert_mode(GAMES_FOLDER, 0700);
    save_close(first);
    save_close(second);
    save_close(unused);
    assert_int_equal(count_entries(GAMES_FOLDER), 2);
}

TEST(a_new_game_takes_only_an_empty_path) {
    put_file("notes", "mine");
    assert_null(save_create("notes", &problem));
    assert_reason(&problem, "already exists");
    assert_file("notes", "mine");
    assert_null(save_create(".", &problem));
    assert_reason(&problem, "folder");
    put_file("empty", "");
    chmod("empty", 0640);
    Save *save = save_create("empty", &problem);
    assert_true(write_game(save, GAME, &problem));
    assert_mode("empty", 0640);
    save_close(save);
}

TEST(every_path_to_a_game_meets_its_lock) {
    mkdir("folder", 0700);
    assert_int_equal(symlink("../game", "folder/link"), 0);
    Save *save = save_create("folder/link", &problem);
    assert_null(save_create("game", &problem));
    assert_reason(&problem, "another copy");
    assert_true(write_game(save, GAME, &problem));
    assert_file("game", GAME);
    assert_null(open_game("./folder/../game"));
    assert_reason(&problem, "another copy");
    assert_null(open_game("folder/link"));
    save_close(save);
    save = open_game("game");
    assert_non_null(save);
    save_close(save);
}

TEST(a_kill_in_a_write_loses_and_blocks_nothing) {
    put_file("game", GAME);
    pid_t child = fork();
    if (child == 0) {
        disk_fails_with(DISK_POWER_CUT);
        write_game(open_game("game"), FINISHED_GAME, &problem);
        _exit(1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_file("game", GAME);
    Save *save = open_game("game");
    assert_non_null(save);
    save_close(save);
    assert_int_equal(count_entries("."), 1);
}

/* Opens the game, adds a header and closes it, each of `times` times. */
static bool add_headers(int times) {
    while (times > 0) {
        Record record;
        Save *save = save_open("game", &record, &problem);
        bool written = save != NULL && record_add_header(&record, "visit", "") &&
                       save_write(save, &record, &problem);
        record_free(&record);
        save_close(save);
        if (!written && strstr(problem.reason, "another copy") == NULL) {
            return false;
        }
        times -= written;
    }
    return true;
}

TEST(copies_that_race_for_a_game_lose_no_write) {
    enum {
        COPIES = 4,
        VISITS = 50
    };
    put_file("game", GAME);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            _exit(add_headers(VISITS) ? 0 : 1);
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    Record record;
    assert_true(save_read("game", &record, &problem));
    assert_int_equal(record.header_count, COPIES * VISITS);
    record_free(&record);
}

TEST(a_failing_disk_keeps_the_last_save_and_recovers) {
    put_file("game", GAME);
    Save *save = open_game("game");
    disk_fails_with(ENOSPC);
    assert_false(write_game(save, FINISHED_GAME, &problem));
    assert_reason(&problem, "disk is full");
    disk_fails_with(EROFS);
    assert_false(write_game(save, FINISHED_GAME, &problem));
    assert_reason(&problem, "read-only");
    assert_file("game", GAME);
    assert_int_equal(count_entries("."), 1);
    disk_fails_with(0);
    assert_true(write_game(save, FINISHED_GAME, &problem));
    assert_file("game", FINISHED_GAME);
    save_close(save);
}

TEST(a_limit_on_file_size_does_not_end_the_program) {
    Save *save = save_create("game", &problem);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    bool written = write_game(save, GAME, &problem);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_reason(&problem, "this large");
    save_close(save);
}

TEST(what_is_read_only_stays_so_until_it_is_freed) {
    become_ordinary_user();
    chmod(".", 0500);
    Save *save = save_create(NULL, &problem);
    assert_false(write_game(save, GAME, &problem));
    assert_reason(&problem, "permission");
    chmod(".", 0700);
    assert_true(write_game(save, GAME, &problem));
    chmod(save_path(save), 0400);
    assert_false(write_game(save, FINISHED_GAME, &problem));
    assert_file(save_path(save), GAME);
    save_close(save);
}

TEST(no_home_is_no_refusal_to_play) {
    unsetenv("HOME");
    setenv("XDG_DATA_HOME", "relative", 1);
    Save *save = save_create(NULL, &problem);
    assert_false(write_game(save, GAME, &problem));
    assert_reason(&problem, "HOME");
    Path here;
    setenv("XDG_DATA_HOME", getcwd(here.text, sizeof here.text), 1);
    assert_true(write_game(save, GAME, &problem));
    assert_int_equal(count_entries("covece/games"), 1);
    save_close(save);
}

TEST(a_late_save_does_not_replace_what_came_meanwhile) {
    mkdir("later", 0700);
    Save *save = save_create("later/game", &problem);
    unlink("later/game");
    rmdir("later");
    assert_false(write_game(save, GAME, &problem));
    mkdir("later", 0700);
    put_file("later/game", FINISHED_GAME);
    assert_false(write_game(save, GAME, &problem));
    assert_file("later/game", FINISHED_GAME);
    save_close(save);
}

TEST(comments_and_edits_are_kept_beside_the_game) {
    put_file("game", "Sunday\n" GAME);
    Save *save = open_game("game");
    assert_true(write_game(save, GAME, &problem));
    put_file("game", GAME "# typed during play\n");
    assert_true(write_game(save, GAME, &problem));
    unlink("game");
    assert_true(write_game(save, FINISHED_GAME, &problem));
    assert_file("game", FINISHED_GAME);
    assert_file("game.orig", "Sunday\n" GAME);
    assert_file("game.orig.2", GAME "# typed during play\n");
    assert_int_not_equal(access("game.orig.3", F_OK), 0);
    save_close(save);
}

TEST(what_is_no_game_is_refused_and_left_alone) {
    put_file("damaged", GAME "red 9\n");
    assert_unreadable("damaged", "a die shows");
    assert_int_equal(problem.line, 6);
    assert_file("damaged", GAME "red 9\n");
    assert_int_equal(truncate("damaged", RECORD_MAX_BYTES + 1), 0);
    assert_unreadable("damaged", "too large");
    assert_unreadable("missing", "no such file");
    assert_unreadable(".", "a folder");
    assert_unreadable("/dev/zero", "not an ordinary file");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_unreadable("loop", "circle");
    assert_int_equal(count_entries("."), 2);
}

TEST(a_game_from_a_pipe_goes_on_among_the_saved_games) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], GAME, strlen(GAME)), strlen(GAME));
    close(ends[1]);
    Path path;
    snprintf(path.text, sizeof path.text, "/dev/fd/%d", ends[0]);
    Record record;
    Save *save = save_open(path.text, &record, &problem);
    close(ends[0]);
    assert_non_null(save);
    assert_true(save_write(save, &record, &problem));
    assert_non_null(strstr(save_path(save), GAMES_FOLDER));
    assert_file(save_path(save), GAME);
    record_free(&record);
    save_close(save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(new_games_get_private_files_of_their_own),
        SCRATCH_TEST(a_new_game_takes_only_an_empty_path),
        SCRATCH_TEST(every_path_to_a_game_meets_its_lock),
        SCRATCH_TEST(a_kill_in_a_write_loses_and_blocks_nothing),
        SCRATCH_TEST(copies_that_race_for_a_game_lose_no_write),
        SCRATCH_TEST(a_failing_disk_keeps_the_last_save_and_recovers),
        SCRATCH_TEST(a_limit_on_file_size_does_not_end_the_program),
        SCRATCH_TEST(what_is_read_only_stays_so_until_it_is_freed),
        SCRATCH_TEST(no_home_is_no_refusal_to_play),
        SCRATCH_TEST(a_late_save_does_not_replace_what_came_meanwhile),
        SCRATCH_TEST(comments_and_edits_are_kept_beside_the_game),
        SCRATCH_TEST(what_is_no_game_is_refused_and_left_alone),
        SCRATCH_TEST(a_game_from_a_pipe_goes_on_among_the_saved_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
