#include "core/rules/notation.h"
#include "family.h"

#include <inttypes.h>

#define TWO "{'seats': {'red': 'human', 'green': 'human'}, 'first': 'red', 'pieces': 1"
#define THREE                                                                                      \
    "{'seats': {'red': 'human', 'blue': 'human', 'green': 'human', 'yellow': 'bot:greedy'}, "      \
    "'first': 'red'"

static uint32_t ask(Colour colour, const char *key) {
    assert_ok(family_join(colour, NULL, "{'ask': true, 'key': '%s', 'name': 'Ujka'}", key));
    return family.joined.request;
}

static Status answer(const char *bearer, const char *action, uint32_t request) {
    return family_act(bearer, "{'action': '%s', 'request': %" PRIu32 "}", action, request);
}

static Colour turn(void) {
    return game_turn(&family.room->game);
}

static void play_out(void) {
    while (!room_is_over(family.room)) {
        family_step(family.room->setup.seats[turn()].name);
    }
}

static const LeagueRow *row_of(const char *key) {
    return &people_at(&family.room->people, family_identify(key).person)->row;
}

TEST(a_person_comes_back_with_a_new_key_and_the_old_is_signed_out) {
    family_start(THREE "}");
    assert_ok(family_join(COLOUR_RED, NULL, "{'key': 'red'}"));
    Joined old = family.joined;
    assert_int_equal(family_join(COLOUR_RED, NULL, "{'key': 'new', 'name': 'red'}"), STATUS_TAKEN);
    uint32_t request = ask(COLOUR_RED, "new");
    assert_int_equal(ask(COLOUR_RED, "new"), request);
    assert_int_equal(answer("green", "admit", request), STATUS_NOT_YOURS);
    assert_int_equal(answer("new", "admit", request), STATUS_NO_TOKEN);

    family.here = colour_bit(COLOUR_GREEN);
    assert_ok(answer("green", "admit", request));
    Caller back = family_identify("new");
    assert_true(back.seat == COLOUR_RED && back.host && back.person == old.person);
    assert_string_equal(family.room->setup.seats[COLOUR_RED].name, "red");
    assert_false(caller_is_known(family_identify("red")));
    assert_false(caller_is_known(family_identify("host")));
    assert_false(caller_is_known(family_identify(old.token.text)));
}

TEST(the_host_admits_without_a_seat_only_once_every_player_has_gone) {
    family_start(TWO "}");
    assert_ok(family_join(COLOUR_NONE, NULL, "{'key': 'watcher', 'name': 'Gost'}"));
    uint32_t request = ask(COLOUR_GREEN, "new");
    family.here = colour_bit(COLOUR_RED);
    assert_int_equal(answer("host", "admit", request), STATUS_NOT_YOURS);
    family.here = 0;
    family.host_gone = true;
    assert_int_equal(answer("watcher", "admit", request), STATUS_NOT_YOURS);
    assert_ok(answer("host", "admit", request));
    assert_int_equal(family_identify("new").seat, COLOUR_GREEN);
}

TEST(a_spectator_takes_no_players_place_in_a_full_room) {
    family_start(TWO "}");
    for (int i = 2; i <= MAX_PEOPLE; i++) {
        assert_ok(family_join(COLOUR_NONE, NULL, "{'key': 'k%d', 'name': 'Gost'}", i));
    }
    for (PersonId id = 1; id <= MAX_PEOPLE; id++) {
        people_at(&family.room->people, id)->row.games = 1;
    }
    assert_int_equal(family_join(COLOUR_NONE, NULL, "{'key': 'new', 'name': 'Gost'}"),
                     STATUS_TAKEN);
}

TEST(the_roster_changes_with_a_persons_name_and_games) {
    family_start(TWO "}");
    assert_ok(family_act("red", "{'action': 'rename', 'name': 'Ana'}"));
    assert_int_equal(family.room->roster_rev, family.room->rev);
    assert_ok(family_act("red", "{'action': 'end'}"));
    assert_ok(family_act("green", "{'action': 'end'}"));
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    assert_int_equal(family.room->roster_rev, family.room->rev);
}

static void assert_shown(const char *colour, const char *field, const char *expected) {
    json_t *view = family_view(0);
    const json_t *seat = json_object_get(json_object_get(view, "seats"), colour);
    assert_non_null(json_object_get(seat, field));
    assert_string_equal(json_string_value(json_object_get(seat, field)), expected);
    json_decref(view);
}

TEST(a_face_follows_its_person_through_a_rematch_and_a_swap) {
    family_start(TWO "}");
    uint64_t rev = family.room->rev;
    assert_ok(family_act("red", "{'action': 'face', 'face': 'lion'}"));
    assert_int_equal(family_act("red", "{'action': 'face', 'face': '<b>'}"), STATUS_MALFORMED);
    assert_int_equal(family_act("red", "{'action': 'face', 'face': 'abcdefghijklmnop'}"),
                     STATUS_MALFORMED);
    assert_int_equal(family_act("red", "{'action': 'face'}"), STATUS_MALFORMED);
    assert_ok(family_act("red", "{'action': 'end', 'rev': %d}", (int)rev));
    assert_ok(family_act("green", "{'action': 'end'}"));
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    assert_ok(family_act("red", "{'action': 'swap', 'seat': 'green'}"));
    assert_ok(family_act("green", "{'action': 'swap', 'seat': 'red'}"));
    assert_shown("green", "face", "lion");
}

TEST(a_bot_does_not_inherit_a_persons_handicap) {
    family_start(THREE ", 'handicap': 'red=out green=home'}");
    assert_ok(family_act("red", "{'action': 'end'}"));
    assert_ok(family_act("blue", "{'action': 'end'}"));
    assert_ok(family_act("green", "{'action': 'end'}"));
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    assert_ok(family_act("red",
                         "{'action': 'configure', 'handicap': 'red=out green=home', 'seats': "
                         "{'red': 'human', 'blue': 'human', 'green': 'bot:greedy'}}"));
    assert_string_equal(notation_handicaps(&family.room->setup.handicaps).text, "red=out");
}

TEST(a_latecomer_takes_over_from_a_bot) {
    family_start(THREE "}");
    assert_ok(answer("blue", "admit", ask(COLOUR_YELLOW, "late")));
    assert_int_equal(family_identify("late").seat, COLOUR_YELLOW);
    assert_string_equal(family.room->game.table.record.seats[COLOUR_YELLOW].name, "Ujka");
    assert_int_equal(family.room->news.kind, NEWS_ADMITTED);
}

TEST(requests_are_few_expire_and_make_no_action_stale) {
    family_start(THREE "}");
    uint64_t rev = family.room->rev;
    uint32_t first = ask(COLOUR_YELLOW, "a");
    assert_ok(answer("red", "refuse", first));
    assert_int_equal(family_join(COLOUR_BLUE, NULL, "{'ask': true, 'key': 'a'}"), STATUS_NOT_YOURS);
    assert_int_equal(answer("red", "admit", first), STATUS_AGAINST_RULES);
    uint32_t second = ask(COLOUR_YELLOW, "b");
    ask(COLOUR_YELLOW, "c");
    ask(COLOUR_YELLOW, "d");
    ask(COLOUR_YELLOW, "e");
    assert_int_equal(family_join(COLOUR_BLUE, NULL, "{'ask': true, 'key': 'f'}"), STATUS_TOO_FAST);
    assert_ok(family_act("red", "{'action': 'roll', 'rev': %" PRIu64 "}", rev));
    assert_int_equal(family_act("red", "{'action': 'roll', 'rev': %" PRIu64 "}", rev),
                     STATUS_STALE);
    family_wait(180 * (Millis)SECOND);
    assert_int_equal(answer("red", "admit", second), STATUS_AGAINST_RULES);
}

TEST(someone_who_is_here_gets_a_stand_in_only_after_thirty_idle_seconds) {
    family_start(THREE "}");
    family_wait(IDLE_TIME - 1);
    assert_ok(family_act("red", "{'action': 'rename', 'name': 'Ana'}"));
    assert_int_equal(family_act("green", "{'action': 'stand-in'}"), STATUS_AGAINST_RULES);
    family_wait(1);
    assert_int_equal(family_act("green", "{'action': 'stand-in', 'seat': 'blue'}"),
                     STATUS_AGAINST_RULES);
    uint64_t rev = family.room->rev;
    assert_ok(family_act("green", "{'action': 'stand-in'}"));
    assert_int_equal(turn(), COLOUR_BLUE);
    assert_ok(family_act("blue", "{'action': 'stand-in', 'seat': 'blue'}"));
    assert_ok(family_act("red", "{'action': 'reclaim', 'rev': %" PRIu64 "}", rev));
    assert_int_equal(family.room->game.stand_ins, colour_bit(COLOUR_BLUE));
}

TEST(what_the_others_do_meanwhile_gives_an_idle_player_no_more_time) {
    family_start(THREE "}");
    family_wait(IDLE_TIME - 1);
    assert_ok(family_act("blue", "{'action': 'stand-in', 'seat': 'blue'}"));
    assert_ok(family_act("blue", "{'action': 'reclaim'}"));
    assert_ok(family_act("green", "{'action': 'end'}"));
    family_wait(1);
    assert_int_equal(room_idle(family.room, family.now), colour_bit(COLOUR_RED));
    family_wait(60 * (Millis)SECOND);
    assert_int_equal(family.room->news.kind, NEWS_EXPIRED);
    assert_int_equal(room_idle(family.room, family.now), colour_bit(COLOUR_RED));
    family.here = colour_bit(COLOUR_GREEN);
    assert_ok(answer("green", "admit", ask(COLOUR_RED, "new")));
    assert_int_equal(room_idle(family.room, family.now), 0);
}

TEST(when_time_runs_out_a_bot_plays_one_turn_once_another_is_here) {
    family_start(TWO ", 'clock': 5}");
    family.here = colour_bit(COLOUR_RED);
    family_wait(60 * (Millis)SECOND);
    assert_int_equal(family.room->game.table.record.roll_count, 0);
    family.here |= colour_bit(COLOUR_GREEN);
    family_wait(0);
    assert_int_equal(turn(), COLOUR_GREEN);
    assert_int_equal(family.room->game.stand_ins, 0);
    assert_int_equal(family.room->news.kind, NEWS_TIMED_OUT);
    family_wait(5 * SECOND - 1);
    assert_int_equal(turn(), COLOUR_GREEN);
}

TEST(answers_at_one_moment_all_count_and_every_outcome_is_told) {
    family_start(THREE "}");
    assert_ok(family_act("red", "{'action': 'end'}"));
    assert_ok(family_act("blue", "{'action': 'decline'}"));
    assert_true(family.room->news.kind == NEWS_DECLINED && family.room->news.by == COLOUR_BLUE);
    assert_ok(family_act("blue", "{'action': 'end'}"));
    family_step("red");
    assert_int_equal(family.room->news.kind, NEWS_PLAYED_ON);
    assert_ok(family_act("blue", "{'action': 'end'}"));
    family_wait(60 * (Millis)SECOND);
    assert_int_equal(family.room->news.kind, NEWS_EXPIRED);

    assert_ok(family_act("red", "{'action': 'end'}"));
    uint64_t rev = family.room->rev;
    assert_ok(family_act("blue", "{'action': 'end', 'rev': %" PRIu64 "}", rev));
    assert_int_equal(family_act("blue", "{'action': 'end', 'rev': %" PRIu64 "}", rev),
                     STATUS_STALE);
    assert_ok(family_act("green", "{'action': 'end', 'rev': %" PRIu64 "}", rev));
    assert_true(room_is_over(family.room));
}

TEST(an_action_from_another_history_is_stale) {
    family_start(TWO "}");
    RoomStamp before = room_stamp(family.room);
    assert_ok(family_act("red", "{'action': 'roll', 'stamp': '%s'}", before.text));
    assert_int_equal(family_act("red", "{'action': 'end', 'stamp': '%s'}", before.text),
                     STATUS_STALE);
}

TEST(colours_are_swapped_by_consent_and_the_score_follows) {
    family_start(TWO "}");
    play_out();
    const char *winner = colour_word(family.room->game.table.position.done[0]);
    assert_ok(family_act("green", "{'action': 'rematch'}"));
    assert_ok(family_act("red", "{'action': 'swap', 'seat': 'green'}"));
    assert_int_equal(family_identify("red").seat, COLOUR_RED);
    assert_ok(family_act("green", "{'action': 'swap', 'seat': 'red'}"));
    assert_int_equal(family_identify("red").seat, COLOUR_GREEN);
    assert_int_equal(family.room->earlier.wins[family_identify(winner).seat], 1);

    assert_ok(family_act("red", "{'action': 'ready'}"));
    assert_false(family.room->started);
    assert_ok(family_act("green", "{'action': 'ready'}"));
    assert_true(family.room->started);
    assert_true(row_of(winner)->wins == 1 && row_of(winner)->streak == 1);
}

TEST(a_freed_person_stays_in_the_room_and_only_a_player_leads) {
    family_open(TWO "}");
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'key': 'g', 'name': 'Boris'}"));
    Joined seat = family.joined;
    assert_int_equal(family_act("g", "{'action': 'free', 'seat': 'green'}"), STATUS_NOT_YOURS);
    assert_ok(family_act("host", "{'action': 'free', 'seat': 'green'}"));
    assert_int_equal(family_act(seat.token.text, "{'action': 'leave'}"), STATUS_NO_TOKEN);
    family.host_gone = true;
    assert_int_equal(family_act("g", "{'action': 'name', 'name': 'Mine'}"), STATUS_NOT_YOURS);
    assert_ok(family_join(COLOUR_RED, NULL, "{'key': 'g'}"));
    assert_int_equal(family.joined.person, seat.person);
}

TEST(over_days_a_host_who_has_gone_still_leads) {
    family_open(TWO ", 'days': true}");
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'key': 'g', 'name': 'Boris'}"));
    family.host_gone = true;
    assert_int_equal(family_act("g", "{'action': 'name', 'name': 'Mine'}"), STATUS_NOT_YOURS);
    assert_ok(family_act("host", "{'action': 'name', 'name': 'Ours'}"));
}

TEST(whoever_is_ready_starts_once_the_next_game_is_overdue) {
    family_start(THREE "}");
    assert_ok(family_act("red", "{'action': 'end'}"));
    assert_ok(family_act("blue", "{'action': 'end'}"));
    assert_ok(family_act("green", "{'action': 'end'}"));
    assert_ok(family_act("green", "{'action': 'rematch'}"));
    assert_ok(family_act("blue", "{'action': 'leave'}"));
    assert_ok(family_act("green", "{'action': 'ready'}"));
    assert_int_equal(family_act("green", "{'action': 'start'}"), STATUS_NOT_YOURS);
    family_wait(IDLE_TIME);
    assert_ok(family_act("green", "{'action': 'ready', 'on': false}"));
    assert_int_equal(family_act("green", "{'action': 'start'}"), STATUS_NOT_YOURS);
    assert_ok(family_act("green", "{'action': 'ready'}"));
    assert_int_equal(family_act("green", "{'action': 'free', 'seat': 'red'}"), STATUS_NOT_YOURS);
    assert_ok(family_act("green", "{'action': 'start'}"));
    assert_int_equal(family_identify("red").seat, COLOUR_RED);
    assert_int_equal(family.room->setup.seats[COLOUR_BLUE].kind, SEAT_EMPTY);
}

TEST(whoever_quits_leaves_a_bot_then_no_seat_and_hands_the_room_on) {
    family_start(THREE "}");
    assert_ok(family_act("red", "{'action': 'quit'}"));
    assert_int_equal(turn(), COLOUR_BLUE);
    assert_true(family_identify("blue").host);
    assert_false(family_identify("red").host || family_identify("host").host);
    assert_ok(family_act("green", "{'action': 'quit'}"));
    assert_ok(family_act("blue", "{'action': 'end'}"));
    assert_ok(family_act("blue", "{'action': 'rematch'}"));
    assert_int_equal(setup_seats(&family.room->setup),
                     colour_bit(COLOUR_BLUE) | colour_bit(COLOUR_YELLOW));
    assert_true(row_of("red")->games == 1 && row_of("blue")->games == 1);
}

TEST(whoever_quits_has_lost_unless_they_sit_down_again) {
    family_start(THREE ", 'pieces': 1}");
    assert_ok(family_act("red", "{'action': 'quit'}"));
    assert_ok(family_act("green", "{'action': 'quit'}"));
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'ask': true, 'key': 'green'}"));
    assert_ok(answer("blue", "admit", family.joined.request));
    people_at(&family.room->people, family_identify("red").person)->row.streak = 3;
    assert_ok(family_act("red", "{'action': 'rename', 'name': 'Ana'}"));
    play_out();
    assert_ok(family_act("blue", "{'action': 'rematch'}"));
    assert_true(row_of("red")->games == 1 && row_of("red")->wins == 0);
    assert_int_equal(row_of("red")->streak, 0);
    assert_int_equal(row_of("green")->games, 1);
}

TEST(each_seat_of_one_key_has_a_row_and_acts_only_for_that_key) {
    family_open(THREE "}");
    assert_ok(family_join(COLOUR_RED, NULL, "{'key': 'k', 'name': 'Ana'}"));
    assert_ok(family_join(COLOUR_BLUE, NULL, "{'key': 'k', 'name': 'Ana'}"));
    assert_ok(family_join(COLOUR_GREEN, NULL, "{'key': 'g', 'name': 'Ana'}"));
    assert_int_equal(family.room->people.count, 3);
    assert_ok(family_act("k", "{'action': 'rename', 'as': 'blue', 'name': 'Mila'}"));
    assert_string_equal(family.room->setup.seats[COLOUR_BLUE].name, "Mila");
    assert_int_equal(family_act("k", "{'action': 'leave', 'as': 'green'}"), STATUS_NOT_YOURS);
    assert_int_equal(family_act("k", "{'action': 'rename', 'as': 'green', 'name': 'X'}"),
                     STATUS_NOT_YOURS);
}

TEST(spectators_cannot_crowd_a_player_out_of_the_league) {
    family_start(TWO "}");
    play_out();
    assert_ok(family_act("red", "{'action': 'rematch'}"));
    assert_ok(family_act("green", "{'action': 'leave'}"));
    for (int i = 0; i < 2 * MAX_PEOPLE; i++) {
        assert_ok(family_join(COLOUR_NONE, NULL, "{'key': 'watcher %d', 'name': 'W'}", i));
    }
    assert_int_equal(row_of("green")->games, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAMILY_TEST(a_person_comes_back_with_a_new_key_and_the_old_is_signed_out),
        FAMILY_TEST(the_host_admits_without_a_seat_only_once_every_player_has_gone),
        FAMILY_TEST(a_spectator_takes_no_players_place_in_a_full_room),
        FAMILY_TEST(the_roster_changes_with_a_persons_name_and_games),
        FAMILY_TEST(a_face_follows_its_person_through_a_rematch_and_a_swap),
        FAMILY_TEST(a_bot_does_not_inherit_a_persons_handicap),
        FAMILY_TEST(a_latecomer_takes_over_from_a_bot),
        FAMILY_TEST(requests_are_few_expire_and_make_no_action_stale),
        FAMILY_TEST(someone_who_is_here_gets_a_stand_in_only_after_thirty_idle_seconds),
        FAMILY_TEST(what_the_others_do_meanwhile_gives_an_idle_player_no_more_time),
        FAMILY_TEST(when_time_runs_out_a_bot_plays_one_turn_once_another_is_here),
        FAMILY_TEST(answers_at_one_moment_all_count_and_every_outcome_is_told),
        FAMILY_TEST(an_action_from_another_history_is_stale),
        FAMILY_TEST(colours_are_swapped_by_consent_and_the_score_follows),
        FAMILY_TEST(a_freed_person_stays_in_the_room_and_only_a_player_leads),
        FAMILY_TEST(over_days_a_host_who_has_gone_still_leads),
        FAMILY_TEST(whoever_is_ready_starts_once_the_next_game_is_overdue),
        FAMILY_TEST(whoever_quits_leaves_a_bot_then_no_seat_and_hands_the_room_on),
        FAMILY_TEST(whoever_quits_has_lost_unless_they_sit_down_again),
        FAMILY_TEST(each_seat_of_one_key_has_a_row_and_acts_only_for_that_key),
        FAMILY_TEST(spectators_cannot_crowd_a_player_out_of_the_league),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
