#include "core/record/character.h"
#include "unit.h"

TEST(no_two_seats_of_a_game_share_a_character) {
    for (size_t one = 0; character_bot_at(one) != NULL; one++) {
        for (size_t other = 0; character_bot_at(other) != NULL; other++) {
            for (Colour first = 0; first < COLOUR_COUNT; first++) {
                for (Colour second = 0; second < first; second++) {
                    assert_string_not_equal(character_of_bot(character_bot_at(one), first),
                                            character_of_bot(character_bot_at(other), second));
                }
            }
        }
    }
}

TEST(only_our_bots_are_characters) {
    assert_string_equal(character_of_seat(&(Seat){SEAT_BOT, "easy"}, COLOUR_BLUE), "Zeka");
    assert_null(character_of_seat(&(Seat){SEAT_PERSON, "easy"}, COLOUR_BLUE));
    assert_null(character_of_seat(&(Seat){SEAT_BOT, "newer"}, COLOUR_BLUE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_seats_of_a_game_share_a_character),
        cmocka_unit_test(only_our_bots_are_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
