#include "core/dice/proof.h"

#include "core/rules/opening.h"

#include <string.h>

static Finding check_secret(const Record *record, const Witness *witness, Secret *secret) {
    const char *dice = record_header(record, "dice");
    const char *hex = record_header(record, "secret");
    const char *commit = record_header(record, "commit");
    if (dice != NULL && strcmp(dice, "manual") == 0) {
        return FINDING_TYPED;
    }
    if (hex == NULL || !secret_from_hex(hex, secret)) {
        return FINDING_NO_SECRET;
    }
    SecretHex digest = secret_commitment(secret);
    if (witness->commit.text[0] != '\0' && strcmp(witness->commit.text, digest.text) != 0) {
        return FINDING_OTHER_COMMIT;
    }
    if (commit == NULL) {
        return FINDING_NO_COMMIT;
    }
    return strcmp(commit, digest.text) == 0 ? FINDING_MATCH : FINDING_WRONG_SECRET;
}

static void check_dice(const Record *record, const Secret *secret, const char *salts,
                       Proof *proof) {
    size_t thrown[COLOUR_COUNT] = {0};
    for (size_t index = 0; index < proof->rolls; index++) {
        Roll roll = index < record->roll_count ? record->rolls[index]
                                               : (Roll){.colour = record_position(record).turn,
                                                        .die = record->pending_die};
        int expected = dice_roll(secret, salts, roll.colour, ++thrown[roll.colour]);
        if (roll.die != expected && proof->wrong_count++ == 0) {
            proof->finding = FINDING_WRONG_DIE;
            proof->first_wrong = (WrongDie){index + 1, roll.colour, roll.die, expected};
        }
    }
}

static bool is_opening(const Position *start) {
    Position usual = position_opening(start->seats, start->pieces, false, start->turn);
    Position head_start = position_opening(start->seats, start->pieces, true, start->turn);
    return position_equal(start, &usual) || position_equal(start, &head_start);
}

static Colour roll_for_first(const Position *start, const Secret *secret, const char *salts) {
    if (start->seats == 0 || position_is_over(start) || !is_opening(start)) {
        return COLOUR_NONE;
    }
    Opening opening = opening_begin(start->seats);
    for (size_t nth = 1; opening.next != COLOUR_NONE; nth++) {
        opening_roll(&opening, dice_roll(secret, salts, DICE_OPENING, nth));
    }
    return opening.first;
}

Proof proof_check(const Record *record, const Witness *witness) {
    static const Witness NOBODY = {0};
    witness = witness != NULL ? witness : &NOBODY;
    const char *salts = record_header(record, "salts");
    Secret secret;
    Proof proof = {
        .finding = check_secret(record, witness, &secret),
        .rolls = record->roll_count + (record->pending_die != 0),
        .undos = record_undos(record),
        .rolled_first = COLOUR_NONE,
        .commit_seen = witness->commit.text[0] != '\0',
    };
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *salt = witness->salts[colour];
        if (salt[0] != '\0') {
            proof.salt_sent = true;
            proof.salt_used |= salts != NULL && strstr(salts, salt) != NULL;
        }
    }
    if (proof.finding == FINDING_MATCH) {
        check_dice(record, &secret, salts, &proof);
        proof.rolled_first = roll_for_first(&record->start, &secret, salts);
    }
    return proof;
}
