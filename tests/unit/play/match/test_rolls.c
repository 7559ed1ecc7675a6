#include "matches.h"

static const MatchOptions TYPED = {.dice = DICE_REAL};

/* Fails unless each colour's rolls from `first` on are its run of `secret`. */
static void assert_rolls_follow(const Record *record, size_t first, const Secret *secret) {
    size_t nth[COLOUR_COUNT] = {0};
    assert_true(record->roll_count > first);
    for (size_t i = 0; i < record->roll_count; i++) {
        const Roll *roll = &record->rolls[i];
        int die = dice_roll(secret, NULL, roll->colour, ++nth[roll->colour]);
        assert_true(i < first || roll->die == die);
    }
}

TEST(no_undo_or_restart_changes_a_roll) {
    Match match;
    start(&match, NULL, (MatchOptions){.seeded = true, .seed = 5});
    Secret secret = match.game.dice.secret;
    assert_header(&match, "dice", "hmac1");
    assert_header(&match, "commit", secret_commitment(&secret).text);
    size_t undone_at = 0;
    for (int step = 1; match_wait(&match) != WAIT_OVER; step++) {
        take_step(&match, false);
        /* Only on new ground: the same rolls come again, so undoing could go round for ever. */
        size_t rolls = match.game.table.record.roll_count;
        if (rolls >= undone_at + 10 && match_undo(&match, UNDO_MOVE)) {
            undone_at = rolls;
            take_step(&match, true);
        }
        if (step % 23 == 0) {
            restart(&match, (MatchOptions){.seeded = true, .seed = (uint64_t)step});
        }
    }
    assert_non_null(record_header(&match.game.table.record, "undos"));
    assert_rolls_follow(&match.game.table.record, 0, &secret);
    match_close(&match);
}

TEST(the_roll_for_who_starts_has_a_run_of_its_own) {
    Match match;
    start(&match, NULL, (MatchOptions){0});
    int count = match.game.opening.roll_count;
    assert_true(count >= 2);
    for (int i = 0; i < count; i++) {
        assert_int_equal(match.game.opening.rolls[i].die,
                         dice_roll(&match.game.dice.secret, NULL, DICE_OPENING, (size_t)i + 1));
    }
    bool red_higher =
        match.game.opening.rolls[count - 2].die > match.game.opening.rolls[count - 1].die;
    assert_int_equal(match.game.table.position.turn, red_higher ? COLOUR_RED : COLOUR_GREEN);
    assert_int_equal(match.game.table.record.roll_count, 0);
    match_close(&match);
}

TEST(a_real_die_settles_who_starts_and_rolls_for_bots_too) {
    Match match;
    start(&match, NULL, TYPED);
    static const int OPENING[] = {4, 4, 2, 5};
    for (size_t i = 0; i < sizeof OPENING / sizeof OPENING[0]; i++) {
        assert_int_equal(match_wait(&match), WAIT_OPENING_DIE);
        match_roll(&match, OPENING[i]);
    }
    restart(&match, (MatchOptions){0});
    assert_int_equal(match_wait(&match), WAIT_REAL_DIE);
    match_roll(&match, 6);
    match_advance(&match, 10);
    assert_match(&match, "red=0,0 green=0,1 turn=green");
    assert_int_equal(match_wait(&match), WAIT_REAL_DIE);
    assert_header(&match, "dice", "manual");
    assert_null(record_header(&match.game.table.record, "secret"));
    match_close(&match);
}

TEST(with_a_real_die_undo_takes_back_one_thing_at_a_time) {
    Match match;
    start(&match, "red=5,20 green=0,0 turn=red", TYPED);
    match_roll(&match, 2);
    assert_int_equal(match_move(&match, 5), REFUSAL_NONE);
    match_roll(&match, 1);
    assert_true(match_undo(&match, UNDO_CHOICE));
    assert_match(&match, "red=7,20 green=0,0 turn=green");
    assert_true(match_undo(&match, UNDO_CHOICE));
    assert_int_equal(match_wait(&match), WAIT_MOVE);
    assert_true(match_undo(&match, UNDO_CHOICE));
    assert_int_equal(match_wait(&match), WAIT_REAL_DIE);
    assert_match(&match, "red=5,20 green=0,0 turn=red");
    assert_false(match_undo(&match, UNDO_CHOICE));
    match_close(&match);
}

TEST(given_rolls_run_out_and_come_again_after_an_undo) {
    static const uint8_t GIVEN[] = {6, 3, 1};
    Match match;
    start(&match, NULL, (MatchOptions){.dice = DICE_GIVEN, .given = GIVEN, .given_count = 3});
    for (int time = 0; time < 2; time++) {
        while (match_wait(&match) != WAIT_NO_DICE) {
            take_step(&match, false);
        }
        assert_match(&match, "red=0,4 green=0,0 turn=green missed=1");
        assert_true(match_undo(&match, UNDO_MOVE));
    }
    match_close(&match);
}

TEST(a_typed_game_that_goes_on_with_secret_dice_claims_no_proof) {
    Match match;
    start(&match, "red=0,0 green=0,0 turn=red", TYPED);
    match_roll(&match, 2);
    restart(&match, (MatchOptions){.dice = DICE_SECRET});
    Secret secret = match.game.dice.secret;
    match_roll(&match, 0);
    restart(&match, (MatchOptions){0});
    play_out(&match);
    assert_header(&match, "dice", "manual");
    assert_rolls_follow(&match.game.table.record, 1, &secret);
    match_close(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_undo_or_restart_changes_a_roll),
        SCRATCH_TEST(the_roll_for_who_starts_has_a_run_of_its_own),
        SCRATCH_TEST(a_real_die_settles_who_starts_and_rolls_for_bots_too),
        SCRATCH_TEST(with_a_real_die_undo_takes_back_one_thing_at_a_time),
        SCRATCH_TEST(given_rolls_run_out_and_come_again_after_an_undo),
        SCRATCH_TEST(a_typed_game_that_goes_on_with_secret_dice_claims_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
