#include "matches.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static const MatchOptions SEEDED = {.seeded = true, .seed = 3};

TEST(every_change_is_on_disk_before_it_can_be_shown) {
    Match match;
    start(&match, NULL, SEEDED);
    assert_saved(&match);
    while (match_wait(&match) != WAIT_OVER) {
        take_step(&match, false);
        assert_saved(&match);
    }
    assert_true(match_undo(&match, UNDO_MOVE));
    assert_saved(&match);
    match_end(&match);
    assert_saved(&match);
    restart(&match, SEEDED);
    assert_int_equal(match_wait(&match), WAIT_OVER);
    match_close(&match);
}

TEST(a_game_resumes_between_a_roll_and_its_move) {
    Match match;
    start(&match, "red=5,20 green=0,0 turn=red", (MatchOptions){0});
    match_roll(&match, 0);
    int die = match.game.table.record.pending_die;
    restart(&match, (MatchOptions){0});
    assert_int_equal(match_wait(&match), WAIT_MOVE);
    assert_int_equal(match.game.table.record.pending_die, die);
    assert_int_equal(match_move(&match, 5), REFUSAL_NONE);
    assert_true(position_has_piece(&match.game.table.position, COLOUR_RED, (Step)(5 + die)));
    match_close(&match);
}

TEST(a_game_with_an_unknown_bot_is_refused_and_left_alone) {
    static const char TEXT[] = "covece 1\nred: Ana\ngreen: bot:oracle\n";
    put_file(MATCH_FILE, TEXT);
    Match match;
    Problem problem;
    assert_false(saved_match_resume(&match, MATCH_FILE, &SEEDED, NULL, &problem));
    assert_string_equal(problem.found, "oracle");
    assert_file(MATCH_FILE, TEXT);
}

TEST(on_a_read_only_disk_the_game_goes_on_and_is_saved_later) {
    become_ordinary_user();
    chmod(".", 0500);
    Match match;
    start(&match, NULL, SEEDED);
    assert_true(match.unsaved);
    assert_reason(&match.save_problem, "permission");
    play_out(&match);
    assert_true(match.unsaved);
    chmod(".", 0700);
    restart(&match, SEEDED);
    assert_int_equal(match_wait(&match), WAIT_OVER);
    match_close(&match);
}

TEST(a_full_disk_is_reported_until_a_save_works) {
    Match match;
    start(&match, "red=5,20 green=0,0 turn=red", SEEDED);
    disk_fails_with(ENOSPC);
    match_roll(&match, 0);
    assert_true(match.unsaved);
    disk_fails_with(0);
    assert_int_equal(match_move(&match, 5), REFUSAL_NONE);
    assert_saved(&match);
    match_close(&match);
}

TEST(a_rematch_has_its_own_file_and_dice_and_carries_the_score) {
    Match match;
    start(&match, NULL, SEEDED);
    unsigned won[COLOUR_COUNT] = {0};
    for (int game = 0; game < 3; game++) {
        play_out(&match);
        won[match.game.table.position.done[0]]++;
        Secret earlier = match.game.dice.secret;
        assert_true(match_rematch(&match, &(Problem){0}));
        assert_memory_not_equal(&match.game.dice.secret, &earlier, sizeof earlier);
        assert_int_equal(match.game.table.record.roll_count, 0);
        assert_saved(&match);
    }
    Path latest = {""};
    snprintf(latest.text, sizeof latest.text, "%s", save_path(match.save));
    restart(&match, SEEDED);
    assert_int_equal(match_wait(&match), WAIT_OVER);
    match_close(&match);

    assert_true(saved_match_resume(&match, latest.text, &SEEDED, NULL, &(Problem){0}));
    Score score = score_of(&match.game.table);
    assert_memory_equal(score.wins, won, sizeof won);
    match_close(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_change_is_on_disk_before_it_can_be_shown),
        SCRATCH_TEST(a_game_resumes_between_a_roll_and_its_move),
        SCRATCH_TEST(a_game_with_an_unknown_bot_is_refused_and_left_alone),
        SCRATCH_TEST(on_a_read_only_disk_the_game_goes_on_and_is_saved_later),
        SCRATCH_TEST(a_full_disk_is_reported_until_a_save_works),
        SCRATCH_TEST(a_rematch_has_its_own_file_and_dice_and_carries_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
