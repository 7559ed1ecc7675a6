#include "core/dice/proof.h"
#include "unit.h"

#include <stdio.h>
#include <string.h>

/* A secret of zeros, with which these salts give green 2, 3, 2. */
static Proof check_with(const Witness *witness) {
    Secret secret = {0};
    char text[512];
    snprintf(text, sizeof text,
             "covece 1\nred: Ana\ngreen: Boris\ndice: hmac1\nsalts: a1,07ff\ncommit: %s\n"
             "secret: %s\ngreen 2 -\ngreen 3 -\ngreen 2 -\n",
             secret_commitment(&secret).text, secret_to_hex(&secret).text);
    Record record;
    Problem problem;
    assert_true(record_read(text, strlen(text), &record, &problem));
    Proof proof = proof_check(&record, witness);
    record_free(&record);
    return proof;
}

TEST(a_record_that_agrees_with_itself_fails_against_another_commitment) {
    assert_int_equal(check_with(NULL).finding, FINDING_MATCH);
    assert_int_equal(check_with(NULL).seal, SEAL_UNSEEN);
    Witness witness = {.commit = secret_commitment(&(Secret){{1}})};
    assert_int_equal(check_with(&witness).finding, FINDING_OTHER_COMMIT);
}

TEST(a_salt_that_was_left_out_is_noticed) {
    Witness witness = {.commit = secret_commitment(&(Secret){{0}}), .salts = {{"07ff"}, {"c0de"}}};
    Proof proof = check_with(&witness);
    assert_int_equal(proof.finding, FINDING_MATCH);
    assert_int_equal(proof.seal, SEAL_SALTED);

    memcpy(witness.salts[0].text, "beef", sizeof "beef");
    proof = check_with(&witness);
    assert_int_equal(proof.seal, SEAL_SALT_DROPPED);
}

TEST(a_seal_is_worth_little_if_it_came_late_or_from_a_device) {
    Witness witness = {.commit = secret_commitment(&(Secret){{0}})};
    assert_int_equal(check_with(&witness).seal, SEAL_SEEN);
    witness.late = true;
    assert_int_equal(check_with(&witness).seal, SEAL_UNSEEN);
    witness.from_device = true;
    assert_int_equal(check_with(&witness).seal, SEAL_FROM_DEVICE);
}

TEST(the_record_must_have_all_that_the_witness_saw) {
    int die = dice_roll(&(Secret){{0}}, "a1,07ff", DICE_OPENING, 1);
    Witness witness = {.rolls = 3, .opening = {(char)('0' + die)}};
    assert_int_equal(check_with(&witness).finding, FINDING_MATCH);
    witness.rolls = 4;
    assert_int_equal(check_with(&witness).finding, FINDING_MISSING_ROLLS);
    witness.opening[0] = (char)('1' + die % DIE_FACES);
    assert_int_equal(check_with(&witness).finding, FINDING_WRONG_OPENING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_that_agrees_with_itself_fails_against_another_commitment),
        cmocka_unit_test(a_salt_that_was_left_out_is_noticed),
        cmocka_unit_test(a_seal_is_worth_little_if_it_came_late_or_from_a_device),
        cmocka_unit_test(the_record_must_have_all_that_the_witness_saw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
