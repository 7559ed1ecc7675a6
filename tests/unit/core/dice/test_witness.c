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
    assert_false(check_with(NULL).commit_seen);
    Witness witness = {.commit = secret_commitment(&(Secret){{1}})};
    assert_int_equal(check_with(&witness).finding, FINDING_OTHER_COMMIT);
}

TEST(a_salt_that_was_left_out_is_noticed) {
    Witness witness = {.commit = secret_commitment(&(Secret){{0}}), .salts = {"07ff"}};
    Proof proof = check_with(&witness);
    assert_int_equal(proof.finding, FINDING_MATCH);
    assert_true(proof.commit_seen && proof.salt_used);

    memcpy(witness.salts[0], "beef", sizeof "beef");
    proof = check_with(&witness);
    assert_true(proof.salt_sent && !proof.salt_used);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_that_agrees_with_itself_fails_against_another_commitment),
        cmocka_unit_test(a_salt_that_was_left_out_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
