#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/review/balance.h"
#include "ai/review/options.h"
#include "ai/review/review.h"
#include "ai/review/seat_moments.h"
#include "ai/review/story.h"
#include "core/rules/notation.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

static const char *const CHASE = "red=4,30 green=27,42 turn=red";

static Table table_from(const char *text) {
    Record record;
    Problem problem;
    Table table;
    assert_true(record_read(text, strlen(text), &record, &problem));
    assert_true(table_open(&table, &record));
    return table;
}

static Table table_of(const char *rules, const char *position, const char *rolls) {
    char text[512];
    snprintf(text, sizeof text, "covece 1\nrules: %s\nred: Ana\ngreen: Iva\n%sposition: %s\n\n%s",
             rules, strstr(position, "blue") != NULL ? "blue: Vuk\n" : "", position, rolls);
    return table_from(text);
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

/* Short games: a duel, one with a handicap, and one of teams. */
static const char *const SHORT_GAMES[] = {
    "covece 1\nred: Ana\ngreen: Iva\nposition: red=8,22,31 green=3,19,30 turn=red\n",
    "covece 1\nred: Ana\ngreen: Iva\nposition: red=0,42 green=0,0 turn=red\n",
    "covece 1\nrules: teams=pairs\nred: Ana\nblue: Vuk\ngreen: Iva\nyellow: Mia\n"
    "position: red=38,42 blue=27,35 green=21,33 yellow=26,37 turn=red\n",
};

static void check_balance(const Review *review, Colour colour) {
    const SeatReview *seat = &review->seats[colour];
    Balance balance = balance_of(review, colour);
    bool won = colour_in(position_winners(&review->table->position), colour);
    assert_int_equal(balance.end, won ? 100 : 0);
    assert_int_equal(balance.start + balance.dice + balance.own_choices + balance.others_choices +
                         balance.unexplained,
                     balance.end);
    /* No figure may make the sum right by being wrong itself. */
    assert_float_equal(balance.start, (100 * seat->start), 1);
    assert_float_equal(balance.dice, (100 * (seat->luck + seat->others_luck)), 0.51);
    assert_float_equal(balance.own_choices, (-100 * seat->lost), 0.51);
    assert_float_equal(balance.others_choices, (100 * seat->others_choices), 1);
    assert_float_equal(balance.unexplained, (100 * seat->remainder), 2);
}

static void check_faults(const Review *review, Colour colour, const SeatMoments *moments) {
    const SeatReview *seat = &review->seats[colour];
    assert_int_equal(moments->fault_count, seat->slips + seat->mistakes);
    float costlier = 1;
    for (int i = 0; i < moments->fault_count; i++) {
        size_t index = moments->faults[i].index;
        assert_int_equal(review->table->record.rolls[index].colour, colour);
        assert_true(moments->faults[i].has_better && review->rolls[index].lost <= costlier);
        costlier = review->rolls[index].lost;
    }
}

/* The turn is a step of the graph towards the result, and the chance never comes back from it. */
static void check_turn(const Review *review, Colour colour, const Moment *turn) {
    bool won = review->seats[colour].result > 0;
    assert_true(turn->index + 1 < review->total);
    assert_float_equal(turn->from, review_chances_at(review, turn->index).of[colour], 0);
    assert_float_equal(turn->to, review_chances_at(review, turn->index + 1).of[colour], 0);
    for (size_t index = turn->index; index < review->total; index++) {
        assert_true(won == (review->rolls[index].chances.of[colour] > turn->from));
    }
}

TEST(each_seat_has_its_own_game_in_figures_that_balance) {
    int turns = 0;
    int faults = 0;
    for (size_t game = 0; game < sizeof SHORT_GAMES / sizeof SHORT_GAMES[0]; game++) {
        Table table = table_from(SHORT_GAMES[game]);
        play_out(&table, game + 1);
        Review review = review_of(&table, 50);
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            if (!colour_in(table.position.seats, colour)) {
                continue;
            }
            SeatMoments moments = seat_moments(&review, colour);
            check_balance(&review, colour);
            check_faults(&review, colour, &moments);
            if (moments.has_turn) {
                check_turn(&review, colour, &moments.turn);
            }
            turns += moments.has_turn;
            faults += moments.fault_count;
        }
        release(&review, &table);
    }
    assert_true(turns > 4 && faults > 4);
}

TEST(rounding_goes_to_the_dice_where_nothing_is_unexplained) {
    Review review = {.exact = true};
    review.seats[COLOUR_RED] = (SeatReview){
        .start = 0.504, .luck = 0.394, .lost = 0.052, .others_choices = 0.154, .result = 1};
    Balance expected = {
        .start = 50, .dice = 40, .own_choices = -5, .others_choices = 15, .end = 100};
    Balance balance = balance_of(&review, COLOUR_RED);
    assert_memory_equal(&balance, &expected, sizeof balance);
}

TEST(a_capture_is_a_best_move_for_one_and_the_turn_for_the_other) {
    Table table = table_of("home=jump", CHASE, "red 3 4x7\n");
    Review review = review_of(&table, 1);
    SeatMoments red = seat_moments(&review, COLOUR_RED);
    SeatMoments green = seat_moments(&review, COLOUR_GREEN);
    assert_true(red.has_best && red.fault_count == 0);
    assert_int_equal(red.best.reason.kind, REASON_CAPTURES);
    assert_true(green.has_turn && !green.has_best && green.turn.to < green.turn.from);
    ReviewOptions options = review_options(&review, 0);
    assert_int_equal(options.count, 2);
    for (int i = 0; i < options.count; i++) {
        assert_int_equal(options.moves[i].grade,
                         options.moves[i].move.captures ? GRADE_BEST : GRADE_MISTAKE);
    }
    release(&review, &table);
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
        cmocka_unit_test(each_seat_has_its_own_game_in_figures_that_balance),
        cmocka_unit_test(rounding_goes_to_the_dice_where_nothing_is_unexplained),
        cmocka_unit_test(a_capture_is_a_best_move_for_one_and_the_turn_for_the_other),
        cmocka_unit_test(the_luck_of_the_six_faces_cancels_out),
        cmocka_unit_test(a_missed_capture_is_a_moment_with_its_better_move),
        cmocka_unit_test(a_tiny_difference_is_no_fault),
        cmocka_unit_test(a_roll_that_is_owed_its_move_is_left_out),
        cmocka_unit_test(only_a_winner_who_chose_well_is_said_to_play_better),
        cmocka_unit_test(a_roll_that_decided_nothing_is_no_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
