/* Seeded sequences of every action, by people who come, go, idle and lose their keys. */
#include "ai/bots/rng.h"
#include "core/rules/notation.h"
#include "family.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    DEVICES = 6,
    SEEDS = 5,
    STEPS = 700,
};

static struct {
    Rng rng;
    char keys[DEVICES][16];
    unsigned next_key;
    unsigned counted_game;
    unsigned games[MAX_PEOPLE + 1]; /* By person, counted from each finished record. */
    unsigned wins[MAX_PEOPLE + 1];
    PersonSet leavers; /* Of the running game, whom its record no longer names. */
    unsigned admitted;
} evening;

static int below(int count) {
    return rng_below(&evening.rng, count);
}

static void new_key(char *key) {
    snprintf(key, sizeof evening.keys[0], "key %u", evening.next_key++);
}

static void try_joining(const char *key) {
    Colour colour = (Colour)below(USUAL_COLOURS + 1);
    family_join(colour == USUAL_COLOURS ? COLOUR_NONE : colour, NULL,
                "{'key': '%s', 'name': 'Ana', 'ask': %s}", key, below(2) ? "true" : "false");
}

static void try_acting(const char *key) {
    static const char *const ACTIONS[] = {"stand-in", "reclaim", "reclaim", "undo",      "end",
                                          "decline",  "start",   "name",    "ready",     "rematch",
                                          "leave",    "quit",    "free",    "swap",      "rename",
                                          "admit",    "admit",   "refuse",  "configure", "auto"};
    const char *action = ACTIONS[below(sizeof ACTIONS / sizeof ACTIONS[0])];
    uint32_t request = family.room->requests[below(MAX_SEAT_REQUESTS)].id;
    PersonId sender = family_identify(key).person;
    bool running = family.room->started && !room_is_over(family.room);
    Status status = family_act(
        key, "{'action': '%s', 'seat': '%s', 'name': 'Ana', 'request': %" PRIu32 ", 'clock': %d}",
        action, colour_word((Colour)below(USUAL_COLOURS)), request, 40 * below(2));
    if (running && status == STATUS_OK && strcmp(action, "quit") == 0) {
        evening.leavers |= person_bit(sender);
    }
    evening.admitted += status == STATUS_OK && strcmp(action, "admit") == 0;
}

static void try_playing(const char *key) {
    const Room *room = family.room;
    bool running = room->started && !room_is_over(room);
    if (running &&
        colour_in(family_identify(key).own_seats & ~room->game.stand_ins, game_turn(&room->game))) {
        family_step(key);
    }
}

/* Only the seat's own key rolls for it, and only a seated key's action moves a person to a new one.
 */
static void take_checked_step(void) {
    char *key = evening.keys[below(DEVICES)];
    Caller caller = family_identify(key);
    PersonId before[DEVICES];
    for (int i = 0; i < DEVICES; i++) {
        Caller each = family_identify(evening.keys[i]);
        before[i] = each.seat != COLOUR_NONE ? each.person : NOBODY;
    }
    Colour turn = game_turn(&family.room->game);
    if (turn != COLOUR_NONE && !colour_in(caller.own_seats, turn)) {
        assert_int_not_equal(family_act(key, "{'action': 'roll', 'as': '%s'}", colour_word(turn)),
                             STATUS_OK);
    }
    int kind = below(40);
    if (kind < 8) {
        try_joining(key);
    } else if (kind < 20) {
        try_acting(key);
    } else if (kind < 22) {
        family.here = (ColourSet)below(1 << USUAL_COLOURS);
        family.host_gone = below(2);
        family_wait(below(40) * (Millis)SECOND);
    } else {
        try_playing(key);
    }
    for (int i = 0; i < DEVICES; i++) {
        bool signed_out = before[i] != NOBODY && family_identify(evening.keys[i]).person == NOBODY;
        assert_true(!signed_out || caller.seat != COLOUR_NONE);
    }
    if (below(150) == 0) {
        new_key(key);
    }
}

static void count_finished_game(void) {
    const Room *room = family.room;
    if (!room_is_over(room) || evening.counted_game == room->game_number) {
        return;
    }
    evening.counted_game = room->game_number;
    Position end = record_position(&room->game.table.record);
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        if (room->game.table.record.seats[colour].kind == SEAT_PERSON) {
            evening.games[room->holders[colour].person]++;
            evening.wins[room->holders[colour].person] +=
                end.done_count > 0 && end.done[0] == colour;
            evening.leavers &= ~person_bit(room->holders[colour].person);
        }
    }
    for (; evening.leavers != 0; evening.leavers &= evening.leavers - 1) {
        evening.games[person_first(evening.leavers)]++;
    }
}

static void assert_league_is_the_count(void) {
    json_t *league = family_league();
    json_t *people = json_object_get(league, "people");
    json_int_t listed = 0;
    for (size_t i = 0; i < json_array_size(people); i++) {
        int id = 0;
        int games = 0;
        int wins = 0;
        json_unpack(json_array_get(people, i), "{si si si}", "id", &id, "games", &games, "wins",
                    &wins);
        assert_int_equal(games, evening.games[id]);
        assert_int_equal(wins, evening.wins[id]);
        listed += games;
    }
    for (int id = 0; id <= MAX_PEOPLE; id++) {
        listed -= evening.games[id];
    }
    assert_int_equal(listed, 0);
    json_decref(league);
}

/* Whoever has a seat can bring the game to its end alone, while all the others are here but idle.
 */
static void finish_alone(const char *key) {
    family.here = UINT8_MAX;
    family_act(key, "{'action': 'reclaim'}");
    for (int step = 0; !room_is_over(family.room); step++) {
        assert_true(step < 5000);
        family_wait(60 * (Millis)SECOND);
        try_playing(key);
        family_wait(IDLE_TIME);
        if (!colour_in(family_identify(key).own_seats, game_turn(&family.room->game))) {
            family_act(key, "{'action': 'stand-in'}");
        }
    }
}

/* Once the host has gone, they can also start one, with bots in the seats that nobody has taken. */
static void start_alone(const char *key) {
    char seats[200] = "";
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        size_t used = strlen(seats);
        snprintf(seats + used, sizeof seats - used, "%s'%s': '%s'", used > 0 ? ", " : "",
                 colour_word(colour),
                 colour_in(room_held(family.room), colour) ? "human" : "bot:greedy");
    }
    family.host_gone = true;
    assert_ok(family_act(key, "{'action': 'configure', 'seats': {%s}}", seats));
    assert_ok(family_act(key, "{'action': 'start'}"));
}

static void see_that_nobody_is_stuck(void) {
    const char *key = evening.keys[below(DEVICES)];
    if (family_identify(key).seat == COLOUR_NONE) {
        return;
    }
    if (!family.room->started) {
        start_alone(key);
    } else if (room_is_over(family.room)) {
        assert_ok(family_act(key, "{'action': 'rematch'}"));
    } else {
        finish_alone(key);
    }
}

TEST(no_room_is_stuck_nobody_acts_for_another_and_the_league_is_right) {
    unsigned games = 0;
    unsigned admitted = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        memset(&evening, 0, sizeof evening);
        evening.rng = (Rng){seed};
        for (int i = 0; i < DEVICES; i++) {
            new_key(evening.keys[i]);
        }
        family_open(
            "{'seats': {'red': 'human', 'blue': 'human', 'green': 'bot:greedy'}, 'pieces': 1}");
        for (int step = 0; step < STEPS; step++) {
            take_checked_step();
            if (below(15) == 0) {
                see_that_nobody_is_stuck();
            }
            count_finished_game();
            assert_league_is_the_count();
        }
        games += evening.counted_game;
        admitted += evening.admitted;
        family_close(NULL);
    }
    assert_true(games > SEEDS && admitted > SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAMILY_TEST(no_room_is_stuck_nobody_acts_for_another_and_the_league_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
