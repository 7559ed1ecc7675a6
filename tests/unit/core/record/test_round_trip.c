#include "ai/bots/rng.h"
#include "core/rules/notation.h"
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAMES = 150
};

static Record random_start(Rng *rng) {
    static const Seat SEAT_CHOICES[] = {
        {SEAT_PERSON, "Љиљана"}, {SEAT_PERSON, "red: 6, 0–1"}, {SEAT_BOT, "easy"}};
    Record record = {0};
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        record.rules.value[rule] = (uint8_t)rng_below(rng, rule_value_count(rule));
    }
    ColourSet seats = 0;
    Colour first = COLOUR_NONE;
    for (int wanted = MIN_SEATS + rng_below(rng, 3); colour_count(seats) < wanted;) {
        first = (Colour)rng_below(rng, USUAL_COLOURS);
        seats |= colour_bit(first);
        record.seats[first] = SEAT_CHOICES[rng_below(rng, 3)];
    }
    int pieces = 1 + rng_below(rng, MAX_PIECES);
    record.start = position_opening(seats, pieces, rng_below(rng, 2) == 0, first);
    return record;
}

static void assert_reads_back(const Record *record, const Position *position) {
    char *text = record_write(record, NULL);
    Record read = must_read(text);
    assert_memory_equal(&read.rules, &record->rules, sizeof read.rules);
    assert_memory_equal(read.seats, record->seats, sizeof read.seats);
    assert_true(position_equal(&read.start, &record->start));
    assert_int_equal(read.pending_die, record->pending_die);
    assert_int_equal(read.roll_count, record->roll_count);
    assert_memory_equal(read.rolls, record->rolls, read.roll_count * sizeof(Roll));
    Position reached = record_position(&read);
    assert_true(position_equal(&reached, position));
    assert_int_equal(record_is_finished(&read), position_is_over(position));
    record_free(&read);
    free(text);
}

TEST(whole_games_under_random_rules_read_back) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Rng rng = {seed};
        Record record = random_start(&rng);
        Position position = record.start;
        while (!position_is_over(&position)) {
            Roll roll = {.colour = position.turn, .die = (uint8_t)(1 + rng_below(&rng, DIE_FACES))};
            if (rng_below(&rng, 100) == 0) {
                record.pending_die = roll.die;
                assert_reads_back(&record, &position);
                record.pending_die = 0;
            }
            MoveList list = moves_legal(&record.rules, &position, roll.die);
            if (list.count > 0) {
                roll.move = list.moves[rng_below(&rng, list.count)];
            }
            assert_true(record_add_roll(&record, roll));
            position = moves_apply(&record.rules, &position, roll.die, roll.move);
        }
        assert_reads_back(&record, &position);
        record_free(&record);
    }
}

TEST(the_sample_of_version_1_reads_and_is_written_alike) {
    char text[1024] = "";
    FILE *file = fopen("samples/record-1.covece", "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    assert_reads_as(text, text);
    Record record = must_read(text);
    Position position = record_position(&record);
    assert_string_equal(notation_position(&position).text, "red=0,0,6,25 green=0,0,0,0 turn=red");
    assert_int_equal(record.pending_die, 2);
    assert_string_equal(record_header(&record, "undos"), "2");
    record_free(&record);
}

TEST(headers_are_set_replaced_and_removed) {
    Record record = must_read(SEATS "a: 1\nb: 2\nc: 3\n");
    assert_true(record_set_header(&record, "a", NULL));
    assert_true(record_set_header(&record, "b", record_header(&record, "c")));
    assert_false(record_is_finished(&record));
    assert_true(record_set_header(&record, "ended", "agreed"));
    assert_true(record_is_finished(&record));
    char *text = record_write(&record, NULL);
    assert_string_equal(text, SEATS OPENING "b: 3\nc: 3\nended: agreed\n\n");
    free(text);
    record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_games_under_random_rules_read_back),
        cmocka_unit_test(the_sample_of_version_1_reads_and_is_written_alike),
        cmocka_unit_test(headers_are_set_replaced_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
