/* Whole games of bots through the turn loop, with seeded dice. */
#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "core/table/praise.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum {
    GAMES = 24
};

static int seeded_roll(void *context, Colour colour, size_t nth) {
    Rng rng = {*(const uint64_t *)context << 32 | (uint64_t)colour << 24 | nth};
    return rng_below(&rng, DIE_FACES) + 1;
}

/* Only the reference bots, whose behaviour is fixed. */
static Move seeded_choice(__attribute__((unused)) void *context, const Table *table) {
    Colour turn = table->position.turn;
    return bot_choose(turn % 2 == 0 ? BOT_RANDOM : BOT_GREEDY, &table->record.rules,
                      &table->position, table->record.pending_die, table_bot_seed(table));
}

static bool advance(Table *table, uint64_t seed) {
    return table_advance(table, &(TurnCallbacks){&seed, seeded_roll, seeded_choice, 0});
}

static Table seeded_table(uint64_t seed) {
    Rng rng = {seed};
    Setup setup = setup_default();
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        setup.rules.value[rule] = (uint8_t)rng_below(&rng, rule_value_count(rule));
    }
    for (int seat = rng_below(&rng, USUAL_COLOURS - 1); seat < USUAL_COLOURS; seat++) {
        setup.seats[seat] = (Seat){SEAT_BOT, "random"};
    }
    setup.pieces = rng_below(&rng, MAX_PIECES) + 1;
    setup.head_start = rng_below(&rng, 2) == 0;
    Table table;
    assert_true(table_start(&table, &setup));
    return table;
}

static void play_out(Table *table, uint64_t seed) {
    while (table_pending(table) != PENDING_NOTHING) {
        assert_true(advance(table, seed));
    }
}

static void assert_reopens_the_same(const Table *table) {
    size_t size = 0;
    char *text = record_write(&table->record, &size);
    Record record;
    Table reopened;
    assert_true(record_read(text, size, &record, &(Problem){0}));
    assert_true(table_open(&reopened, &record));
    assert_true(position_equal(&reopened.position, &table->position));
    assert_int_equal(table_pending(&reopened), table_pending(table));
    assert_memory_equal(reopened.counts, table->counts, sizeof table->counts);
    assert_int_equal(table_bot_seed(&reopened), table_bot_seed(table));
    table_free(&reopened);
    free(text);
}

TEST(a_game_can_be_written_and_reopened_at_any_point) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Table table = seeded_table(seed);
        Rng rng = {seed};
        while (advance(&table, seed)) {
            assert_true(position_check(&table.record.rules, &table.position, &(Problem){0}));
            if (rng_below(&rng, 32) == 0) {
                assert_reopens_the_same(&table);
            }
        }
        assert_true(position_is_over(&table.position));
        assert_reopens_the_same(&table);
        table_free(&table);
    }
}

TEST(each_event_leads_to_the_next_and_the_counts_add_up) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Table table = seeded_table(seed);
        play_out(&table, seed);
        Position position = table.record.start;
        size_t rolls[USUAL_COLOURS] = {0};
        size_t captured[USUAL_COLOURS] = {0};
        for (size_t i = 0; i < table.record.roll_count; i++) {
            Event event = table_event(&table, i);
            assert_true(position_equal(&event.before, &position));
            assert_int_equal(event.die, seeded_roll(&seed, event.colour, ++rolls[event.colour]));
            position = moves_apply(&table.record.rules, &position, event.die, event.move);
            assert_true(position_equal(&event.after, &position));
            if (event.move.captures) {
                captured[event.victim]++;
            }
        }
        for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
            assert_int_equal(table.counts[colour].rolls, rolls[colour]);
            assert_int_equal(table.counts[colour].captured, captured[colour]);
        }
        table_free(&table);
    }
}

/* FNV-1a of a game's rolls and moves, going on from `hash`. */
static uint32_t hash_game(uint32_t hash, const Record *record) {
    for (size_t i = 0; i < record->roll_count; i++) {
        const Roll *roll = &record->rolls[i];
        const uint8_t bytes[] = {roll->colour, roll->die, roll->move.from, roll->move.to};
        for (size_t byte = 0; byte < sizeof bytes; byte++) {
            hash = (hash ^ bytes[byte]) * 0x01000193U;
        }
    }
    return hash;
}

TEST(after_an_undo_the_bots_play_the_same_game_again) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Table table = seeded_table(seed);
        play_out(&table, seed);
        uint32_t first_time = hash_game(0, &table.record);
        size_t index = table.record.roll_count / 2;
        while (move_is_pass(table.record.rolls[index].move)) {
            index++;
        }
        assert_true(table_undo_move(&table, index));
        assert_reopens_the_same(&table);
        play_out(&table, seed);
        assert_int_equal(hash_game(0, &table.record), first_time);
        table_free(&table);
    }
}

/* Changes only if the rules, the turn loop or a reference bot behave differently. */
TEST(seeded_games_keep_their_signature) {
    uint32_t signature = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Table table = seeded_table(seed);
        play_out(&table, seed);
        signature = hash_game(signature, &table.record);
        table_free(&table);
    }
    assert_int_equal(signature, 0xeedaee0);
}

TEST(wherever_a_game_stops_each_seat_has_a_praise_of_its_own) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Table table = seeded_table(seed);
        for (uint64_t step = 0; step < seed * seed && advance(&table, seed); step++) {
        }
        Praise praise[COLOUR_COUNT];
        praise_seats(&table, praise);
        unsigned given = 0;
        for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
            assert_int_equal(praise[colour].count > 0, colour_in(table.position.seats, colour));
            unsigned kind = praise[colour].count > 0 ? 1U << praise[colour].kind : 0;
            assert_int_equal(given & kind, 0);
            given |= kind;
        }
        table_free(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_can_be_written_and_reopened_at_any_point),
        cmocka_unit_test(each_event_leads_to_the_next_and_the_counts_add_up),
        cmocka_unit_test(after_an_undo_the_bots_play_the_same_game_again),
        cmocka_unit_test(wherever_a_game_stops_each_seat_has_a_praise_of_its_own),
        cmocka_unit_test(seeded_games_keep_their_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
