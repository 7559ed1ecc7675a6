#include "scratch.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

static Problem problem;
static SaveList list;

/* Saves a game, and dates it. */
static Path saved(const char *path, const char *text, time_t when) {
    Save *save = save_create(path, &problem);
    assert_true(write_game(save, text, &problem));
    Path file;
    snprintf(file.text, sizeof file.text, "%s", save_path(save));
    save_close(save);
    assert_int_equal(utime(file.text, &(struct utimbuf){when, when}), 0);
    return file;
}

TEST(unfinished_games_come_newest_first) {
    Path middle = saved(NULL, GAME, 2000);
    Path oldest = saved(NULL, GAME, 1000);
    saved("mine.txt", GAME, 3000);
    saved(NULL, FINISHED_GAME, 4000);
    saved(NULL, GAME "ended: agreed\n", 5000);
    save_list(&list);
    assert_int_equal(list.count, 3);
    assert_non_null(strstr(list.unfinished[0].text, "/mine.txt"));
    assert_string_equal(list.unfinished[1].text, middle.text);
    assert_string_equal(list.unfinished[2].text, oldest.text);
    assert_int_equal(list.damaged_count, 0);
}

TEST(the_list_stops_at_its_size) {
    Path newest;
    for (time_t when = 0; when <= SAVE_LIST_MAX; when++) {
        newest = saved(NULL, GAME, when);
    }
    save_list(&list);
    assert_int_equal(list.count, SAVE_LIST_MAX);
    assert_string_equal(list.unfinished[0].text, newest.text);
}

TEST(games_in_play_removed_or_never_begun_are_left_out) {
    Save *playing = save_create(NULL, &problem);
    assert_true(write_game(playing, GAME, &problem));
    put_file(GAMES_FOLDER "/killed.covece", "");
    unlink(saved("gone", GAME, 1000).text);
    save_list(&list);
    assert_int_equal(list.count + list.damaged_count, 0);
    assert_int_equal(count_entries(".local/share/covece/elsewhere"), 0);
    save_close(playing);
    save_list(&list);
    assert_int_equal(list.count, 1);
}

TEST(a_damaged_game_is_named_and_kept) {
    Path path = saved(NULL, GAME, 1000);
    put_file(path.text, GAME "oops\n");
    save_list(&list);
    assert_int_equal(list.count, 0);
    assert_int_equal(list.damaged_count, 1);
    assert_string_equal(list.damaged.text, path.text);
    assert_int_equal(list.damage.line, 6);
    assert_file(path.text, GAME "oops\n");
}

TEST(a_finished_game_is_read_again_only_when_it_changes) {
    become_ordinary_user();
    Path path = saved(NULL, FINISHED_GAME, 1000);
    save_list(&list);
    chmod(path.text, 0);
    save_list(&list);
    assert_int_equal(list.count + list.damaged_count, 0);
    chmod(path.text, 0600);
    put_file(path.text, GAME);
    save_list(&list);
    assert_int_equal(list.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(unfinished_games_come_newest_first),
        SCRATCH_TEST(the_list_stops_at_its_size),
        SCRATCH_TEST(games_in_play_removed_or_never_begun_are_left_out),
        SCRATCH_TEST(a_damaged_game_is_named_and_kept),
        SCRATCH_TEST(a_finished_game_is_read_again_only_when_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
