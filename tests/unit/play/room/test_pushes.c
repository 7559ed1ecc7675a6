#include "core/rules/notation.h"
#include "family.h"
#include "play/room/pushes.h"

#include <stdio.h>

#define PAIR "{'seats': {'red': 'human', 'green': 'human'}, 'pieces': 2, 'first': 'red'}"

static void subscribe(Colour seat, int browser) {
    Subscription subscription = {0};
    snprintf(subscription.endpoint, sizeof subscription.endpoint, "https://example.org/%d",
             browser);
    Room *draft = room_draft(family.room);
    assert_true(room_subscribe(draft, seat, subscription));
    family_commit(draft);
}

/* What is due, which it also claims. */
static PushKind take(Colour seat, ColourSet nudged) {
    PushKind kind = room_push_due(family.room, seat, family.here, nudged);
    if (kind != PUSH_NONE) {
        Room *draft = room_draft(family.room);
        room_claim_push(draft, seat, kind);
        family_commit(draft);
    }
    return kind;
}

static void start_subscribed(void) {
    family_start(PAIR);
    family.here = 0;
    subscribe(COLOUR_RED, 0);
    subscribe(COLOUR_GREEN, 1);
}

TEST(each_turn_of_a_game_has_one_push_with_all_its_rolls) {
    start_subscribed();
    Colour last = COLOUR_NONE;
    while (!room_is_over(family.room)) {
        Colour turn = game_turn(&family.room->game);
        for (Colour seat = 0; seat < COLOUR_COUNT; seat++) {
            assert_int_equal(take(seat, 0), seat == turn && turn != last ? PUSH_TURN : PUSH_NONE);
        }
        last = turn;
        family_step(colour_word(turn));
    }
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    assert_int_equal(take(COLOUR_RED, 0), PUSH_NONE);
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_REMATCH);
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_NONE);
}

TEST(a_seat_that_leaves_in_its_turn_gets_it_then_and_one_nudge) {
    start_subscribed();
    int rev = (int)family.room->rev;
    ColourSet red = colour_bit(COLOUR_RED);
    family.here = red;
    assert_int_equal(take(COLOUR_RED, red), PUSH_NONE);
    family.here = 0;
    assert_int_equal(take(COLOUR_RED, 0), PUSH_TURN);
    assert_int_equal(take(COLOUR_RED, red), PUSH_NUDGE);
    assert_int_equal(take(COLOUR_RED, red), PUSH_NONE);
    assert_ok(family_act("red", "{'action': 'roll', 'rev': %d}", rev));
}

TEST(a_turn_that_an_undo_brings_back_has_a_push_again) {
    start_subscribed();
    while (family_act("red", "{'action': 'undo'}") != STATUS_OK) {
        Colour turn = game_turn(&family.room->game);
        take(turn, 0);
        family_step(colour_word(turn));
    }
    assert_ok(family_act("green", "{'action': 'undo'}"));
    assert_int_equal(take(COLOUR_RED, 0), PUSH_TURN);
    assert_int_equal(take(COLOUR_RED, 0), PUSH_NONE);
}

TEST(requests_are_few_and_a_key_that_is_signed_out_loses_its_subscriptions) {
    start_subscribed();
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'key': 'phone', 'name': 'green', 'ask': true}"));
    uint32_t request = family.joined.request;
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_REQUEST);
    family_wait(SECOND);
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'key': 'other', 'name': 'green', 'ask': true}"));
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_NONE);

    assert_ok(family_act("red", "{'action': 'admit', 'request': %u}", request));
    assert_int_equal(family.room->subscriptions.count, 1);
    assert_true(room_pushes_to(family.room, COLOUR_RED, family.room->subscriptions.all));
}

TEST(a_game_over_days_tells_of_a_proposal_and_of_its_end) {
    family_start("{'seats': {'red': 'human', 'green': 'human'}, 'days': true,"
                 " 'position': 'red=1,8,15,22 green=1,8,15,22 turn=red'}");
    family.here = 0;
    subscribe(COLOUR_RED, 0);
    subscribe(COLOUR_GREEN, 1);
    take(game_turn(&family.room->game), 0);
    assert_ok(family_act("red", "{'action': 'end'}"));
    assert_int_equal(take(COLOUR_RED, 0), PUSH_NONE);
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_PROPOSAL);
    assert_int_equal(take(COLOUR_GREEN, 0), PUSH_NONE);
    assert_ok(family_act("green", "{'action': 'end'}"));
    assert_int_equal(take(COLOUR_RED, 0), PUSH_OVER);
    assert_int_equal(take(COLOUR_RED, 0), PUSH_NONE);
}

TEST(subscriptions_are_bounded_and_go_with_the_seat) {
    start_subscribed();
    for (int browser = 2; browser < 9; browser++) {
        subscribe(COLOUR_GREEN, browser);
    }
    assert_int_equal(family.room->subscriptions.count, 1 + MAX_SUBSCRIPTIONS_OF_KEY);
    assert_string_equal(family.room->subscriptions.all[1].endpoint, "https://example.org/5");
    assert_ok(family_act("green", "{'action': 'quit'}"));
    assert_int_equal(family.room->subscriptions.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAMILY_TEST(each_turn_of_a_game_has_one_push_with_all_its_rolls),
        FAMILY_TEST(a_seat_that_leaves_in_its_turn_gets_it_then_and_one_nudge),
        FAMILY_TEST(a_turn_that_an_undo_brings_back_has_a_push_again),
        FAMILY_TEST(requests_are_few_and_a_key_that_is_signed_out_loses_its_subscriptions),
        FAMILY_TEST(a_game_over_days_tells_of_a_proposal_and_of_its_end),
        FAMILY_TEST(subscriptions_are_bounded_and_go_with_the_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
