/* Guests turn the board over and back, and partners share a win. */
#include "family.h"

#include <inttypes.h>

#define FOUR                                                                                       \
    "{'seats': {'red': 'human', 'blue': 'bot:easy', 'green': 'human', 'yellow': 'bot:easy'}"

static void admit(Colour colour, const char *key) {
    assert_ok(family_join(colour, NULL, "{'ask': true, 'key': '%s', 'name': 'Gost'}", key));
    assert_ok(
        family_act("red", "{'action': 'admit', 'request': %" PRIu32 "}", family.joined.request));
}

static void open_lobby(const char *setup) {
    family_open(setup);
    assert_ok(family_join(COLOUR_RED, "host", "{'key': 'red', 'name': 'red'}"));
}

static void assert_board(Board board, int seats, int pieces) {
    const Position *position = &family.room->game.table.position;
    assert_int_equal(position->board, board);
    assert_int_equal(colour_count(position->seats), seats);
    assert_int_equal(position->pieces, pieces);
}

TEST(a_fifth_guest_turns_the_board_over_and_leaving_turns_it_back) {
    open_lobby(FOUR "}");
    admit(COLOUR_PURPLE, "fifth");
    assert_board(BOARD_SIX, 5, 3);
    admit(COLOUR_BLACK, "sixth");
    assert_board(BOARD_SIX, 6, 2);
    assert_ok(family_act("fifth", "{'action': 'leave'}"));
    assert_board(BOARD_SIX, 6, 2);
    assert_ok(family_act("sixth", "{'action': 'leave'}"));
    assert_board(BOARD_FOUR, 4, 4);
}

TEST(in_teams_a_fifth_guest_opens_a_sixth_seat) {
    open_lobby(FOUR ", 'rules': 'teams=pairs'}");
    admit(COLOUR_PURPLE, "fifth");
    assert_board(BOARD_SIX, 6, 2);
    assert_int_equal(family.room->setup.seats[COLOUR_BLACK].kind, SEAT_PERSON);
}

TEST(a_board_that_the_host_chose_stays) {
    open_lobby("{'seats': {'red': 'human', 'blue': 'human', 'black': 'human'}}");
    assert_board(BOARD_SIX, 3, 4);
}

#define FIVE                                                                                       \
    "{'seats': {'red': 'human', 'blue': 'human', 'green': 'human', 'yellow': 'human', "            \
    "'purple': 'human'}, 'pieces': 3}"
#define CLOSE_FIFTH                                                                                \
    "{'action': 'configure', "                                                                     \
    "'seats': {'red': 'human', 'blue': 'human', 'green': 'human', 'yellow': 'human'}"

TEST(closing_the_fifth_seat_brings_back_the_usual_game) {
    open_lobby(FIVE);
    assert_ok(family_act("red", CLOSE_FIFTH "}"));
    assert_board(BOARD_FOUR, 4, 4);
}

TEST(what_the_host_asks_for_on_closing_a_seat_stays) {
    open_lobby(FIVE);
    assert_ok(family_act("red", CLOSE_FIFTH ", 'rules': 'board=six', 'pieces': 3}"));
    assert_board(BOARD_SIX, 4, 3);
}

TEST(both_partners_win_in_the_league) {
    family_start(FOUR ", 'rules': 'teams=pairs', 'position': 'red=41 blue=0 green=40 yellow=0 "
                      "turn=red done=red', 'dice': 'manual'}");
    assert_ok(family_act("red", "{'action': 'roll', 'die': 1}"));
    if (!room_is_over(family.room)) {
        family_step("red");
    }
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    for (PersonId id = 1; id <= 2; id++) {
        const LeagueRow *row = &people_at(&family.room->people, id)->row;
        assert_int_equal(row->wins, 1);
        assert_int_equal(row->beat[0] + row->beat[1], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAMILY_TEST(a_fifth_guest_turns_the_board_over_and_leaving_turns_it_back),
        FAMILY_TEST(in_teams_a_fifth_guest_opens_a_sixth_seat),
        FAMILY_TEST(a_board_that_the_host_chose_stays),
        FAMILY_TEST(closing_the_fifth_seat_brings_back_the_usual_game),
        FAMILY_TEST(what_the_host_asks_for_on_closing_a_seat_stays),
        FAMILY_TEST(both_partners_win_in_the_league),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
