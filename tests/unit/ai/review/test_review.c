#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/review/review.h"
#include "ai/review/story.h"
#include "core/rules/notation.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

static const char *const CHASE = "red=4,30 green=27,42 turn=red";

static Table table_of(const char *rules, const char *position, const char *rolls) {
    char text[512];
    snprintf(text, sizeof text, "covece 1\nrules: %s\nred: Ana\ngreen: Iva\n%sposition: %s\n\n%s",
             rules, strstr(position, "blue") != NULL ? "blue: Vuk\n" : "", position, rolls);
    Record record;
    Problem problem;
    Table table;
    assert_true(record_read(text, strlen(text), &record, &problem));
    assert_true(table_open(&table, &record));
    return table;
}

static Review review_of(const Table *table, size_t rolls_a_step) {
    Review review;
    assert_true(review_begin(&review, NULL, network_built_in(), table));
    while (!review_step(&review, rolls_a_step)) {
    }
    return review;
}

static void release(Review *review, Table *table) {
    review_free(review);
    table_free(table);
}

static void play_out(Table *table, uint64_t seed) {
    Rng rng = {seed};
    while (table_pending(table) == PENDING_ROLL) {
        int die = 1 + rng_below(&rng, DIE_FACES);
        assert_true(table_roll(table, die));
        if (table_pending(table) == PENDING_MOVE) {
            table_move(
                table,
                bot_choose(BOT_RANDOM, &table->record.rules, &table->position, die, seed).from);
        }
    }
}

TEST(the_figures_add_up_to_the_result) {
    static const char *const RULES[] = {"home=jump", "capture=forced", "finish=places"};
    for (size_t game = 0; game < sizeof RULES / sizeof RULES[0]; game++) {
        Table table = table_of(RULES[game], "red=20,31 blue=18,25 green=14,32 turn=red", "");
        play_out(&table, game + 1);
        Review review = review_of(&table, 7);
        for (Colour colour = 0; colour < COLOUR_YELLOW; colour++) {
            const SeatReview *seat = &review.seats[colour];
            double told =
                seat->start + seat->luck + seat->others_luck - seat->lost + seat->others_choices;
            assert_float_equal(seat->result, colour == table.position.done[0], 0);
            assert_float_equal((told + seat->remainder), seat->result, 1e-5);
            assert_float_equal(seat->remainder, 0, 0.1);
        }
        assert_int_equal(review.story.hero, table.position.done[0]);
        assert_int_equal(review.moment_count, MAX_MOMENTS);
        assert_true(review.moments[0].index < review.moments[1].index);
        assert_true(review.moments[1].index < review.moments[2].index);
        release(&review, &table);
    }
}

TEST(the_luck_of_the_six_faces_cancels_out) {
    double sum = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        Table table = table_of("home=jump", CHASE, "");
        assert_true(table_roll(&table, die));
        table_move(&table, 4);
        Review review = review_of(&table, 1);
        sum += review.rolls[0].luck;
        assert_true(die != 3 || review.rolls[0].luck > 0.1F);
        release(&review, &table);
    }
    assert_float_equal(sum, 0, 1e-5);
}

TEST(a_missed_capture_is_a_moment_with_its_better_move) {
    Table table = table_of("home=jump", CHASE, "red 3 30-33\n");
    Review review = review_of(&table, 1);
    assert_int_equal(review.rolls[0].grade, GRADE_MISTAKE);
    assert_int_equal(review.rolls[0].reason.kind, REASON_CAPTURES);
    assert_int_equal(review_accuracy(&review.seats[COLOUR_RED]), 0);
    assert_int_equal(review_accuracy(&review.seats[COLOUR_GREEN]), -1);
    assert_int_equal(review.story.kind, STORY_OPEN);
    assert_int_equal(review.moment_count, 1);
    assert_int_equal(review.moments[0].kind, MOMENT_MISTAKE);
    assert_string_equal(notation_position(&review.moments[0].retry).text,
                        "red=7,30 green=0,42 turn=green");
    release(&review, &table);
}

TEST(a_tiny_difference_is_no_fault) {
    static const char *const ROLLS[] = {"red 1 10-11\n", "red 1 30-31\n"};
    for (size_t i = 0; i < sizeof ROLLS / sizeof ROLLS[0]; i++) {
        Table table = table_of("home=jump", "red=0,0,10,30 green=40,42,43,44 turn=red", ROLLS[i]);
        Review review = review_of(&table, 1);
        assert_false(grade_is_fault(review.rolls[0].grade));
        assert_int_equal(review_accuracy(&review.seats[COLOUR_RED]), 100);
        release(&review, &table);
    }
}

TEST(a_roll_that_is_owed_its_move_is_left_out) {
    Table table = table_of("home=jump", CHASE, "red 3\n");
    Review review = review_of(&table, 1);
    assert_int_equal(review.story.kind, STORY_EMPTY);
    assert_int_equal(review.moment_count, 0);
    release(&review, &table);
}

TEST(only_a_winner_who_chose_well_is_said_to_play_better) {
    static const struct {
        double winner_blamed, rival_blamed;
        StoryKind kind;
    } CASES[] = {{0.1, 0.5, STORY_SKILL}, {0.27, 0.5, STORY_HELPED}, {0.1, 0, STORY_HELPED}};
    Table table = table_of("home=jump", "red=40 green=40 turn=red", "red 1 40-41\n");
    Review review = review_of(&table, 1);
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        SeatReview seat = {.start = 0.5, .choices = 9, .at_stake = 1};
        seat.blamed = CASES[i].rival_blamed;
        review.seats[COLOUR_GREEN] = seat;
        seat.blamed = CASES[i].winner_blamed;
        seat.others_choices = 0.5;
        seat.result = 1;
        review.seats[COLOUR_RED] = seat;
        assert_int_equal(story_of(&review).kind, CASES[i].kind);
    }
    release(&review, &table);
}

TEST(a_roll_that_decided_nothing_is_no_moment) {
    static const struct {
        const char *position, *roll;
        int moments;
    } CASES[] = {
        {"red=0,0,0,17 green=0,0,0,1 turn=red", "red 6 0-1\n", 1},
        {"red=0,0,0,0 green=0,0,0,0 turn=red", "red 2 -\n", 0},
        {"red=40 green=40 turn=red", "red 1 40-41\n", 1},
        {"red=40 green=0 turn=red", "red 1 40-41\n", 0},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Table table = table_of("home=jump", CASES[i].position, CASES[i].roll);
        Review review = review_of(&table, 1);
        assert_int_equal(review.moment_count, CASES[i].moments);
        release(&review, &table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_add_up_to_the_result),
        cmocka_unit_test(the_luck_of_the_six_faces_cancels_out),
        cmocka_unit_test(a_missed_capture_is_a_moment_with_its_better_move),
        cmocka_unit_test(a_tiny_difference_is_no_fault),
        cmocka_unit_test(a_roll_that_is_owed_its_move_is_left_out),
        cmocka_unit_test(only_a_winner_who_chose_well_is_said_to_play_better),
        cmocka_unit_test(a_roll_that_decided_nothing_is_no_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
