#include "ai/bots/rng.h"
#include "matches.h"
#include "play/game/redo.h"

#include <stdlib.h>
#include <string.h>

#define TWO_PEOPLE "covece 1\nred: Ana\ngreen: Boris\n"

/* Red has only forced moves, and green only choices. */
#define FORCED_RED TWO_PEOPLE "position: red=0,5 green=5,12 turn=red\n"

static void open_text(Match *match, const char *text) {
    Record record;
    Problem problem;
    assert_true(record_read(text, strlen(text), &record, &problem));
    assert_true(match_open(match, &record, NULL, &(MatchOptions){0}, &problem));
}

static UndoPlan plan_of(const Match *match, UndoKind kind) {
    UndoPlan plan;
    assert_true(match_plan_undo(match, kind, &plan));
    return plan;
}

TEST(undo_goes_to_the_last_choice_that_anyone_made) {
    Match match;
    open_text(&match, FORCED_RED "red 1 5-6\ngreen 1 5-6\nred 1 6-7\ngreen 2 6-8\nred 1 7-8\n");
    UndoPlan plan = plan_of(&match, UNDO_CHOICE);
    assert_int_equal(plan.roll, 4);
    assert_int_equal(plan.colour, COLOUR_GREEN);
    assert_int_equal(plan.die, 2);
    assert_int_equal(plan.later_rolls, 1);
    assert_false(plan.far);
    assert_int_equal(plan_of(&match, UNDO_MOVE).roll, 5);
    assert_false(match_plan_undo(&match, UNDO_NUMBER, &plan));
    match_close(&match);
}

TEST(a_plan_is_far_once_a_seat_has_played_a_second_turn) {
    Match match;
    open_text(&match, FORCED_RED "red 1 5-6\ngreen 1 5-6\nred 1\n");
    UndoPlan plan;
    assert_true(game_plan_undo(&match.game, colour_bit(COLOUR_RED), UNDO_CHOICE, &plan));
    assert_int_equal(plan.kind, UNDO_MOVE);
    assert_int_equal(plan.later_rolls, 2);
    assert_int_equal(plan.choosers, colour_bit(COLOUR_GREEN));
    assert_false(plan.far);
    match_close(&match);

    open_text(&match, TWO_PEOPLE "position: red=39,40 green=0,0 turn=red\n"
                                 "red 2 40-42\ngreen 1 -\ngreen 1 -\ngreen 1 -\nred 5 -\n");
    assert_true(plan_of(&match, UNDO_CHOICE).far);
    match_close(&match);
}

TEST(a_forced_move_that_was_undone_is_still_held_after_a_restart) {
    Match match;
    start(&match, "red=5 green=5 turn=red", (MatchOptions){.seeded = true, .seed = 1});
    match_roll(&match, 0);
    restart(&match, (MatchOptions){0});
    assert_false(game_holds_forced_move(&match.game, false));
    take_step(&match, false);
    assert_true(match_undo(&match, UNDO_CHOICE));
    restart(&match, (MatchOptions){0});
    assert_true(game_holds_forced_move(&match.game, false));
    take_step(&match, false);
    assert_null(record_header(&match.game.table.record, "taken-back"));
    match_close(&match);
}

TEST(redo_lasts_until_a_different_move_or_a_roll) {
    static const char PLAYED[] = FORCED_RED "red 1 5-6\ngreen 1 5-6\nred 1\n";
    for (int same = 0; same <= 1; same++) {
        Match match;
        open_text(&match, PLAYED);
        assert_true(match_undo(&match, UNDO_CHOICE));
        assert_int_equal(match_move(&match, same ? 5 : 12), REFUSAL_NONE);
        assert_int_equal(redo_is_possible(&match.game), same);
        match_roll(&match, 0);
        assert_false(match_redo(&match));
        match_close(&match);
    }
}

TEST(a_header_that_does_not_fit_puts_nothing_back) {
    static const char *const VALUES[] = {"", "soon", "1 4", "0 7", "0 5-9", "0 ;", "0 end end"};
    Match match;
    start(&match, "red=5 green=5 turn=red", (MatchOptions){.seeded = true, .seed = 1});
    Record *record = &match.game.table.record;
    for (size_t i = 0; i < sizeof VALUES / sizeof VALUES[0]; i++) {
        assert_true(record_set_header(record, "taken-back", VALUES[i]));
        assert_false(match_redo(&match));
        assert_int_equal(match_wait(&match), WAIT_ROLL);
    }
    int due = dice_roll(&match.game.dice.secret, NULL, COLOUR_RED, 1);
    for (int die = 1; die <= DIE_FACES; die++) {
        char value[] = {'0', ' ', (char)('0' + die), '\0'};
        assert_true(record_set_header(record, "taken-back", value));
        assert_int_equal(redo_is_possible(&match.game), die == due);
    }
    match_close(&match);
}

TEST(a_wrong_number_goes_with_its_move_and_also_for_who_starts) {
    Match match;
    start(&match, NULL, (MatchOptions){.dice = DICE_REAL});
    static const int TYPED[] = {3, 3, 5, 2, 6};
    for (size_t i = 0; i < sizeof TYPED / sizeof TYPED[0]; i++) {
        match_roll(&match, TYPED[i]);
    }
    take_step(&match, false);
    assert_true(match_undo(&match, UNDO_NUMBER));
    assert_match(&match, "red=0,0 green=0,0 turn=red");
    assert_int_equal(match_wait(&match), WAIT_REAL_DIE);

    assert_true(match_undo(&match, UNDO_NUMBER));
    assert_int_equal(match_wait(&match), WAIT_OPENING_DIE);
    assert_int_equal(game_turn(&match.game), COLOUR_GREEN);
    assert_false(match_redo(&match));
    match_roll(&match, 6);
    assert_match(&match, "red=0,0 green=0,0 turn=green");
    for (int i = 0; i < 4; i++) {
        assert_true(match_undo(&match, UNDO_NUMBER));
    }
    assert_false(match_can_undo(&match));
    assert_header(&match, OPENING_HEADER, "owed");
    match_close(&match);
}

/* The record's rolls and its ending, for the caller to free. */
static char *course_of(const Match *match) {
    Record bare = match->game.table.record;
    bare.header_count = match->game.table.ended_early ? 1 : 0;
    bare.headers = &(Header){"ended", "agreed"};
    return record_write(&bare, NULL);
}

static void play_at_random(Match *match, Rng *rng, int steps) {
    for (; steps > 0 && match_wait(match) != WAIT_OVER; steps--) {
        if (match_wait(match) == WAIT_REAL_DIE) {
            match_roll(match, rng_below(rng, DIE_FACES) + 1);
        } else {
            take_step(match, rng_below(rng, 2) == 0);
        }
    }
}

static void reopen(Match *match) {
    char *text = record_write(&match->game.table.record, NULL);
    match_close(match);
    open_text(match, text);
    free(text);
}

/* False if there is nothing to take back. */
static bool undo_as_planned(Match *match, UndoKind kind) {
    const Table *table = &match->game.table;
    size_t thrown = table_rolls_thrown(table);
    UndoPlan plan;
    if (!match_plan_undo(match, kind, &plan)) {
        assert_false(match_undo(match, kind));
        return false;
    }
    assert_true(match_undo(match, kind));
    assert_int_equal(table->record.roll_count, plan.roll - 1);
    assert_int_equal(table->position.turn, plan.colour);
    assert_int_equal(table->record.pending_die, plan.kind == UNDO_NUMBER ? 0 : plan.die);
    assert_int_equal(thrown - plan.roll, plan.later_rolls);
    return true;
}

static void undo_and_redo(Match *match, Rng *rng) {
    enum {
        MOST_UNDOS = 5
    };
    char *before[MOST_UNDOS + 1] = {course_of(match)};
    int undos = 0;
    while (undos < MOST_UNDOS && undo_as_planned(match, rng_below(rng, UNDO_KIND_COUNT))) {
        before[++undos] = course_of(match);
        reopen(match);
        assert_int_equal(match->game.table.taken_back,
                         match_wait(match) == WAIT_MOVE || match_wait(match) == WAIT_BOT);
    }
    for (; undos > 0; undos--) {
        assert_true(match_redo(match));
        char *after = course_of(match);
        assert_string_equal(after, before[undos - 1]);
        free(after);
        free(before[undos]);
    }
    free(before[0]);
    assert_false(match_redo(match));
}

TEST(any_undos_do_what_they_say_and_as_many_redos_restore_the_game) {
    static const char *const STARTS[] = {
        FORCED_RED,
        FORCED_RED "dice: manual\n",
        "covece 1\nred: Ana\nblue: bot:greedy\ngreen: Boris\n",
    };
    for (uint64_t seed = 0; seed < 12; seed++) {
        Rng rng = {seed};
        const char *text = STARTS[seed % 3];
        Record record;
        Problem problem;
        Match match;
        MatchOptions options = {.seeded = true, .seed = seed};
        assert_true(record_read(text, strlen(text), &record, &problem));
        assert_true(match_open(&match, &record, NULL, &options, &problem));
        for (int round = 0; round < 20 && match_wait(&match) != WAIT_OVER; round++) {
            play_at_random(&match, &rng, 1 + rng_below(&rng, 20));
            undo_and_redo(&match, &rng);
        }
        if (match_wait(&match) != WAIT_OVER) {
            match_end(&match);
            undo_and_redo(&match, &rng);
        }
        match_close(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_goes_to_the_last_choice_that_anyone_made),
        cmocka_unit_test(a_plan_is_far_once_a_seat_has_played_a_second_turn),
        SCRATCH_TEST(a_forced_move_that_was_undone_is_still_held_after_a_restart),
        cmocka_unit_test(redo_lasts_until_a_different_move_or_a_roll),
        SCRATCH_TEST(a_header_that_does_not_fit_puts_nothing_back),
        SCRATCH_TEST(a_wrong_number_goes_with_its_move_and_also_for_who_starts),
        cmocka_unit_test(any_undos_do_what_they_say_and_as_many_redos_restore_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
