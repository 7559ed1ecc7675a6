/* The expected values come from another implementation of SHA-256 and HMAC. */
#include "core/dice/dice.h"
#include "unit.h"

#include <string.h>

static const Secret ZEROS = {{0}};

static void assert_run(const char *salts, Colour run, const char *faces) {
    for (size_t i = 0; faces[i] != '\0'; i++) {
        assert_int_equal(dice_roll(&ZEROS, salts, run, i + 1), faces[i] - '0');
    }
}

TEST(the_known_runs_come_out) {
    assert_run(NULL, COLOUR_RED, "26652313");
    assert_run("", COLOUR_RED, "26652313");
    assert_run("a1,07ff", COLOUR_GREEN, "23234442");
    assert_run(NULL, DICE_OPENING, "45344153");
}

TEST(a_byte_that_would_favour_the_low_faces_is_skipped) {
    /* This digest begins with 255, 36. */
    assert_int_equal(dice_roll(&ZEROS, NULL, COLOUR_RED, 253), 1);
}

TEST(the_commitment_is_the_hash_of_the_secret) {
    assert_string_equal(secret_commitment(&ZEROS).text,
                        "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
}

TEST(a_seed_always_gives_the_same_secret) {
    Secret secret = secret_from_seed(UINT64_MAX);
    assert_string_equal(secret_to_hex(&secret).text,
                        "af85b2f591b55ed127cedcdb4e24433e189ae8fbc48d9f445ca3cf09c5dd4ffb");
}

TEST(random_secrets_differ) {
    Secret first = secret_random();
    Secret second = secret_random();
    assert_memory_not_equal(first.bytes, second.bytes, SECRET_BYTES);
}

TEST(a_secret_is_read_from_exactly_64_hex_digits) {
    Secret secret = secret_from_seed(1);
    Secret read;
    char hex[SECRET_HEX_SIZE + 2] = "";
    memcpy(hex, secret_to_hex(&secret).text, SECRET_HEX_SIZE);
    assert_true(secret_from_hex(hex, &read));
    assert_memory_equal(read.bytes, secret.bytes, SECRET_BYTES);
    assert_false(secret_from_hex(hex + 2, &read));
    assert_false(secret_from_hex("", &read));
    memset(hex + SECRET_HEX_SIZE - 1, '0', 2);
    assert_false(secret_from_hex(hex, &read));
    hex[2] = 'g';
    assert_false(secret_from_hex(hex + 2, &read));
}

/* Chi-squared over pairs of rolls, so that a bias and a dependence both show. */
static void assert_fair_pairs(Colour first_run, Colour second_run) {
    enum {
        PAIRS = DIE_FACES * DIE_FACES,
        EXPECTED = 400,
        /* With 35 degrees of freedom, fair dice exceed this 1 time in 1,000. */
        CRITICAL = 67,
    };
    Secret secret = secret_from_seed(7);
    int seen[PAIRS] = {0};
    for (size_t pair = 0; pair < PAIRS * EXPECTED; pair++) {
        size_t nth = 2 * pair + 1;
        int first = dice_roll(&secret, NULL, first_run, nth);
        int second = dice_roll(&secret, NULL, second_run, nth + (first_run == second_run));
        assert_true(die_is_valid(first) && die_is_valid(second));
        seen[(first - 1) * DIE_FACES + second - 1]++;
    }
    int squares = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        squares += (seen[pair] - EXPECTED) * (seen[pair] - EXPECTED);
    }
    assert_in_range(squares / EXPECTED, 0, CRITICAL);
}

TEST(a_roll_tells_nothing_of_the_next) {
    assert_fair_pairs(COLOUR_RED, COLOUR_RED);
}

TEST(one_colour_tells_nothing_of_another) {
    assert_fair_pairs(COLOUR_BLUE, COLOUR_YELLOW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_runs_come_out),
        cmocka_unit_test(a_byte_that_would_favour_the_low_faces_is_skipped),
        cmocka_unit_test(the_commitment_is_the_hash_of_the_secret),
        cmocka_unit_test(a_seed_always_gives_the_same_secret),
        cmocka_unit_test(random_secrets_differ),
        cmocka_unit_test(a_secret_is_read_from_exactly_64_hex_digits),
        cmocka_unit_test(a_roll_tells_nothing_of_the_next),
        cmocka_unit_test(one_colour_tells_nothing_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
