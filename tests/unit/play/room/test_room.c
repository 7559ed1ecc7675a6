#include "core/rules/notation.h"
#include "play/room/stored.h"
#include "play/room/view.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#define TWO_PEOPLE "{\"seats\": {\"red\": \"human\", \"green\": \"human\"}, \"first\": \"red\"}"
#define WITH_BOT "{\"seats\": {\"red\": \"human\", \"green\": \"bot:greedy\"}, \"pieces\": 2"

enum {
    HOST = COLOUR_NONE,
    MAX_ADDITIONS = 1000,
};

/* A room, and the texts that a store would hold of it. */
static struct {
    Room *room;
    char *state;
    char *record;
    char *additions[MAX_ADDITIONS];
    size_t count;
} kept;

static void forget_texts(void) {
    free(kept.state);
    free(kept.record);
    while (kept.count > 0) {
        free(kept.additions[--kept.count]);
    }
}

static JsonWriter view_of(const Room *room, uint64_t since) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    room_put_view(&json, room, &since);
    return json;
}

static void assert_shown_alike(const Room *a, const Room *b, uint64_t since) {
    JsonWriter first = view_of(a, since);
    JsonWriter second = view_of(b, since);
    assert_string_equal(first.text, second.text);
    writer_release(&first);
    writer_release(&second);
}

/* Every change of every test must come back from its texts, and play goes on from those. */
static void keep(Room *room) {
    if (room->reshaped) {
        forget_texts();
        kept.state = stored_state(room);
        kept.record = stored_record(room);
    } else {
        assert_true(kept.count < MAX_ADDITIONS);
        kept.additions[kept.count++] = stored_addition(kept.room, room);
    }
    room_free(kept.room);
    kept.room = stored_restore(kept.state, kept.record, kept.additions, kept.count);
    assert_non_null(kept.room);
    assert_shown_alike(room, kept.room, room->rev / 2);
    room_free(room);
}

static Secret next_secret(void) {
    return secret_from_seed(2);
}

static Status act_with(Colour seat, const char *action, json_t *body) {
    json_object_set_new(body, "action", json_string(action));
    json_object_set_new(body, "rev", json_integer((json_int_t)kept.room->rev));
    Room *draft = room_draft(kept.room);
    Surroundings surroundings = {.new_secret = next_secret};
    Caller caller = {.seat = seat, .host = seat == HOST};
    if (seat != HOST) {
        caller = room_identify(draft, &(RoomCredential){.token = draft->holders[seat].token});
    }
    Status status = room_act(draft, body, caller, &surroundings).status;
    json_decref(body);
    if (status != STATUS_OK) {
        room_free(draft);
        return status;
    }
    for (bool going = true; going;) {
        going = room_advance(draft, false, NULL);
    }
    assert_true(room_seal(draft, 0));
    keep(draft);
    return status;
}

static void act(Colour seat, const char *action) {
    assert_int_equal(act_with(seat, action, json_object()), STATUS_OK);
}

static Status type_die(Colour seat, int die) {
    return act_with(seat, "roll", json_pack("{si}", "die", die));
}

static void begin(const char *setup_json, bool one_device) {
    json_t *body = json_loads(setup_json, 0, NULL);
    Setup setup = setup_default();
    Problem problem;
    assert_true(setup_read_json(body, &setup, &problem));
    json_decref(body);
    Secret secret = secret_from_seed(1);
    Digest host = digest_of("host");
    keep(room_create(room_id_from(&secret), room_code_from(&secret), &host, &setup, &secret));
    assert_int_equal(act_with(HOST, "start", json_object()), STATUS_AGAINST_RULES);
    body = json_pack("{ss ss}", "name", "Ana", "salt", "a1");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup.seats[colour].kind == SEAT_PERSON) {
            Room *draft = room_draft(kept.room);
            Joined joined;
            const char *key = one_device ? "key" : colour_word(colour);
            Verdict verdict =
                room_join(draft, colour, body, (Caller){.seat = HOST}, key, 0, &joined);
            assert_int_equal(verdict.status, STATUS_OK);
            assert_true(room_seal(draft, 0));
            keep(draft);
            RoomCredential credential = room_credential(&kept.room->id, joined.token.text);
            assert_int_equal(room_identify(kept.room, &credential).seat, colour);
        }
    }
    json_decref(body);
    act(HOST, "start");
}

static int end(void **state) {
    (void)state;
    forget_texts();
    room_free(kept.room);
    memset(&kept, 0, sizeof kept);
    return 0;
}

static void step(void) {
    MoveList list = table_moves(&kept.room->game.table);
    json_t *body = json_pack("{ss}", "move", notation_move(list.moves[0]).text);
    Colour turn = kept.room->game.table.position.turn;
    assert_int_equal(act_with(turn, list.count > 0 ? "move" : "roll", body), STATUS_OK);
}

TEST(a_game_is_stored_as_additions_and_its_rematch_keeps_the_score) {
    begin(WITH_BOT "}", false);
    uint64_t started_at = kept.room->rev;
    while (!room_is_over(kept.room)) {
        assert_int_equal(kept.count, kept.room->rev - started_at);
        assert_null(strstr(kept.record, "secret"));
        step();
    }
    assert_non_null(strstr(kept.record, "secret"));
    Colour winner = kept.room->game.table.position.done[0];
    act(COLOUR_RED, "rematch");
    assert_int_equal(kept.room->earlier.wins[winner], 1);
    assert_null(strstr(kept.record, "secret"));
}

TEST(an_undo_needs_consent_and_changes_no_roll) {
    begin(TWO_PEOPLE, false);
    while (table_pending(&kept.room->game.table) != PENDING_MOVE) {
        step();
    }
    Position before = kept.room->game.table.position;
    Colour other = before.turn == COLOUR_RED ? COLOUR_GREEN : COLOUR_RED;
    step();
    act(before.turn, "undo");
    act(other, "decline");
    act(before.turn, "undo");
    step();
    assert_int_equal(kept.room->proposal.kind, PROPOSAL_NONE);
    SeatCounts counts = kept.room->game.table.counts[before.turn];
    act(before.turn, "undo");
    act(before.turn, "undo");
    assert_false(position_equal(&before, &kept.room->game.table.position));
    act(other, "undo");
    assert_true(position_equal(&before, &kept.room->game.table.position));
    step();
    step();
    assert_memory_equal(&counts, &kept.room->game.table.counts[before.turn], sizeof counts);
}

TEST(an_undo_of_a_choice_takes_a_forced_move_when_there_is_no_other) {
    begin(TWO_PEOPLE, true);
    while (table_pending(&kept.room->game.table) != PENDING_MOVE) {
        step();
    }
    Position before = kept.room->game.table.position;
    assert_int_equal(table_moves(&kept.room->game.table).count, 1);
    step();
    assert_int_equal(act_with(before.turn, "undo", json_pack("{sb}", "choice", true)), STATUS_OK);
    assert_true(position_equal(&before, &kept.room->game.table.position));
}

TEST(one_key_is_one_person) {
    begin(TWO_PEOPLE, true);
    act(COLOUR_GREEN, "end");
    assert_true(room_is_over(kept.room));
}

TEST(a_stand_in_waits_for_company_and_is_not_asked) {
    begin(TWO_PEOPLE, false);
    act(COLOUR_GREEN, "stand-in");
    assert_false(room_has_own_step(kept.room, false));
    assert_true(room_has_own_step(kept.room, true));
    assert_int_equal(act_with(COLOUR_RED, "roll", json_object()), STATUS_NOT_YOURS);
    act(COLOUR_RED, "reclaim");
    act(COLOUR_GREEN, "end");
    assert_false(room_is_over(kept.room));
    act(COLOUR_GREEN, "stand-in");
    assert_true(room_is_over(kept.room));
}

TEST(a_real_die_settles_the_start_and_rolls_for_bots) {
    begin(WITH_BOT ", \"dice\": \"manual\"}", false);
    assert_int_equal(type_die(COLOUR_RED, 7), STATUS_MALFORMED);
    const int dice[] = {3, 3, 2, 5, 6};
    for (size_t i = 0; i < sizeof dice / sizeof dice[0]; i++) {
        assert_int_equal(type_die(COLOUR_RED, dice[i]), STATUS_OK);
    }
    assert_int_equal(kept.room->game.opening.roll_count, 4);
    assert_string_equal(kept.additions[0], "green 6 0-1\n");
    act(COLOUR_RED, "undo");
    assert_int_equal(kept.room->game.table.record.roll_count, 0);
}

TEST(damaged_texts_are_refused) {
    begin(TWO_PEOPLE, false);
    assert_null(stored_restore("{}", kept.record, NULL, 0));
    assert_null(stored_restore(kept.state, "covece 1\n", NULL, 0));
    assert_null(stored_restore(kept.state, kept.record, (char *[]){"red 2 0-1\n"}, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_game_is_stored_as_additions_and_its_rematch_keeps_the_score,
                                  end),
        cmocka_unit_test_teardown(an_undo_needs_consent_and_changes_no_roll, end),
        cmocka_unit_test_teardown(an_undo_of_a_choice_takes_a_forced_move_when_there_is_no_other,
                                  end),
        cmocka_unit_test_teardown(one_key_is_one_person, end),
        cmocka_unit_test_teardown(a_stand_in_waits_for_company_and_is_not_asked, end),
        cmocka_unit_test_teardown(a_real_die_settles_the_start_and_rolls_for_bots, end),
        cmocka_unit_test_teardown(damaged_texts_are_refused, end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
